"""A lesson's results as CSV, a row for each team, written so that Excel shows text as it was typed."""

import re
import unicodedata
from typing import Literal

from twokeys.authoring.excel import csv_bytes, would_change
from twokeys.rules.clock import SECOND
from twokeys.rules.locks import LockProgress
from twokeys.rules.phrases import Phrase
from twokeys.teaching.lessons.api_models import GridView
from twokeys.teaching.lessons.report import solve_ms, team_result

Cell = str | float | None
DecimalMark = Literal["point", "comma"]

_TEAM_COLUMNS = ("team", "result", "solved", "seconds", "penalty", "hints", "mistakes", "rating")
_LOCK_COLUMNS = ("status", "seconds", "hints", "mistakes", "tried")
_AFTER_A_SEMICOLON = re.compile(r'(?<=;)(?=[\s"]*[=+\-@])')
"""Where Excel splits cells at semicolons, a formula could start here."""


def spreadsheet(board: GridView, excel: DecimalMark | None = None) -> bytes:
    """The file for programs has the same headings for every game.

    Excel reads numbers by its region's decimal mark.
    """
    mistakes = Phrase(f"csv_mistakes.{board.game.mistakes if excel else 'guesses'}").worded()
    mark = "," if excel == "comma" else "."
    rows = ([_written(cell, mark) for cell in row] for row in _rows(board, mistakes))
    return csv_bytes(rows, for_excel=excel is not None)


def _rows(board: GridView, mistakes: str) -> list[list[Cell]]:
    headings = [Phrase(f"csv_team.{name}", mistakes=mistakes.capitalize()) for name in _TEAM_COLUMNS]
    for lock in board.locks:
        headings += [Phrase(f"csv_lock.{name}", lock=lock.title, mistakes=mistakes) for name in _LOCK_COLUMNS]
    rows: list[list[Cell]] = [[heading.worded() for heading in headings]]
    for team in board.teams:
        did = team_result(team, board.now)
        row: list[Cell] = [did.name, did.result, did.solved, _seconds(did.time_ms), _seconds(did.penalty_ms)]
        row += [did.hints, did.wrong_count, did.rating]
        locks = {lock.id: lock for lock in team.locks}
        for name in board.locks:
            row += _lock_cells(locks.get(name.id) or LockProgress(id="", title="", status="unreached"))
        rows.append(row)
    return rows


def as_text(typed: str) -> str:
    """One line, with an apostrophe before anything that a spreadsheet would not leave as it is."""
    line = "".join(c for c in " ".join(typed.split()) if unicodedata.category(c) != "Cc").strip()
    line = _AFTER_A_SEMICOLON.sub("'", line)
    return f"'{line}" if would_change(line) else line


def _lock_cells(lock: LockProgress) -> list[Cell]:
    tried = " | ".join(" / ".join(guess.splitlines()) for guess in lock.wrong_guesses)
    status = Phrase(f"csv_status.{lock.status}").worded()
    return [status, _seconds(solve_ms(lock)), lock.hints, lock.wrong_count, tried]


def _seconds(ms: int | None) -> int | None:
    return None if ms is None else ms // SECOND


def _written(cell: Cell, decimal_mark: str) -> Cell:
    if isinstance(cell, str):
        return as_text(cell)
    return f"{round(cell, 2):g}".replace(".", decimal_mark) if isinstance(cell, float) else cell
