"""Keeping the murderer from standing out by form alone, such as by how often the others name them.

The generator cannot treat them quite as it does the rest. So the more a plot's murderer looks the part, the
less likely it is to be kept, which evens the odds. `scripts/fit_tells.py` writes the weights.
"""

import json
from functools import cache
from math import exp
from pathlib import Path

from twokeys.engines.case.dealing.facts import clash
from twokeys.engines.case.dealing.plot import Plot

WEIGHTS = Path(__file__).with_name("tells.json")


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_bytes())
    return weights


def table_of(plot: Plot, level: int) -> str:
    return f"level {level}, {len(plot.evening.people)} suspects"


def traits(plot: Plot) -> dict[str, list[str]]:
    """What can be told of each suspect at the start, with no thought for what it means."""
    said = {person: [plot.lies[person], *plot.truths[person].values()] for person in plot.evening.people}
    named = [fact.who[1] for facts in said.values() for fact in facts if len(fact.who) > 1]
    in_the_open = [clue.fact for clue in plot.clues if not clue.lead]
    shown = [person for fact in in_the_open for person in fact.who]
    return {
        person: [
            f"named {min(named.count(person), 3)}",
            f"shown {min(shown.count(person), 3)}",
            *(fact.kind for fact in facts),
            *("body" for fact in facts if fact.room == plot.evening.found),
            *["shakeable"] * any(clash(facts[0], fact) for fact in in_the_open),
        ]
        for person, facts in said.items()
    }


def chance_to_keep(plot: Plot, level: int) -> float:
    weights = _weights()[table_of(plot, level)]
    looks = {person: sum(weights.get(each, 0) for each in its) for person, its in traits(plot).items()}
    return exp(min(looks.values()) - looks[plot.evening.culprit])
