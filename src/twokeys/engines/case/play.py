"""The rules of the table: pressing, showing, searching and accusing."""

from twokeys.engines.case.actions import Accuse, DealIn, DealOut, Pencil, Press, Search, Show
from twokeys.engines.case.case import Case, Claim, Line, Suspect
from twokeys.engines.case.setting import Mismatch
from twokeys.engines.case.state import CaseState, Charge, PencilMark, Searched, Shown
from twokeys.rules.locks import LockRecord
from twokeys.rules.model import Seat
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal

MISTAKES_KEPT = 20
"""A relaxed table never runs out of candles, so it could make any number."""
_WHEREABOUTS = (
    "at",
    "alone",
    "with",
    "noticed",
    "heard",
    "never",
    "apart",
    "seen",
    "only",
    "pair",
    "empty",
    "state",
)


def begin(case: Case, ctx: PlayContext) -> CaseState:
    later = [LockRecord() for _ in case.suspects]
    return CaseState(case=case, locks=[LockRecord(reached_at=ctx.elapsed), *later])


def press(state: CaseState, seat: Seat, action: Press) -> None:
    _require_light(state)
    suspect, line = _line(state, action.line)
    if state.holder(suspect) != seat:
        raise Invalid("not_held.line")
    if suspect.id in state.broken:
        raise Refusal("already_broken")
    if suspect.id not in state.breakable():
        raise Refusal("unshakeable")
    if action.pressed:
        state.pressed[suspect.id] = line.id
    elif state.pressed.get(suspect.id) == line.id:
        del state.pressed[suspect.id]


def show(state: CaseState, seat: Seat, action: Show, ctx: PlayContext) -> bool:
    _require_light(state)
    if action.line not in state.pressed.values():
        raise Refusal("already_broken" if action.line.rpartition(".")[0] in state.broken else "not_pressed")
    evidence, holder = state.evidence().get(action.evidence, (None, None))
    if evidence is None or holder != seat:
        raise Invalid("not_held.evidence")
    suspect, line = _line(state, action.line)
    if evidence.id in state.case.conflicts.get(line.id, ()):
        break_lie(state, seat, suspect, evidence.id, ctx)
        return True
    if any(
        each.type == "shown" and (each.line, each.evidence) == (line.id, evidence.id) for each in state.log
    ):
        raise Refusal("already_tried.pairing")
    why = _mismatch(state.case, line.claim, evidence.claim)
    _slip(state, Shown(seat=seat, suspect=suspect.id, line=line.id, evidence=evidence.id, mismatch=why), ctx)
    return False


def break_lie(state: CaseState, seat: Seat, suspect: Suspect, evidence: str, ctx: PlayContext) -> None:
    state.lock.open(ctx)
    state.log.append(Shown(seat=seat, suspect=suspect.id, line=suspect.lie, evidence=evidence, mismatch=None))
    state.pressed.pop(suspect.id, None)
    state.lock.reached_at = ctx.elapsed


def search(state: CaseState, seat: Seat, action: Search, ctx: PlayContext) -> bool:
    _require_light(state)
    room, _, index = action.place.rpartition(".")
    if room not in state.case.rooms or index not in ("0", "1", "2") or state.holder(room) != seat:
        raise Invalid("not_held.place")
    if action.place in exhausted_places(state):
        raise Refusal("already_tried.place")
    if not (leads := state.open_leads):
        raise Refusal("no_lead")
    lead = next((suspect.id for suspect in leads if suspect.place == action.place), None)
    entry = Searched(seat=seat, place=action.place, lead=lead)
    if lead:
        state.log.append(entry)
    else:
        _slip(state, entry, ctx)
    return bool(lead)


def exhausted_places(state: CaseState) -> set[str]:
    """A place that was searched in vain may be worth another look once there is a new lead."""
    emptied, in_vain = set[str](), set[str]()
    for entry in state.log:
        if entry.type == "searched":
            (emptied if entry.lead else in_vain).add(entry.place)
        elif not entry.mismatch:
            in_vain.clear()
    return emptied | in_vain


def pencil(state: CaseState, action: Pencil) -> None:
    if action.suspect is None:
        state.pencilled_death = action.time
        return
    people = [suspect.id for suspect in state.case.suspects]
    if action.time is None or action.suspect not in people or action.room not in (None, *state.case.rooms):
        raise Invalid("unknown_option.pencil")
    state.pencil = [
        mark for mark in state.pencil if (mark.suspect, mark.time) != (action.suspect, action.time)
    ]
    if action.room:
        state.pencil.append(PencilMark(suspect=action.suspect, time=action.time, room=action.room))


def accuse(state: CaseState, seat: Seat, action: Accuse, ctx: PlayContext) -> None:
    case = state.case
    known = (
        any(suspect.id == action.who for suspect in case.suspects)
        and any(method.id == action.how for method in case.methods)
        and action.why in case.motives
    )
    if not known:
        raise Invalid("unknown_option.case")
    if (charge := Charge(who=action.who, how=action.how, why=action.why)) != state.proposal:
        state.proposal, state.agreed = charge, []
    state.agreed = [each for each in case.seats if each == seat or each in state.agreed]
    if ctx.couch or set(state.agreed) >= set(state.playing):
        bring_charge(state, charge, ctx)


def bring_charge(state: CaseState, charge: Charge, ctx: PlayContext) -> None:
    state.charge, last = charge, state.locks[-1]
    last.reached_at = ctx.elapsed if last.reached_at is None else last.reached_at
    if charge == true_charge(state.case):
        last.open(ctx)
    else:
        last.wrong_count += 1


def true_charge(case: Case) -> Charge:
    return Charge(who=case.truth.culprit, how=case.truth.method, why=case.truth.motive)


def withdraw(state: CaseState, seat: Seat) -> None:
    state.agreed = [each for each in state.agreed if each != seat]
    state.proposal = state.proposal if state.agreed else None


def redeal(state: CaseState, seat: Seat, action: DealOut | DealIn, ctx: PlayContext) -> None:
    if isinstance(action, DealIn):
        state.dealt_out = [each for each in state.dealt_out if each != seat]
    elif action.seat not in ctx.away or action.seat == seat:
        raise Refusal("still_here")
    elif action.seat not in state.dealt_out:
        state.dealt_out.append(action.seat)
        state.agreed = []  # Those who are left have more to read before they agree.


def _require_light(state: CaseState) -> None:
    if not state.candles:
        raise Refusal("no_candles")


def _line(state: CaseState, line_id: str) -> tuple[Suspect, Line]:
    for suspect in state.case.suspects:
        for line in suspect.lines:
            if line.id == line_id:
                return suspect, line
    raise Invalid("not_held.line")


def _slip(state: CaseState, entry: Shown | Searched, ctx: PlayContext) -> None:
    state.lock.wrong_count += 1
    state.candles -= not ctx.relaxed
    state.log.append(entry)
    slips = [each for each in state.log if (each.mismatch if each.type == "shown" else not each.lead)]
    if len(slips) > MISTAKES_KEPT:
        state.log.remove(slips[0])


def time_of(case: Case, claim: Claim) -> int | None:
    return case.truth.events[claim.event] if claim.event else claim.time


def people_in(case: Case, claim: Claim) -> list[str]:
    """Whose whereabouts it speaks of, with a belonging taken for its owner."""
    owners = [
        suspect.id for name in claim.belongings for suspect in case.suspects if suspect.belonging == name
    ]
    return (claim.people[1:] if claim.kind == "heard" else claim.people) or owners


def _mismatch(case: Case, line: Claim, evidence: Claim) -> Mismatch:
    """Why both can be true."""
    if evidence.kind not in _WHEREABOUTS:
        return "beside"
    same_person = not set(people_in(case, line)).isdisjoint(people_in(case, evidence))
    same_room = line.room is not None and line.room == evidence.room
    if not (same_person or same_room):
        return "subject"
    if len({time_of(case, line), time_of(case, evidence)} - {None}) > 1:
        return "time"
    return "agrees" if same_person or not people_in(case, evidence) else "room"
