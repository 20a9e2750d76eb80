"""Deals many cases at each size of table, and measures them. It exits with 1 if a figure misses its mark."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from statistics import NormalDist, mean
from typing import NamedTuple

from guess_by_form import lineup, scores
from spoiled_cases import SPOILINGS

from twokeys.content.catalog import Catalog
from twokeys.engines.case import play
from twokeys.engines.case.case import Case, Claim
from twokeys.engines.case.engine import CaseEngine
from twokeys.engines.case.setting import CaseGame
from twokeys.engines.case.solver.proof import LEFT_TO_ONE_SEAT, LEFT_WITHOUT_A_SEAT
from twokeys.engines.case.solver.search import TooLong
from twokeys.engines.case.solver.table import Reading, Table
from twokeys.rules.dealing import LEVELS, USUAL_LEVEL
from twokeys.rules.play_context import PlayContext

MEAN_MS = {2: 15, 3: 27, 4: 27, 5: 242, 6: 242}
WORST_MS = 1300
MOST_WORDS = 350
ASKED_BACK = 0.6
COMMONEST_LIE = 0.4
ENDINGS = 4
FALSE_ALARM = 0.01
"""How often one of all the ways of guessing, at any size, may leave its interval by luck."""

DEALER = CaseEngine.dealer


class Figure(NamedTuple):
    text: str
    met: bool = True


def shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count / counts.total():.0%}" for name, count in counts.most_common())


def claims(case: Case) -> dict[str, Claim]:
    lines = {line.id: line.claim for suspect in case.suspects for line in suspect.lines}
    return lines | {card.id: card.claim for card in case.cards}


def words(game: CaseGame, cases: list[Case]) -> Figure:
    states = [play.begin(case, PlayContext(0, 0, "")) for case in cases]
    counts = [len(DEALER.screen(game, state, seat).split()) for state in states for seat in state.case.seats]
    text = f"Words on an opening screen: mean {mean(counts):.0f}, most {max(counts)} (at most {MOST_WORDS})"
    return Figure(text, max(counts) <= MOST_WORDS)


def questions_back(cases: list[Case]) -> Figure:
    asked, mattered = [], []
    for case in cases:
        said, on_the_board = claims(case), set[str | None]()
        holders = {card.id: case.rooms[card.room] for card in case.cards}
        for person, evidence in case.truth.breakers.items():
            event = said[evidence].event
            remembered = {each.event for each in case.memories if each.seat == holders.get(evidence)}
            asked.append(event is not None and event not in remembered | on_the_board)
            mattered.append(asked[-1] and said[case.suspect(person).lie].time is not None)
            on_the_board.add(event)
    return Figure(
        f"Breaks that need a question back: {mean(asked):.1%} (at least {ASKED_BACK:.0%}); "
        f"{mean(mattered):.1%} if a lie about the whole evening needs none",
        mean(asked) >= ASKED_BACK,
    )


def guessing(cases: list[Case], every_rule: bool) -> Iterator[Figure]:
    found = scores([lineup(case) for case in cases])
    limit = NormalDist().inv_cdf(1 - FALSE_ALARM / (2 * len(found) * len(MEAN_MS)))
    furthest = max(found.keys() - {"classifier"}, key=lambda rule: (found[rule].surprise, rule))
    yield Figure(f"Ways of guessing from form: {len(found)}, each allowed {limit:.1f} standard errors")
    for rule, score in found.items():
        if every_rule or rule in (furthest, "classifier") or score.surprise > limit:
            chance = f"chance is {score.chance:.1%} +/- {limit * score.error:.1%}"
            yield Figure(f"Guessing by {rule}: {score.right:.1%} ({chance})", score.surprise <= limit)


def spoiled(cases: list[Case]) -> Figure:
    """Each case is spoiled once, in the least tried way that it can be."""
    tried, missed = Counter(dict.fromkeys(SPOILINGS, 0)), []
    for case in cases:
        for name in sorted(tried, key=tried.__getitem__):
            if (caught := SPOILINGS[name].caught(case)) is not None:
                tried[name] += 1
                missed += [] if caught else [f"; missed {name} in number {case.number}"]
                break
    text = f"Spoiled deals caught: {tried.total() - len(missed)} of {tried.total()}, of {len(+tried)} kinds"
    return Figure(text + "".join(missed), not missed)


def variety(cases: list[Case]) -> Iterator[Figure]:
    lies = Counter[str](claims(case)[suspect.lie].kind for case in cases for suspect in case.suspects)
    met = max(lies.values()) <= COMMONEST_LIE * lies.total()
    yield Figure(f"Shapes of lie: {shares(lies)} (at most {COMMONEST_LIE:.0%} each)", met)
    endings = Counter[str](case.truth.ending for case in cases)
    least = ENDINGS if cases[0].level >= USUAL_LEVEL else 1
    yield Figure(f"Shapes of ending: {shares(endings)} (at least {least})", len(endings) >= least)
    plots = set()
    for case in cases:
        said, truth = claims(case), case.truth
        chain = [(who, said[case.suspect(who).lie].kind, said[by].kind) for who, by in truth.breakers.items()]
        plots.add((truth.culprit, truth.method, truth.motive, *chain))
    text = f"Different in culprit, method, motive or chain of lies: {len(plots)} of {len(cases)}"
    yield Figure(text, len(plots) == len(cases))


def culprits_left(cases: list[Case]) -> Iterator[Figure]:
    alone, without = [], []
    for case in cases:
        reading = Reading(case)
        for seat in case.seats:
            with suppress(TooLong):  # The proof needed only to reach two or three.
                alone.append(len(list(Table(reading, [seat]).culprits())))
                without.append(len(list(Table(reading, set(case.seats) - {seat}).culprits())))
    for name, left, least in (
        ("to one seat alone", alone, LEFT_TO_ONE_SEAT),
        ("with one seat out", without, LEFT_WITHOUT_A_SEAT),
    ):
        text = f"Culprits left {name}: mean {mean(left):.2f}, least {min(left)} (at least {least})"
        yield Figure(text, min(left) >= least)


def measure(game: CaseGame, deals: int, size: int, level: int, every_rule: bool) -> Iterator[Figure]:
    cases, costs = [], []
    for number in range(deals):
        began = time.process_time()
        cases.append(DEALER.deal(game, number, size, level))
        costs.append(1000 * (time.process_time() - began))
    yield Figure(f"Settings: {shares(Counter(case.setting for case in cases))}")
    yield Figure(
        f"CPU for a deal: mean {mean(costs):.1f} ms (at most {MEAN_MS[size]}), "
        f"worst {max(costs):.0f} ms (at most {WORST_MS})",
        mean(costs) <= MEAN_MS[size] and max(costs) <= WORST_MS,
    )
    if size == min(MEAN_MS):
        yield words(game, cases)
    yield questions_back(cases)
    yield from guessing(cases, every_rule)
    yield spoiled(cases)
    yield from variety(cases)
    yield from culprits_left(cases)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="at each size and level (default: 1000)")
    parser.add_argument("--sizes", type=int, nargs="+", choices=list(MEAN_MS), default=list(MEAN_MS))
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS, default=[USUAL_LEVEL])
    parser.add_argument("--every-rule", action="store_true", help="print every way of guessing from form")
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("--deals must be 2 or more")
    edition = Catalog.load([]).get("fresh-case")
    assert edition is not None
    assert isinstance(edition.game, CaseGame)
    misses = 0
    for level in options.levels:
        for size in options.sizes:
            print(f"\n{options.deals} deals for {size} seats, at level {level}")
            for figure in measure(edition.game, options.deals, size, level, options.every_rule):
                print("      " if figure.met else "MISS  ", figure.text, sep="", flush=True)
                misses += not figure.met
    print(f"\nFigures missed: {misses}")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
