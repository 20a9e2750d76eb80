from functools import cache
from itertools import islice

import pytest

from scripts.spoiled_cases import SPOILINGS
from twokeys.content.catalog import Catalog
from twokeys.engines.case.dealing import dealer
from twokeys.engines.case.solver import faults, search
from twokeys.engines.case.solver.table import Reading, Table


@cache
def game():
    return Catalog.load([]).get("fresh-case").game


@cache
def dealt(number, size, level):
    return dealer.deal_case(dealer.setting_for(game(), number), number, size, level)


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 6])
def test_every_deal_is_fair_and_the_whole_table_finds_one_culprit(size, level):
    for number in range(3):
        case = dealt(number, size, level)
        table = Table(Reading(case), case.seats)
        assert list(faults(case)) == []
        assert [each.id for each in case.suspects if table.fits(each.id)] == [case.truth.culprit]


@pytest.mark.parametrize("name", SPOILINGS)
def test_a_deal_that_is_spoiled_on_purpose_is_caught(name):
    cases = (dealt(number, size, 2) for number in range(100) for size in (2, 4, 5))
    verdicts = (SPOILINGS[name].caught(case) for case in cases)
    assert list(islice((each for each in verdicts if each is not None), 3)) == [True] * 3


def test_a_seat_alone_breaks_no_lie_and_sees_only_its_open_cards():
    case = dealt(0, 4, 2)
    table = Table(Reading(case), ["B"])
    assert table.broken == set()
    assert [each.id for each in table.cards] == [
        card.id for card in case.cards if case.rooms[card.room] == "B" and not card.place
    ]


def test_without_memories_no_card_breaks_a_lie_about_one_time():
    case = dealt(0, 4, 2).model_copy(update={"memories": []})
    breakers = Table(Reading(case), case.seats).breakers
    timed = [
        each.id
        for each in case.suspects
        for it in each.lines
        if it.id == each.lie and it.claim.time is not None
    ]
    assert timed
    assert [each.id for person in timed for each in breakers[person] if each.claim.event] == []


def test_a_case_whose_proof_runs_long_is_thrown_away(monkeypatch):
    case = dealt(0, 2, 2)
    monkeypatch.setattr(search, "MOST_STEPS", 10)
    assert [fault.code for fault in faults(case)] == ["proof_too_long"]
