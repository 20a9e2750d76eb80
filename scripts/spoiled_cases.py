"""Ways to make a fair case unfair, each with the faults that the solver must then find."""

from collections.abc import Callable
from typing import NamedTuple

from twokeys.engines.case.case import Card, Case, Claim, Line, Memory, Suspect
from twokeys.engines.case.setting import TIMES
from twokeys.engines.case.solver import faults
from twokeys.rules.model import ROLE_SEATS, Model

Spoil = Callable[[Case], bool]
"""It changes the case, or returns False if the case has nothing of the kind to spoil."""


class Spoiling(NamedTuple):
    spoil: Spoil
    codes: set[str]

    def caught(self, fair: Case) -> bool | None:
        """None if this case cannot be spoiled in this way."""
        case = fair.model_copy(deep=True)
        if not self.spoil(case):
            return None
        found = {fault.code for fault in faults(case)}
        return self.codes <= found or "proof_too_long" in found


SPOILINGS: dict[str, Spoiling] = {}


def _caught_as(*codes: str) -> Callable[[Spoil], Spoil]:
    def register(spoil: Spoil) -> Spoil:
        SPOILINGS[spoil.__name__] = Spoiling(spoil, set(codes))
        return spoil

    return register


def _change(model: Model, **fields: object) -> None:
    """Models are frozen, but this is part of a copy that nothing else has."""
    vars(model).update(fields)


def _innocents(case: Case) -> list[Suspect]:
    return [each for each in case.suspects if each.id != case.truth.culprit]


def _true_lines(case: Case) -> list[Line]:
    return [line for each in case.suspects for line in each.lines if line.id != each.lie]


def _at(case: Case, person: str, time: int, *, truly: bool) -> Claim:
    room = next(room for room in case.rooms if (room == case.truth.where[person][time]) == truly)
    return Claim(kind="at", people=[person], room=room, time=time)


def _drop(case: Case, kind: str) -> bool:
    before = case.cards
    _change(case, cards=[card for card in before if card.claim.kind != kind])
    return len(before) > len(case.cards)


def _add_sighting(case: Case, person: str, room: str, time: int, *, remembered: bool = True) -> None:
    event = f"event {len(case.cards)}"
    claim = Claim(kind="seen", people=[person], room=room, event=event)
    case.cards.append(Card(id=event, title="", text="", claim=claim, room=room, place=None))
    case.truth.events[event] = time
    if remembered:
        case.memories.append(Memory(event=event, seat=case.seats[0], text="", time=time))


def _remove_an_alibi(case: Case) -> str | None:
    """Of an innocent who is cleared only by things that do nothing else, where nothing places the culprit."""
    truth = case.truth
    said: list[Card | Line] = [*case.cards, *(line for each in case.suspects for line in each.lines)]
    then = [
        each
        for each in said
        if each.claim.kind not in ("watch", "alive", "dead")
        if truth.time in (each.claim.time, truth.events.get(each.claim.event or ""))
        or (each.claim.kind, each.claim.room) == ("never", truth.scene)
    ]
    placing = (each for each in then if each.claim.room == truth.scene and each.claim.kind != "never")
    if truth.ending == "coat" or any(placing):
        return None
    needed = {name for lie, evidence in case.conflicts.items() for name in (lie, *evidence)}
    for suspect in _innocents(case):
        alibis = [
            it for it in then if suspect.id in it.claim.people or suspect.belonging in it.claim.belongings
        ]
        shared = any(len(each.claim.people + each.claim.belongings) > 1 for each in alibis)
        if not shared and needed.isdisjoint(each.id for each in alibis):
            _change(case, cards=[card for card in case.cards if card not in alibis])
            for line in (each for each in alibis if isinstance(each, Line)):
                _change(line, claim=_at(case, line.claim.people[0], (truth.time + 1) % TIMES, truly=True))
            return suspect.id
    return None


@_caught_as("culprit_not_proved")
def an_alibi_removed(case: Case) -> bool:
    """Where the weapons went missing, one who could have had neither needs no alibi."""
    return all(card.claim.kind != "taken" for card in case.cards) and bool(_remove_an_alibi(case))


@_caught_as("culprit_not_plain")
def an_alibi_that_takes_five_cards_to_see(case: Case) -> bool:
    before = {card.id for card in case.cards}
    person = _remove_an_alibi(case)
    if not person or before != {card.id for card in case.cards}:
        return False
    rooms = case.truth.where[person]
    for time, room in enumerate(rooms):
        _add_sighting(case, person, room, time, remembered=time != case.truth.time)
    return rooms.count(rooms[case.truth.time]) == 1


@_caught_as("culprit_not_proved", "truth_does_not_fit")
def the_wrong_culprit(case: Case) -> bool:
    _change(case.truth, culprit=_innocents(case)[0].id)
    return True


@_caught_as("culprit_not_proved")
def the_loan_removed(case: Case) -> bool:
    return _drop(case, "lent")


@_caught_as("scene_not_proved")
def nothing_to_say_that_the_body_was_moved(case: Case) -> bool:
    _change(case, cards=[card for card in case.cards if card.claim.event or not card.claim.room])
    return case.truth.ending == "moved"


@_caught_as("method_not_proved")
def two_methods_left(case: Case) -> bool:
    return _drop(case, "unused")


@_caught_as("method_not_proved")
def no_word_of_who_could_have_had_the_weapons(case: Case) -> bool:
    return _drop(case, "taken")


@_caught_as("motive_not_proved")
def the_wrong_motive(case: Case) -> bool:
    _change(case.truth, motive=next(each for each in case.motives if each != case.truth.motive))
    return True


@_caught_as("time_not_proved")
def half_the_time_of_death_removed(case: Case) -> bool:
    return _drop(case, "watchError") or (case.truth.time > 0 and _drop(case, "alive"))


@_caught_as("time_not_proved")
def an_event_that_nobody_remembers(case: Case) -> bool:
    event = next((card.claim.event for card in case.cards if card.claim.kind == "alive"), None)
    _change(case, memories=[each for each in case.memories if event not in (each.event, each.after)])
    return event is not None and case.truth.time > 1


@_caught_as("memory_false")
def a_wrong_event_time(case: Case) -> bool:
    memory = next(each for each in case.memories if each.time is not None)
    _change(memory, time=(case.truth.events[memory.event] + 1) % TIMES)
    return True


@_caught_as("truth_does_not_fit")
def a_second_lie(case: Case) -> bool:
    line = _true_lines(case)[0]
    _change(line, claim=_at(case, line.claim.people[0], 0, truly=False))
    return True


@_caught_as("truth_does_not_fit", "lie_unbreakable")
def a_lie_that_is_true(case: Case) -> bool:
    suspect = _innocents(case)[0]
    lie = next(line for line in suspect.lines if line.id == suspect.lie)
    _change(lie, claim=_at(case, suspect.id, case.truth.time, truly=True))
    return True


@_caught_as("true_line_conflicts")
def a_card_against_a_true_line(case: Case) -> bool:
    for claim in (line.claim for line in _true_lines(case)):
        if claim.kind == "never" and claim.room:
            _add_sighting(case, claim.people[0], claim.room, 0)
            return True
    return False


@_caught_as("conflict_not_accepted")
def a_conflict_missing(case: Case) -> bool:
    return bool(max(case.conflicts.values(), key=len).pop())


@_caught_as("conflict_not_real")
def a_conflict_added(case: Case) -> bool:
    motive = next(card for card in case.cards if card.claim.kind == "motive")
    case.conflicts[case.suspects[0].lie].append(motive.id)
    return True


@_caught_as("lead_finds_nothing")
def a_lead_to_nowhere(case: Case) -> bool:
    places = {f"{room}.{n}" for room in case.rooms for n in range(3)}
    _change(case.suspects[0], place=min(places - {card.place for card in case.cards}))
    return True


@_caught_as("lead_stays_with_seat")
def a_lead_to_the_holders_own_room(case: Case) -> bool:
    case.rooms[case.suspects[0].place.rpartition(".")[0]] = case.suspects[0].seat
    return True


@_caught_as("lie_unbreakable")
def evidence_behind_its_own_lie(case: Case) -> bool:
    for suspect in case.suspects:
        cards = [card for card in case.cards if card.id in case.conflicts[suspect.lie]]
        if len(cards) == len(case.conflicts[suspect.lie]):
            for card in cards:
                _change(card, room=suspect.place.rpartition(".")[0], place=suspect.place)
            return True
    return False


@_caught_as("too_few_openings")
def one_opening(case: Case) -> bool:
    first = next(iter(case.truth.breakers))
    others = {name for each in case.suspects if each.id != first for name in case.conflicts[each.lie]}
    for card in case.cards:
        if card.id in others and not card.place:
            _change(card, place=case.suspect(first).place)
    return True


@_caught_as("time_with_one_seat", "seat_never_searches")
def all_the_rooms_with_one_seat(case: Case) -> bool:
    _change(case, rooms=dict.fromkeys(case.rooms, case.seats[0]))
    return True


@_caught_as("seat_knows_too_much", "lie_broken_alone", "seat_never_presses")
def all_the_proof_with_one_seat(case: Case) -> bool:
    held: list[Suspect | Memory] = [*case.suspects, *case.memories]
    for each in held:
        _change(each, seat=case.seats[0])
    for card in case.cards:
        _change(card, place=None)
    return all_the_rooms_with_one_seat(case)


@_caught_as("seat_not_needed", "seat_never_shows")
def a_seat_that_holds_nothing(case: Case) -> bool:
    spare = [seat for seat in ROLE_SEATS if seat not in case.seats]
    case.seats.extend(spare[:1])
    return bool(spare)


@_caught_as("culprit_story_true")
def a_culprit_who_tells_the_truth(case: Case) -> bool:
    _change(
        case.suspect(case.truth.culprit).story,
        claim=_at(case, case.truth.culprit, case.truth.time, truly=True),
    )
    return True


@_caught_as("innocent_story_false")
def an_innocent_who_lies_again(case: Case) -> bool:
    named = case.suspect(case.truth.culprit).story.claim.people
    innocent = next(each for each in _innocents(case) if each.id not in named)
    _change(innocent.story, claim=_at(case, innocent.id, 0, truly=False))
    return True
