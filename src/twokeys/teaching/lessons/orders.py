"""A teacher's orders. Each is one transaction, so a crash leaves it done for every team or for none."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from twokeys.rooms import dealing, host_orders, seats
from twokeys.rooms.editable import EditableRoom
from twokeys.rules.clock import MINUTE
from twokeys.rules.events import Toast
from twokeys.rules.locks import LockProgress
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Invalid, Refusal
from twokeys.teaching.lessons import api_models as m
from twokeys.teaching.lessons import roster, seating
from twokeys.teaching.lessons.lesson import Lesson, Team, name_key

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
        case m.AllowHints():
            _for_each(lesson, _among(lesson, set(order.teams)), _giving(host_orders.AllowHints(order.allow)))
        case m.GiveTime():
            _add_time(lesson, order)
        case m.SendMessage():
            _for_some(lesson, order.team, _giving(host_orders.Announce(order.text)))
        case m.HelpWithLock():
            _for_some(lesson, order.team, partial(_hint if order.type == "hint" else _waive, order.lock_id))
        case m.RenameTeam():
            _rename(lesson, order)
        case m.RemoveTeam():
            team = lesson.numbered(order.team)
            lesson.plan.former_names[name_key(team.row.name)] = order.team
            lesson.remove(team)
        case m.AdmitPupil() | m.AdmitPupils():
            _admit(lesson, order)
        case m.EjectPupil() | m.MovePupil():
            _take_out(lesson, order)


def _giving(order: host_orders.Order) -> Callable[[EditableRoom], None]:
    return lambda draft: host_orders.carry_out(draft, order)


def _among(lesson: Lesson, numbers: set[int]) -> list[Team]:
    return [team for team in lesson.live_teams if team.row.number in numbers]


def _for_all(lesson: Lesson, change: Callable[[EditableRoom], None]) -> None:
    _for_each(lesson, lesson.live_teams, change)


def _for_each(lesson: Lesson, teams: list[Team], change: Callable[[EditableRoom], None]) -> None:
    for team in teams:
        change(draft := lesson.draft(team))
        lesson.save(team, draft)


def _for_some(lesson: Lesson, number: int | None, change: Callable[[EditableRoom], None]) -> None:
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
        raise refusals[0] if refusals else Refusal("nobody_here")


def _set_phase(lesson: Lesson, order: m.SetPhase) -> None:
    plan = lesson.plan
    if plan.phase == "ended" and order.type != "end":
        raise Refusal("lesson_over")
    if order.type == "start":
        if plan.deals:
            if not lesson.teams:
                raise Refusal(f"nobody_here.{plan.grouping}")
            seating.seat_leftovers(lesson)
        plan.phase = "running"
        plan.clock.run(lesson.batch.now)
        _require_deals(lesson)
        _for_all(lesson, partial(_run, lesson))
    elif order.type == "pause":
        if plan.phase == "waiting":
            raise Refusal("not_started.lesson")
        plan.phase = "paused"
        plan.clock.stop(lesson.batch.now)
        _for_all(lesson, _giving(host_orders.Hold()))
    else:
        plan.phase = "ended"
        plan.clock.stop(lesson.batch.now)
        plan.unstarted += [t.row.number for t in lesson.live_teams if lesson.draft(t).room.phase == "lobby"]
        _require_deals(lesson)  # A room that is stopped in its lobby is started first.
        _for_all(lesson, _stop)


def _require_deals(lesson: Lesson) -> None:
    """Asks for them all at once, or the transaction would be tried again for each table."""
    drafts = map(lesson.draft, lesson.live_teams if lesson.edition.card.dealt else [])
    orders = [draft.deal_order() for draft in drafts if draft.room.phase == "lobby"]
    dealing.require(lesson.batch.deals, lesson.edition, [order for order in orders if order])


def _run(lesson: Lesson, draft: EditableRoom) -> None:
    host_orders.carry_out(draft, host_orders.Run(lesson.plan.added_ms))
    lesson.list_locks(draft)


def _stop(draft: EditableRoom) -> None:
    _amend_policy(draft, solutions=True, next_game=False)
    host_orders.carry_out(draft, host_orders.Stop())


def _add_time(lesson: Lesson, order: m.GiveTime) -> None:
    plan, more = lesson.plan, host_orders.AddTime(order.minutes * MINUTE)
    if order.team is not None or plan.clock.limit is None or plan.phase in ("waiting", "ended"):
        _for_some(lesson, order.team, _giving(more))
        return
    plan.added_ms += more.ms
    plan.clock.limit = plan.clock.limit.model_copy(update={"ms": plan.clock.limit.ms + more.ms})
    started = [t for t in lesson.live_teams if lesson.draft(t).room.phase in ("playing", "paused")]
    _for_each(lesson, started, _giving(more))


def _admit(lesson: Lesson, order: m.AdmitPupil | m.AdmitPupils) -> None:
    if isinstance(order, m.AdmitPupil):
        _for_some(lesson, order.team, _giving(host_orders.AnswerKnock(order.knock_id, order.allow)))
        return
    wanted = defaultdict(set)
    for knock in order.knocks:
        wanted[knock.team].add(knock.knock_id)
    for team in _among(lesson, set(wanted)):
        draft = lesson.draft(team)
        for knock_id in [knock.id for knock in draft.room.knocks if knock.id in wanted[team.row.number]]:
            host_orders.carry_out(draft, host_orders.AnswerKnock(knock_id, order.allow))
        lesson.save(team, draft)


def _take_out(lesson: Lesson, order: m.EjectPupil | m.MovePupil) -> None:
    team = lesson.numbered(order.team)
    draft = lesson.draft(team)
    player = roster.player(draft.room, order.pupil)
    if isinstance(order, m.EjectPupil):
        seats.eject(draft.room, player)
    else:
        other, target, seat = seating.place_in(lesson, lesson.numbered(order.to), order.seat)
        if other is team:
            seats.move_player(draft.room, player, draft.room, seat)
        else:
            seats.move_player(draft.room, player, target.room, seat)
            target.room.toast(Phrase("partner_joined.toast"))
            lesson.save(other, target)
    draft.sync_clock()
    lesson.save(team, draft)
    if draft.room.phase == "lobby" and not draft.room.players:
        lesson.merge(team)


def _amend_policy(draft: EditableRoom, **changes: bool) -> None:
    host_orders.carry_out(draft, host_orders.SetPolicy(draft.room.policy.model_copy(update=changes)))


def _open_lock(draft: EditableRoom, lock_id: str) -> LockProgress:
    draft.require_playing()
    for lock in draft.engine.progress(draft.game, draft.room.play):
        if lock.id == lock_id and lock.status == "open":
            return lock
    raise Refusal("not_at_lock")


def _hint(lock_id: str, draft: EditableRoom) -> None:
    lock = _open_lock(draft, lock_id)
    host_orders.carry_out(draft, host_orders.GrantHint(lock_id))
    if _open_lock(draft, lock_id).hints == lock.hints:
        raise Refusal("no_more_hints.teacher")
    _tell_of(draft, lock, Phrase("hint_given.toast", about=lock.title))


def _waive(lock_id: str, draft: EditableRoom) -> None:
    lock = _open_lock(draft, lock_id)
    _amend_policy(draft, ranked=False)
    host_orders.carry_out(draft, host_orders.Waive(lock_id))
    _tell_of(draft, lock, Phrase("lock_waived.toast", about=lock.title))


def _tell_of(draft: EditableRoom, lock: LockProgress, phrase: Phrase) -> None:
    draft.room.tell(Toast.of(phrase), only=draft.engine.only_seat_at(draft.game, lock.id))


def _rename(lesson: Lesson, order: m.RenameTeam) -> None:
    team = lesson.numbered(order.team)
    if not order.name:
        raise Invalid("invalid.blank_name")
    if lesson.named(order.name) not in (None, team):
        raise Refusal("name_taken.rename", name=order.name)
    lesson.plan.former_names[name_key(team.row.name)] = order.team
    lesson.change(team, replace(team.row, name=order.name))
    if lesson.is_live(team):
        _for_some(lesson, order.team, _giving(host_orders.Rename(order.name)))
