import pytest

from tests.support.table import shipped
from twokeys.content.catalog import Catalog
from twokeys.content.checking import prove
from twokeys.content.reading import read_game
from twokeys.content.templates import from_template
from twokeys.engines import ENGINES
from twokeys.engines.case.dealing import dealer
from twokeys.engines.case.solver import Fault

NAME, TEXT = from_template(ENGINES["case"], "museum")


def read(old="", new=""):
    assert old in TEXT
    return read_game(NAME, TEXT.replace(old, new, 1).encode(), lambda path, limit: b"")


def test_the_template_is_proved_by_dealing_from_it():
    report = prove(read(), strict=True)
    assert (report.problems, report.count("proved")) == ([], 1)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('"I was {room.in} {time.at}."', '"I was {room.in}."', "Without {time}"),
        (
            '"I was {room.in} {time.at}."',
            '"I was {room.in} {time.at} with {other}."',
            "{other} cannot be used",
        ),
        ("I was never {room.in}", "I was never {room.within}", "“within”"),
        ("I was never {room.in} tonight", "I was never {room.in} {tonight", "opens or closes no slot"),
        ("{Who} and {other}, {room.in}", "{Who} and {other.short}, {room.in}", "no forms"),
        ("Look at what the others", "Look at {culprit}, and what the others", "{culprit} cannot be used"),
        ("    apart: [", "    # apart: [", "apart"),
        ("A cleaner’s card, hidden: true", "A cleaner’s card", "none can be hidden"),
        ("[twigs snapping]", "[old bandages]", "is here twice"),
        ("someone: someone in a cape", "someone: someone in a top hat", "is here twice"),
        ("[the flag was up, the flag was down]", "[the flag was up, The flag was up]", "is here twice"),
        ("{x: 33, y: 0, w: 34", "{x: 20, y: 0, w: 34", "overlap"),
        (', fame: "{Victim} had renamed her wing"', "", "fame"),
    ],
)
def test_a_sentence_or_name_that_would_mislead_is_refused_at_its_line(old, new, says):
    reading = read(old, new)
    assert reading.edition is None
    problem = next(problem for problem in reading.problems if says in problem.advice)
    assert problem.line > 10


def test_a_setting_that_yields_no_fair_case_is_refused_after_so_many_tries(monkeypatch):
    judged = []
    monkeypatch.setattr(dealer, "MOST_TRIES", 20)
    monkeypatch.setattr(
        dealer, "faults", lambda case: judged.append(case) or iter([Fault("several_culprits")])
    )
    report = prove(read())
    assert (report.passed, report.count("failed")) == (False, 1)
    assert "several_culprits" in report.problems[0].advice
    assert 0 < len(judged) <= 20


def test_a_setting_can_join_the_shipped_game(tmp_path):
    (tmp_path / NAME).write_text(TEXT.replace("# addsTo", "addsTo"), encoding="utf-8")
    catalog = Catalog.load([tmp_path])
    assert catalog.problems == []
    assert "museum" not in [card.id for card in catalog.cards()]
    dealt = [dealer.setting_for(catalog.get("fresh-case").game, number).id for number in range(10)]
    assert dealt.count("museum") == 2


def test_ten_cases_in_a_row_share_no_secret_lead_or_last_line():
    game = shipped().get("fresh-case").game
    cases = [ENGINES["case"].dealer.deal(game, number, 2, 2) for number in range(1, 11)]
    said = [
        text for case in cases for each in case.suspects for text in (each.crack, each.secret, each.sense)
    ]
    said += [text for case in cases for text in (case.truth.confession, case.opening)]
    assert len(set(said)) == len(said)


def test_a_setting_for_a_game_that_is_not_there_is_listed_with_a_warning(tmp_path):
    (tmp_path / NAME).write_text(TEXT.replace("# addsTo: fresh-case", "addsTo: stale-case"), encoding="utf-8")
    catalog = Catalog.load([tmp_path])
    assert "museum" in [card.id for card in catalog.cards()]
    assert ["stale-case" in problem.advice for problem in catalog.problems] == [True]
