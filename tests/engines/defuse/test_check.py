"""Each fault is put into a shipped game, and must be reported at its line, with its cause."""

import re
from pathlib import Path

import pytest

from tests.support.defuse_bench import CLASSIC, OVERTIME
from tests.support.game_files import changed, faults, line_of, read
from tests.support.table import shipped
from twokeys.content.schema import file_schema
from twokeys.engines import ENGINES
from twokeys.engines.defuse.keypad_marks import MARKS
from twokeys.engines.defuse.modules import button, keypad, simon, wires
from twokeys.engines.defuse.play import deal
from twokeys.rules.play_context import PlayContext

ROOT = Path(__file__).parents[3]
TEXTS = {
    name: (ROOT / f"content/games/{name}.yaml").read_text(encoding="utf-8") for name in (CLASSIC, OVERTIME)
}
GRAMMARS = {
    "wires": wires.GRAMMAR,
    "button": button.GRAMMAR,
    "keypad": keypad.GRAMMAR,
    "simon": simon.GRAMMAR,
}
WHEELS = re.search(r"kind: passwords, columns: \[(\w+),", TEXTS[OVERTIME])[1]


def reading(game_id, old, new):
    return read(changed(old, new, TEXTS[game_id]), f"{game_id}.yaml")


@pytest.mark.parametrize(
    ("game_id", "old", "new", "cause"),
    [
        (
            CLASSIC,
            "flag: DRIZZLE}, solution: 6",
            "flag: DRIZZLE}, solution: 5",
            "expects 5, but the manual gives 6",
        ),
        (CLASSIC, "modules: [scales, keypad]", "modules: [scales, morse]", "“morse” is not defined"),
        (CLASSIC, "modules: [scales, keypad]", "modules: [scales, keypda]", "“keypda” is not defined"),
        (CLASSIC, "marks: [eye, snail, bow, boat]", "marks: [eye, snail, bow, moon]", "No keypad column"),
        (CLASSIC, "id: hamper", "id: hatbox", "already has the id"),
        (CLASSIC, "seconds: 240", "seconds: 2", "10"),
        (CLASSIC, "there is exactly one red wire,", "there is only one red wire,", "not a phrase"),
        (CLASSIC, "there is exactly one red wire,", "there is at least one red wire,", "exactly one wire"),
        (CLASSIC, "Otherwise, cut wire 4.", "If the top wire is red, cut wire 4.", "Otherwise"),
        (CLASSIC, "If the button is green,", "If the SEA indicator is lit,", "no indicator called SEA"),
        (CLASSIC, "yellow, use column A.", "yellow, use column D.", "no column called D"),
        (CLASSIC, "FOG: [2, 5, 3]", "FOG: [2, 5]", "2 figures for 3 columns"),
        (CLASSIC, "[eye, gate, snail, pine,", "[eye, gate, slug, pine,", "slug is not among the symbols"),
        (CLASSIC, "[eye, gate, snail, pine,", "[eye, gate, snail, kite,", "could fit both"),
        (OVERTIME, f"columns: [{WHEELS},", f"columns: [{WHEELS[1:]},", "lettersPerColumn"),
        (OVERTIME, "BERET, BOOTS", "BERET, BERET", "listed twice"),
        (OVERTIME, "BERET, BOOTS", "BERET, BOOT", "BOOT"),
        (OVERTIME, "THORN: 3.535", "THORN: 3.605", "no stop at 3.605"),
        (OVERTIME, "THORN: 3.535", "THORN: 3.570", "ELMET is on 3.570"),
        (OVERTIME, "{red: green, yellow: blue,", "{red: blue, yellow: blue,", "a lens of its own"),
    ],
)
def test_a_fault_is_named_at_its_line(game_id, old, new, cause):
    (problem,) = faults(reading(game_id, old, new))
    assert cause in problem.message
    assert problem.line == line_of(old, TEXTS[game_id])
    assert problem.suggestion


@pytest.mark.parametrize(
    ("game_id", "old", "new"),
    [
        (CLASSIC, "same colour, cut wire 2", "same colour, cut wire 3"),
        (CLASSIC, "[snail, spectacles, boat,", "[boat, spectacles, snail,"),
        (OVERTIME, "THORN: 3.535", "THORN: 3.545"),
        (OVERTIME, "THORN: 3.535", "THORP: 3.535"),
        (OVERTIME, re.search(r"kind: passwords.*solution: (\w+)", TEXTS[OVERTIME])[1], "QUAKE"),
    ],
)
def test_a_table_that_no_longer_matches_the_fixtures_is_caught(game_id, old, new):
    problems = faults(reading(game_id, old, new))
    assert problems
    assert all("The fixture expects" in problem.message for problem in problems)


def test_the_classic_ruleset_has_none_of_overtimes_extras():
    messages = [
        problem.message for problem in faults(reading(OVERTIME, "ruleset: overtime", "ruleset: classic"))
    ]
    extras = ["indicator lights", "passwords module", "morse module", "simon module"]
    assert messages == [f"The classic ruleset has no {extra}." for extra in extras]


def test_rows_that_two_weighings_cannot_tell_apart_are_refused():
    (problem,) = faults(reading(CLASSIC, "[3, 1, 1, 3, 2], open: SOAP", "[6, 2, 6, 4, 2], open: SOAP"))
    assert "Two weighings cannot" in problem.message


def test_a_device_that_slips_between_the_rules_is_dealt_again():
    game = read(TEXTS[CLASSIC], f"{CLASSIC}.yaml").edition.game
    for bundle in game.pages["wires"].bundles:
        bundle.rules.insert(0, "If the parcel number is above 9000, cut wire 7.")
    numbers = [deal(game, 0, PlayContext(0, 0, str(seed))).casing.number for seed in range(100)]
    assert 8000 < max(numbers) <= 9000


@pytest.mark.parametrize("game_id", TEXTS)
def test_the_fixtures_try_every_rule_and_the_expert_reads_each_as_written(game_id):
    game = shipped().get(game_id).game
    manual = ENGINES["defuse"].preview(game, "B", None)
    for kind in GRAMMARS.keys() & game.pages.keys():
        page = game.pages[kind]
        for source in getattr(page, "bundles", [page]):
            tried = {
                GRAMMARS[kind].first_true(source.rules, fixture.casing, fixture.module)
                for fixture in game.fixtures
                if fixture.module.kind == kind
                and (source is page or len(fixture.module.colours) == source.wires)
            }
            assert tried == set(range(len(source.rules))), source.rules
            assert "\n- ".join(source.rules) in manual


def test_every_field_phrase_and_symbol_is_documented():
    text = "".join(
        (ROOT / "docs" / name).read_text("utf-8") for name in ("writing-games.md", "engines/defuse.md")
    )
    spans = re.findall(r"`+([^`]+)`+", text)
    schema = file_schema(ENGINES["defuse"])
    fields = {name for model in [schema, *schema["$defs"].values()] for name in model.get("properties", [])}
    in_play_only = {"cut", "downAt", "pressed", "packing", "stage"}
    assert (fields - in_play_only) | set(MARKS) <= set(re.findall(r"\w+", " ".join(spans)))
    for grammar in GRAMMARS.values():
        assert {*grammar.conditions, *grammar.orders} <= set(spans)
