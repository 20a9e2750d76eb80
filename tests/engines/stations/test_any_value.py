"""The manual's example of each type loads, and no value that a player sends can do worse than be refused."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.levels import Team
from twokeys.engines.stations.challenges import TYPES
from twokeys.rules.refusal import Refusal

MANUAL = Path(__file__).parents[3] / "docs" / "engines" / "station-types.md"
ANSWERS = {
    "text": "x",
    "multichoice": ["Mouse"],
    "binary": "DE",
    "keypad": "00AF",
    "terminal": "falcon",
    "python": ["8", "20"],
    "sql": [["Ann"]],
    "phishing": ["from", "link"],
    "cipher": "HELLO",
    "order": ["Analyse", "Design", "Test"],
    "network": {"devices": {"pc1": {"gateway": "10.0.0.1"}}},
    "image": "a",
}
SCALARS = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.ip_addresses().map(str)
)
KEYS = st.sampled_from(["devices", "links", "pc1", "sw", "ip", "prefix", "gateway"])
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=5,
) | st.builds(lambda gateway: {"devices": {"pc1": {"gateway": gateway}}}, SCALARS)


@cache
def teams():
    examples = dict(re.findall(r"## `(\w+)`\n\n```json\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S))
    return {
        kind: Team.at(
            {
                "type": kind,
                "config": json.loads(examples.get(kind, "{}").replace('"..."', "null")),
                "solution": {"answer": ANSWERS.get(kind)},
            }
        )
        for kind in TYPES
    }


def test_each_example_in_the_manual_is_solved():
    answers = ANSWERS | {"logic": "101", "clue": ""}
    assert [kind for kind, team in teams().items() if not team.accepts(answers[kind])] == []


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(VALUES)
def test_any_value_is_judged_or_refused(value):
    for team in teams().values():
        with suppress(Refusal):
            tried = Team(team.edition, team.stored)
            assert tried.submit(value)["correct"] == (tried.station()["status"] == "solved")
