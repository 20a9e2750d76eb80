"""All that must hold of a fair case."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from twokeys.engines.case.case import Case, Claim
from twokeys.engines.case.solver.evenings import CLOCK, TIMING
from twokeys.engines.case.solver.search import Fact, TooLong, every
from twokeys.engines.case.solver.table import Breakers, Reading, Table, break_all, breakable
from twokeys.rules.model import Seat

OPENINGS = 2
LEFT_WITHOUT_A_SEAT = 2
LEFT_TO_ONE_SEAT = 3


class Fault(NamedTuple):
    code: str
    subject: str = ""
    """The suspect, line, card or seat at fault."""


def faults(case: Case) -> Iterator[Fault]:
    """Lazily, so that a caller who wants only the first pays for no more."""
    try:
        yield from _faults(Reading(case))
    except TooLong:
        yield Fault("proof_too_long")


def _faults(reading: Reading) -> Iterator[Fault]:
    case = reading.case
    table = Table(reading, case.seats)
    yield from _leads(case)
    yield from _conflicts(table)
    yield from _way_through(table)
    yield from _accusation(table)
    yield from _truth(table)
    yield from _seats_needed(reading)


def _leads(case: Case) -> Iterator[Fault]:
    unsearched = {card.place for card in case.cards}
    searchers = set()
    for suspect in case.suspects:
        searcher = case.rooms.get(suspect.place.rpartition(".")[0])
        if suspect.place not in unsearched:
            yield Fault("lead_finds_nothing", suspect.id)
        if searcher == suspect.seat:
            yield Fault("lead_stays_with_seat", suspect.id)
        unsearched.discard(suspect.place)
        searchers.add(searcher)
    pressers = {suspect.seat for suspect in case.suspects}
    yield from (Fault("seat_never_presses", seat) for seat in case.seats if seat not in pressers)
    yield from (Fault("seat_never_searches", seat) for seat in case.seats if seat not in searchers)


def _conflicts(table: Table) -> Iterator[Fault]:
    reading, case = table.reading, table.reading.case
    loans = [card for card in case.cards if card.claim.kind == "lent"]
    for suspect in case.suspects:
        real = {each.id for each in reading.conflicts[suspect.id]}
        accepted = set(case.conflicts.get(suspect.lie, ()))
        # A loan changes what a card says. That matters unless the lie must be broken to find one of them.
        if early := [loan.claim for loan in loans if loan.place != suspect.place]:
            own = frozenset([suspect.id])
            cards = (each for each in reading.cards if each.claim.belongings and each.freed_by != own)
            real |= {each.id for each in cards if table.refutes(each, suspect, early)}
        yield from (Fault("conflict_not_accepted", each) for each in sorted(real - accepted))
        yield from (Fault("conflict_not_real", each) for each in sorted(accepted - real))
        for each in reading.conflicts[suspect.id]:
            if each.seat == suspect.seat and Table(reading, [each.seat]).refutes(each, suspect):
                yield Fault("lie_broken_alone", suspect.id)
    lies = {suspect.lie for suspect in case.suspects}
    yield from (Fault("conflict_not_real", line) for line in case.conflicts if line not in lies)
    yield from (Fault("true_line_conflicts", each.id) for each in reading.sworn if reading.against(each.id))


def _way_through(table: Table) -> Iterator[Fault]:
    # Players may find a loan at any point, so count only on what breaks a lie both before and after.
    loans = table.claims("lent")
    breakers = {
        suspect.id: [each for each in table.breakers[suspect.id] if table.refutes(each, suspect, loans)]
        for suspect in table.suspects
    }
    if len(breakable(breakers, ())) < OPENINGS:
        yield Fault("too_few_openings")
    if unbroken := sorted(breakers.keys() - break_all(breakers)):
        yield from (Fault("lie_unbreakable", person) for person in unbroken)
    elif not _all_can_show(breakers, frozenset(table.seats)):
        yield Fault("seat_never_shows")


def _all_can_show(breakers: Breakers, seats: frozenset[Seat]) -> bool:
    @cache
    def can(broken: frozenset[str], idle: frozenset[Seat]) -> bool:
        if len(idle) > len(breakers) - len(broken):
            return False
        return not idle or any(
            can(broken | {person}, idle - {each.seat})
            for person, evidence in breakers.items()
            if person not in broken
            for each in evidence
            if each.in_hand(broken)
        )

    return can(frozenset(), seats)


def _accusation(table: Table) -> Iterator[Fault]:
    case, evenings, truth = table.reading.case, table.evenings, table.reading.case.truth
    if list(table.methods_of(truth.culprit)) != [truth.method]:
        yield Fault("method_not_proved")
    motives = [each for each in case.motives if all(each == it.subject for it in table.claims("motive"))]
    if motives != [truth.motive]:
        yield Fault("motive_not_proved")
    if table.scene != truth.scene:
        yield Fault("scene_not_proved")
    timing = [each for each in table.cards if each.claim.kind in TIMING]
    if len({each.seat for each in timing}) == 1:
        yield Fault("time_with_one_seat")
    timed = every([table.known, *(each.fact for each in timing)])
    times = [time for time in CLOCK if evenings.possible(timed, Fact(evenings.death.is_(time)))]
    if times != [truth.time]:
        yield Fault("time_not_proved")
    elif [person for person in evenings.people if table.fits(person)] != [truth.culprit]:
        yield Fault("culprit_not_proved")
    elif not _is_plain(table, truth.culprit, truth.time):
        yield Fault("culprit_not_plain")


def _is_plain(table: Table, culprit: str, time: int) -> bool:
    """One sentence puts the culprit at the scene, or one sentence clears each of the others."""
    evenings = table.evenings
    facts = table.exhibited + [each.fact for each in table.reading.sworn if each.in_hand(table.broken)]

    def refuted(supposed: Fact) -> bool:
        about = evenings.about(supposed)
        return any(
            about & evenings.about(fact) and not evenings.possible(table.known, supposed, fact)
            for fact in facts
        )

    return refuted(Fact(evenings.where[culprit][time].is_not[table.scene])) or all(
        refuted(evenings.murder(person, table.scene, [time]))
        for person in evenings.people
        if person != culprit
    )


def _truth(table: Table) -> Iterator[Fault]:
    reading, evenings, truth = table.reading, table.evenings, table.reading.case.truth
    places = [
        where[time].is_(truth.where[person][time])
        for person, where in evenings.where.items()
        for time in CLOCK
    ]
    times = [when.is_(truth.events.get(event, -1)) for event, when in evenings.when.items()]
    evening = every([Fact(sum(places) + sum(times)), table.known])
    if not evenings.possible(evening):
        yield Fault("memory_false")
        return
    lying = [reading.lying[suspect.id][suspect.lie] for suspect in table.suspects]
    loans = [each.claim for each in reading.cards if each.claim.kind == "lent"]
    cards = [table.fact(each, loans) for each in reading.cards]
    if not evenings.possible(
        evening, evenings.murder(truth.culprit, truth.scene, [truth.time]), *lying, *cards
    ):
        yield Fault("truth_does_not_fit")

    def happened(story: Claim) -> bool:
        by_victim = story.time is not None and truth.victim_where[story.time] == story.room
        return not (story.kind == "alone" and by_victim) and evenings.possible(evening, evenings.true(story))

    alibi = reading.case.suspect(truth.culprit).story.claim
    if happened(alibi):
        yield Fault("culprit_story_true")
    excused = alibi.people if truth.ending == "cover" else [truth.culprit]
    for suspect in table.suspects:
        if suspect.id not in excused and not happened(suspect.story.claim):
            yield Fault("innocent_story_false", suspect.id)


def _seats_needed(reading: Reading) -> Iterator[Fault]:
    def leaves(seats: list[Seat], least: int) -> bool:
        return len(list(islice(Table(reading, seats).culprits(), least))) == least

    for seat in reading.case.seats:
        others = [other for other in reading.case.seats if other != seat]
        if len(others) > 1 and not leaves(others, LEFT_WITHOUT_A_SEAT):
            yield Fault("seat_not_needed", seat)
        if not leaves([seat], LEFT_TO_ONE_SEAT):
            yield Fault("seat_knows_too_much", seat)
