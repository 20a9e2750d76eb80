"""Runs the trials, and prints what they found."""

import argparse
import json
import os
import platform
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bench import grid, nodes, script, trial
from bench.script import STEPS
from bench.servers import NODE, OURS, fill, running
from bench.start import measure_starts
from twokeys.content.catalog import Catalog

COMPARED_ROOMS = 252
"""Enough that a room's guesses are over two seconds apart, as the lock requires."""
COMPARED_ROUNDS = 3
CONNECTED_ROOMS = 5000
FEW_STORED, MANY_STORED = 10_000, 100_000


class Bench:
    def __init__(self, folder: Path, games: list[str]) -> None:
        self.folder, self.now = folder, time.time_ns() // 1_000_000
        catalog = Catalog.load([])
        self.scripts = [script.record(catalog, game_id, self.now) for game_id in games]
        self.file = folder / "scripts.json"
        self.file.write_text(script.as_json(self.scripts), encoding="utf-8")

    def ours(self, label: str, starts: list[int], turns: int, stored: int = 0) -> trial.Trial:
        rng, games = random.Random(1), len(self.scripts)
        count = max(stored, len(starts))
        everyone = [(rng.choice(self.scripts), rng.randrange(STEPS)) for _ in range(count)]
        numbers = rng.sample(range(count), len(starts))
        playing = [(numbers[place], place % games, start) for place, start in enumerate(starts)]
        for number, game, start in playing:
            everyone[number] = self.scripts[game], start
        with tempfile.TemporaryDirectory(dir=self.folder) as data:
            fill(Path(data), everyone, self.now)
            with running([*OURS, data]) as server:
                return _shown(label, trial.run(server, "twokeys", self.file, playing, turns))

    def whole_game(self, label: str, stored: int = 0) -> trial.Trial:
        return self.ours(label, [0] * COMPARED_ROOMS, STEPS, stored)

    def rival(self, name: str) -> trial.Trial:
        rooms = [(number, number % len(self.scripts), 0) for number in range(COMPARED_ROOMS)]
        program, _, mode = name.partition("-")
        with running([NODE, f"rivals/{program}.js", self.file, mode]) as server:
            return _shown(name, trial.run(server, name, self.file, rooms, STEPS))

    def crowd(self) -> trial.Trial:
        turns = 6
        starts = random.Random(2).choices(range(STEPS - turns + 1), k=CONNECTED_ROOMS)
        return self.ours(f"{CONNECTED_ROOMS:,} connected", starts, turns)


def _shown(label: str, found: trial.Trial) -> trial.Trial:
    print(
        f"{label:<18} {found.cpu_us:5.0f} µs of CPU and {found.bytes_per_action:,.0f} bytes an action,",
        f"{found.rate:.0f} actions/s, p50 {found.p50_ms:.1f} ms, p99 {found.p99_ms:.1f} ms",
        file=sys.stderr,
    )
    return found


def measure(bench: Bench, *, quick: bool) -> dict[str, float]:
    names = ["twokeys", "socketio", "boardgameio", "boardgameio-delta"]
    rounds = [  # In turns, since a machine's speed wanders.
        {name: bench.whole_game(name) if name == "twokeys" else bench.rival(name) for name in names}
        for _ in range(1 if quick else COMPARED_ROUNDS)
    ]
    ours, socket_io, *boardgame_io = (median(trials[name].cpu_us for trials in rounds) for name in names)
    figures = {
        "bytesPerAction": rounds[0]["twokeys"].bytes_per_action,
        "cpuVsBoardgameIo": ours / min(boardgame_io),
        "cpuVsSocketIo": ours / socket_io,
        "cpuPerActionUs": ours,
    }
    starts = measure_starts()
    figures["startSeconds"] = starts["now"]["startMs"] / 1000
    if "earlier" in starts:
        figures["startVsLastRelease"] = starts["now"]["startMs"] / starts["earlier"]["startMs"]
    if not quick:
        crowd = bench.crowd()
        cpu = {FEW_STORED: 0.0, MANY_STORED: 0.0}
        for stored in [FEW_STORED, MANY_STORED, MANY_STORED, FEW_STORED] * 2:  # So that drift cancels.
            cpu[stored] += bench.whole_game(f"{stored:,} stored", stored).cpu_us
        figures |= {
            "crowdP99Ms": crowd.p99_ms,
            "memoryPerRoomKb": crowd.room_kb,
            "cpuWith100kVs10kStored": cpu[MANY_STORED] / cpu[FEW_STORED],
        }
        figures |= grid.measure(bench.folder) | nodes.measure(bench.folder)
    return {name: round(value, 2) for name, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./scripts/bench", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the CPU ratios and the start")
    parser.add_argument("--json", action="store_true", help="end with one line of JSON")
    parser.add_argument("--game", action="append", help="play this shipped game, in place of the mix")
    options = parser.parse_args()
    machine = f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}"
    print(f"{machine}, Python {platform.python_version()}", file=sys.stderr)
    # Not under /tmp, which is often held in memory, where a commit would cost nothing.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent, prefix=".run-") as folder:
        figures = measure(Bench(Path(folder), options.game or script.MIX), quick=options.quick)
    print(json.dumps(figures) if options.json else "\n".join(f"{k:<24} {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
