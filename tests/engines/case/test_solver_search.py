"""The solver's search, against listing every evening of a very small case."""

import random
from itertools import combinations, permutations, product
from types import SimpleNamespace

import pytest

from twokeys.engines.case.case import Claim, Memory
from twokeys.engines.case.solver.evenings import Evenings
from twokeys.engines.case.solver.search import Fact, every

PEOPLE, ROOMS, THINGS = ("ann", "bob", "cy"), ("hall", "den", "loft"), ("hat", "cane", "fan")
LOAN = Claim(kind="lent", people=["cy"], belongings=["hat"], event="storm")
LINES = [
    Claim(kind="at", people=["ann"], room="hall", time=0),
    Claim(kind="at", people=["cy"], room="den", time=1),
    Claim(kind="alone", people=["bob"], room="den", time=0),
    Claim(kind="alone", people=["ann"], room="hall", time=1),
    Claim(kind="heard", people=["ann", "bob"], room="hall", time=1),
    Claim(kind="noticed", people=["cy"], room="hall", time=0, value=1),
    Claim(kind="with", people=["ann", "bob"], time=0),
    Claim(kind="with", people=["bob", "cy"], time=0),
    Claim(kind="with", people=["cy", "ann"], time=1),
    Claim(kind="never", people=["ann"], room="den"),
    Claim(kind="never", people=["cy"], room="hall"),
    Claim(kind="apart", people=["ann", "cy"]),
    Claim(kind="apart", people=["bob", "ann"]),
]
CARDS = [
    Claim(kind="seen", people=["bob"], room="loft", event="gong"),
    Claim(kind="seen", belongings=["hat"], room="den", event="gong"),
    Claim(kind="only", belongings=["cane"], room="hall", event="gong"),
    Claim(kind="pair", belongings=["hat", "fan"], room="loft", event="gong"),
    Claim(kind="pair", people=["ann", "cy"], room="den", event="gong"),
    Claim(kind="empty", room="hall", event="gong"),
    Claim(kind="state", room="hall", value=0, event="gong"),
]


@pytest.fixture
def evenings():
    suspects = [SimpleNamespace(id=who, belonging=it) for who, it in zip(PEOPLE, THINGS, strict=True)]
    memories = [Memory(event="gong", after="storm", seat="A", text="")]
    return Evenings(SimpleNamespace(rooms=ROOMS, suspects=suspects, cards=[], memories=memories))


def small_evenings():
    """From the third time on, each keeps to a room of their own. The hall's state is 0 after the first."""
    moments = [dict(zip(PEOPLE, rooms, strict=True)) for rooms in product(ROOMS, repeat=3)]
    later = dict(zip(PEOPLE, ROOMS, strict=True))
    for first, second, gong, owners, state in product(moments, moments, (0, 1), permutations(PEOPLE), (0, 1)):
        bearers = dict(zip(THINGS, owners, strict=True)) | ({"hat": "cy"} if gong == 1 else {})
        yield [first, second, later], gong, bearers, [state, 0]


def is_small(evenings):
    later = [
        evenings.where[who][t].is_(room) for who, room in zip(PEOPLE, ROOMS, strict=True) for t in (2, 3, 4)
    ]
    early = [evenings.when["gong"].is_not[time] for time in (2, 3, 4)]
    return Fact(sum([*later, *early, evenings.when["storm"].is_(1), evenings.state["hall"][1].is_(0)]))


def holds(claim, where, gong, bearers, hall):
    people = claim.people or [bearers[thing] for thing in claim.belongings]
    if claim.kind == "never":
        return all(moment[people[0]] != claim.room for moment in where)
    if claim.kind == "apart":
        return all(moment[people[0]] != moment[people[1]] for moment in where)
    time = gong if claim.event else claim.time
    if claim.kind == "with":
        return where[time][people[0]] == where[time][people[1]]
    there = {who for who, room in where[time].items() if room == claim.room}
    if claim.kind in ("alone", "only", "empty"):
        return there == set(people)
    return there >= set(people[1:] if claim.kind == "heard" else people) and claim.value in (None, hall[time])


def test_the_search_finds_an_evening_just_when_there_is_one(evenings, monkeypatch):
    monkeypatch.setattr(
        "twokeys.engines.case.solver.search.MOST_STEPS", 10**9
    )  # One search answers them all.
    listed = list(small_evenings())
    fits = [{n for n, each in enumerate(listed) if holds(claim, *each)} for claim in LINES + CARDS]
    facts = [(evenings.true(claim, loans=[LOAN]), it) for claim, it in zip(LINES + CARDS, fits, strict=True)]
    facts += [(evenings.false(line), set(range(len(listed))) - fits[n]) for n, line in enumerate(LINES)]
    for three in ((0, 6, 9), (2, 8, 11), (3, 5, 12)):
        suspect = SimpleNamespace(lines=[SimpleNamespace(id=n, claim=LINES[n]) for n in three])
        one_false = {n for n in range(len(listed)) if sum(n in fits[line] for line in three) == 2}
        facts.append((evenings.either(list(evenings.lying(suspect).values())), one_false))
    rng, verdicts = random.Random(1), []
    for chosen in [*combinations(facts, 2), *(rng.sample(facts, rng.randint(3, 8)) for _ in range(1500))]:
        verdicts.append(bool(set.intersection(*(it for _, it in chosen))))
        assert evenings.possible(is_small(evenings), *(fact for fact, _ in chosen)) == verdicts[-1]
    assert min(verdicts.count(True), verdicts.count(False)) > 300


@pytest.mark.parametrize(
    ("claims", "times"),
    [
        ([Claim(kind="alive", event="storm")], [2, 3, 4]),
        ([Claim(kind="dead", event="gong")], [0, 1]),
        ([Claim(kind="watch", time=2)], [1, 2, 3]),
        ([Claim(kind="watch", time=0)], [0, 1]),
        ([Claim(kind="watchError", value=1)], [0, 1, 2, 3, 4]),
        ([Claim(kind="watch", time=2), Claim(kind="watchError", value=1)], [1]),
        ([Claim(kind="watch", time=2), Claim(kind="watchError", value=-1)], [3]),
    ],
)
def test_the_times_of_death_that_are_left(evenings, claims, times):
    memories = [
        Memory(event="storm", time=1, seat="A", text=""),
        Memory(event="gong", after="storm", seat="A", text=""),
    ]
    known = every([*map(evenings.remembered, memories), *map(evenings.true, claims)])
    assert [time for time in range(5) if evenings.possible(known, Fact(evenings.death.is_(time)))] == times
