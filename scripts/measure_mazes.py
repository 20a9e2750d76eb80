"""Deals mazes at each level, and prints what their proofs found as a Markdown table."""

import argparse
import time
from collections import defaultdict
from statistics import mean

from twokeys.engines.labyrinth.fresh.dealer import proved_deal
from twokeys.rules.dealing import LEVELS


def measure(level: int, count: int) -> dict[str, str]:
    figures: dict[str, list[float]] = defaultdict(list)
    layouts = set()
    for number in range(1, count + 1):
        began = time.process_time()
        deal, proof = proved_deal(number, level)
        cpu_ms = (time.process_time() - began) * 1000
        layouts.add(tuple(tuple(corridor.path) for corridor in deal.corridors))
        figures["Chambers"].append(len(deal.chambers))
        figures["Decisions"].append(proof.pair.decisions)
        figures["Moves to locate, at the start"].append(proof.pair.searches[0])
        figures["Moves to locate, after a chute"] += proof.pair.searches[1:]
        figures["Moves to locate, from the worst chamber"].append(proof.longest_search)
        figures["Routes spoiled by a rockfall"].append(proof.pair.surprises)
        figures["Blind forks"].append(proof.blind_forks)
        figures["Traps sprung alone"].append(proof.lone_traps)
        figures["CPU to deal and prove, in ms"].append(cpu_ms)
    summary = {
        name: f"{mean(all_):.1f} ({min(all_):.0f} to {max(all_):.0f})" for name, all_ in figures.items()
    }
    return summary | {"Different layouts": f"{len(layouts):,}"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="deals at each level, numbered from 1")
    count = parser.parse_args().count
    if count < 1:
        parser.error("--count must be 1 or more")
    columns = [measure(level, count) for level in LEVELS]
    rows = [["Mean (least to most)", *(f"Level {level}" for level in LEVELS)], ["---"] * (len(LEVELS) + 1)]
    for row in [*rows, *([name, *(column[name] for column in columns)] for name in columns[0])]:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
