"""Learns what marks out the murderer in the generator's plots. Run it after changing the generator."""

import json
from collections import defaultdict
from contextlib import suppress
from random import Random

from guess_by_form import learn

from twokeys.content.catalog import Catalog
from twokeys.engines.case.dealing import tells
from twokeys.engines.case.dealing.chain import Misdeal
from twokeys.engines.case.dealing.ending import Ending
from twokeys.engines.case.dealing.plot import LEVELS, Plot
from twokeys.engines.case.setting import CaseGame, Setting
from twokeys.rules.model import ROLE_SEATS

PLOTS = 24_000
SIZES: dict[int, list[tuple[int, ...]]] = {
    1: [(2, 3, 4, 5), (6,)],
    2: [(2, 3, 4, 5), (6,)],
    3: [(2, 3, 4, 5, 6)],
}
"""For each level, those that have as many suspects."""


def _plot(setting: Setting, size: int, level: int, rng: Random) -> Plot:
    shape = rng.choice(LEVELS[level].endings)
    while True:
        with suppress(Misdeal):
            return Ending(Plot(setting, list(ROLE_SEATS[:size]), LEVELS[level], shape, rng)).plot


def main() -> None:
    edition, rng = Catalog.load([]).get("fresh-case"), Random(0)
    assert edition
    assert isinstance(edition.game, CaseGame)
    samples = defaultdict(list)
    for level, groups in SIZES.items():
        for sizes in groups * PLOTS:
            plot = _plot(edition.game.settings[0], rng.choice(sizes), level, rng)
            culprit = plot.evening.people.index(plot.evening.culprit)
            samples[tells.table_of(plot, level)].append((list(tells.traits(plot).values()), culprit))
    weights = {
        table: {trait: round(weight, 2) for trait, weight in sorted(learn(sample, step=0.0005).items())}
        for table, sample in samples.items()
    }
    tells.WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
