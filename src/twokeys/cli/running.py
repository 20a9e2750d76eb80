"""Runs an author's own Python or SQL solution on this computer, as a player's browser would run it."""

import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from twokeys.engines.stations import harness
from twokeys.engines.stations.challenges.base import Station
from twokeys.engines.stations.challenges.python import PythonStation
from twokeys.engines.stations.challenges.sql import SqlStation
from twokeys.engines.stations.values import Cell, Value

SQL_SECONDS = 5
_START_SECONDS = 5
"""Allowed for Python to start on a busy machine, on top of the station's time limit."""
_DRIVER = "import json, runpy, sys; print(runpy.run_path(sys.argv[1])['run'](*json.load(sys.stdin)))"


class RunFailed(Exception):
    pass


def run_solution(station: Station, code: str) -> Value:
    """What a player's browser would hand in."""
    if isinstance(station, PythonStation):
        return [run_python(code, typed, station.config.time_limit_seconds) for typed in station.inputs]
    if isinstance(station, SqlStation):
        return run_sql([station.config.tables, station.config.seed], code)
    raise RunFailed(f"A {station.type} station has no code to run.")


def run_python(code: str, typed: str, seconds: float) -> str:
    with tempfile.TemporaryDirectory() as folder:
        try:
            child = subprocess.run(
                [sys.executable, "-I", "-S", "-c", _DRIVER, str(Path(harness.__file__).resolve())],
                input=json.dumps([code, typed]).encode(),
                capture_output=True,
                timeout=seconds + _START_SECONDS,
                cwd=folder,
                check=False,
            )
            result = json.loads(child.stdout.splitlines()[-1])
        except subprocess.TimeoutExpired:
            raise RunFailed(f"The program was stopped at the limit of {seconds:g} seconds.") from None
        except (ValueError, IndexError):
            raise RunFailed("The program brought Python down with it.") from None
    if result["error"]:
        raise RunFailed(f"The program stopped with an error:\n{result['error']['text']}")
    if result["truncated"]:
        raise RunFailed(f"The program printed more than the limit of {harness.OUTPUT_LIMIT:,} characters.")
    return str(result["output"])


def run_sql(setup: list[str], query: str) -> list[list[Cell]]:
    """The rows of the last statement that has columns, even if there are none."""
    rows: list[list[Cell]] = []
    deadline = time.monotonic() + SQL_SECONDS
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        database.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
        stage = "The station's schema or seed"
        try:
            for script in setup:
                database.executescript(script)
            stage = "The query"
            for statement in _statements(query):
                if (cursor := database.execute(statement)).description:
                    rows = [[c.hex() if isinstance(c, bytes) else c for c in row] for row in cursor]
        except (sqlite3.Error, ValueError) as error:
            curly = (
                " SQL needs straight quotes in place of the curly ones." if set(query) & set("‘’“”") else ""
            )
            raise RunFailed(f"{stage} failed: {error}.{curly}") from None
    return rows


def _statements(script: str) -> list[str]:
    statements = [""]
    for piece in script.split(";"):
        statements[-1] += piece + ";"
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return statements
