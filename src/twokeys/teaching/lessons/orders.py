"""A teacher's orders. Each is one transaction, so a crash leaves it done for every team or for none."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from twokeys.rooms import host
from twokeys.rooms.draft import Draft
from twokeys.rules.clock import MINUTE
from twokeys.rules.events import Toast
from twokeys.rules.locks import LockProgress
from twokeys.rules.refusal import Invalid, Refusal
from twokeys.teaching.lessons import dealing
from twokeys.teaching.lessons import messages as m
from twokeys.teaching.lessons.lesson import Lesson, name_key

ORDERS_KEPT = 64


def obey(lesson: Lesson, order: m.LessonOrder) -> None:
    plan = lesson.plan
    if order.id in plan.orders:
        return
    _carry_out(lesson, order)
    if order.id:
        plan.orders = [*plan.orders, order.id][-ORDERS_KEPT:]
    lesson.save_plan()


def _carry_out(lesson: Lesson, order: m.LessonOrder) -> None:
    match order:
        case m.SetPhase():
            _set_phase(lesson, order)
        case m.SetRules():
            _set_rules(lesson, order)
        case m.GiveTime():
            _for_some(lesson, order.team, _giving(host.AddTime(order.minutes * MINUTE)))
        case m.SendMessage():
            _for_some(lesson, order.team, _giving(host.Announce(order.text)))
        case m.HelpWithLock():
            _for_some(lesson, order.team, partial(_hint if order.type == "hint" else _waive, order.lock_id))
        case m.RenameTeam():
            _rename(lesson, order)
        case m.RemoveTeam():
            team = lesson.numbered(order.team)
            lesson.plan.former_names[name_key(team.row.name)] = order.team
            lesson.remove(team)
        case m.AdmitPupil():
            _for_some(lesson, order.team, _giving(host.AnswerKnock(order.knock_id, order.allow)))


def _giving(order: host.Order) -> Callable[[Draft], None]:
    return lambda draft: host.carry_out(draft, order)


def _for_all(lesson: Lesson, change: Callable[[Draft], None]) -> None:
    for team in lesson.live_teams:
        change(draft := lesson.draft(team))
        lesson.save(team, draft)


def _for_some(lesson: Lesson, number: int | None, change: Callable[[Draft], None]) -> None:
    """Passes over the teams that refuse it, unless they all do."""
    teams = lesson.live_teams if number is None else [lesson.numbered(number)]
    refusals = []
    for team in teams:
        try:
            change(draft := lesson.draft(team))
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            lesson.save(team, draft)
    if len(refusals) == len(teams):
        raise refusals[0] if refusals else Refusal("nobody_here", "Nobody has joined yet.")


def _set_phase(lesson: Lesson, order: m.SetPhase) -> None:
    plan = lesson.plan
    if plan.phase == "ended" and order.type != "end":
        raise Refusal("lesson_over", "This lesson has ended.")
    if order.type == "start":
        if plan.grouping == "pairs":
            if not lesson.teams:
                raise Refusal("nobody_here", "Nobody has joined yet. Pairs are dealt before the start.")
            dealing.find_partners(lesson)
        plan.phase = "running"
        _for_all(lesson, _giving(host.Run()))
    elif order.type == "pause":
        if plan.phase == "waiting":
            raise Refusal("not_started", "This lesson has not started.")
        plan.phase = "paused"
        _for_all(lesson, _giving(host.Hold()))
    else:
        plan.phase = "ended"
        plan.unstarted += [t.row.number for t in lesson.live_teams if lesson.draft(t).room.phase == "lobby"]
        _for_all(lesson, _giving(host.Stop()))


def _set_rules(lesson: Lesson, order: m.SetRules) -> None:
    if order.locked is not None:
        lesson.plan.locked = order.locked
        _for_all(lesson, partial(_amend_policy, locked=order.locked))
    if order.solutions is not None:
        lesson.plan.solutions = order.solutions
        _for_all(lesson, partial(_amend_policy, solutions=order.solutions))


def _amend_policy(draft: Draft, **changes: bool) -> None:
    host.carry_out(draft, host.SetPolicy(draft.room.policy.model_copy(update=changes)))


def _open_lock(draft: Draft, lock_id: str) -> LockProgress:
    draft.require_playing()
    for lock in draft.engine.progress(draft.game, draft.room.play):
        if lock.id == lock_id and lock.status == "open":
            return lock
    raise Refusal("not_at_lock", "They are not working on that lock.")


def _hint(lock_id: str, draft: Draft) -> None:
    lock = _open_lock(draft, lock_id)
    host.carry_out(draft, host.GrantHint(lock_id))
    if _open_lock(draft, lock_id).hints == lock.hints:
        raise Refusal("no_more_hints", "They have had every hint for that. Send a message instead.")
    _tell_of(draft, lock, "hint_given", f"Your teacher has given you a free hint for “{lock.title}”.")


def _waive(lock_id: str, draft: Draft) -> None:
    lock = _open_lock(draft, lock_id)
    _amend_policy(draft, ranked=False)
    host.carry_out(draft, host.Waive(lock_id))
    _tell_of(draft, lock, "lock_waived", f"Your teacher has opened “{lock.title}” for you.")


def _tell_of(draft: Draft, lock: LockProgress, code: str, message: str) -> None:
    toast = Toast(code=code, message=message, about=lock.title)
    draft.room.tell(toast, only=draft.engine.only_seat_at(draft.game, lock.id))


def _rename(lesson: Lesson, order: m.RenameTeam) -> None:
    team = lesson.numbered(order.team)
    if not order.name:
        raise Invalid("invalid", "name: this cannot be blank.")
    if lesson.named(order.name) not in (None, team):
        raise Refusal("name_taken", f"Another team is called “{order.name}”.")
    lesson.plan.former_names[name_key(team.row.name)] = order.team
    lesson.change(team, replace(team.row, name=order.name))
    if lesson.is_live(team):
        _for_some(lesson, order.team, _giving(host.Rename(order.name)))
