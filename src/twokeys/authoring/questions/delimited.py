"""Tables as text: CSV, cells pasted from a spreadsheet, and Quizlet's export."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from twokeys.authoring.excel import csv_bytes
from twokeys.authoring.questions.cells import ARROW, write_cell
from twokeys.authoring.questions.found import ColumnRole, Found
from twokeys.authoring.questions.layout import HEADER_WITHIN, is_header
from twokeys.authoring.questions.table_limits import MOST_CELLS
from twokeys.authoring.questions.tables import read_sheets
from twokeys.rules.questions import Choice, Match, Multi, Number, Question
from twokeys.rules.refusal import Invalid

_SEPARATORS = ("\t", ";", ",", "|", " - ", " – ", " = ")
"""The least likely to be a part of a cell's text come first, and then those that are seldom chosen."""
_SAMPLE = 100_000
_LINE_END = re.compile(r"\r\n?")
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)


def read(text: str, roles: Sequence[ColumnRole] | None = None) -> Found:
    text = _LINE_END.sub("\n", text.lstrip("\ufeff")).rstrip()
    if text.startswith("```") and text.endswith("\n```"):
        text = text[text.index("\n") : -3]
    if named := _NAMED_SEPARATOR.match(text):
        text, separator = text[named.end() :], named[1]
    else:
        text = _cards_on_lines(text)
        separator = max(_SEPARATORS, key=lambda each: _fit(text[:_SAMPLE], each))
    # Excel writes every row that was ever formatted, as separators alone.
    return read_sheets({"": list(_rows(text.rstrip(f"{separator[0]}\n"), separator))}, roles)


def write(questions: Sequence[Question]) -> bytes:
    rights, wrongs = [_right(each) for each in questions], [_wrong(each) for each in questions]
    most_right, most_wrong = (max(map(len, lists), default=0) for lists in (rights, wrongs))
    header = ["Kind", "Question", *_numbered("Right", most_right), *_numbered("Wrong", most_wrong)]
    rows = [[*header, "Tolerance", "Explanation"]]
    for question, right, wrong in zip(questions, rights, wrongs, strict=True):
        tolerance = question.tolerance if isinstance(question, Number) else 0
        row = [question.kind, write_cell(question.prompt), *_padded(right, most_right)]
        row += [
            *_padded(wrong, most_wrong),
            write_cell(str(tolerance).removesuffix(".0")) if tolerance else "",
        ]
        rows.append([*row, write_cell(question.explanation)])
    # Quoted, since a program that also splits at semicolons could find a formula after one.
    return csv_bytes(rows, for_excel=True, quote_all=True)


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The csv module would drop the quotes of `"Hamlet" is by?`, and run on to the end after a lone one.

    Pasted text has both, so here a cell is quoted only if its closing quote ends it.
    """
    between = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *|([^\n]*?))({between}|\n|\Z)')
    row: list[str] = []
    first = line = 1
    for count, found in enumerate(cell.finditer(text)):
        if count > MOST_CELLS:
            raise Invalid("set_too_large.cells", limit=MOST_CELLS)
        quoted, plain, end = found.groups()
        row.append(plain if quoted is None else quoted.replace('""', '"'))
        line += found[0].count("\n")
        if end != separator:
            yield first, row
            row, first = [], line
        if not end:
            return


def _fit(sample: str, separator: str) -> tuple[bool, bool, int]:
    rows = [row for _, row in islice(_rows(sample, separator), 4 * HEADER_WITHIN) if row != [""]]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    has_header = any(is_header([cell.strip() for cell in row]) for row in rows[:HEADER_WITHIN])
    mostly_tabs = separator == "\t" and 2 * widths.total() >= len(rows)
    return has_header, mostly_tabs, widths.total() + max(widths.values(), default=0)


def _cards_on_lines(text: str) -> str:
    """Quizlet can put a semicolon between cards, where it would put a new line."""
    if "\n" in text or not 2 <= text.count(";") <= MOST_CELLS:
        return text
    cards = text.rstrip(";").split(";")
    return "\n".join(cards) if any(all(mark in card for card in cards) for mark in "\t,") else text


def _right(question: Question) -> list[str]:
    if isinstance(question, Match):
        return [f" {ARROW} ".join(write_cell(half, in_pair=True) for half in pair) for pair in question.right]
    return [write_cell(text) for text in question.right]


def _wrong(question: Question) -> list[str]:
    return (
        [write_cell(text) for text in question.wrong] if isinstance(question, Choice | Multi | Match) else []
    )


def _numbered(heading: str, count: int) -> list[str]:
    return [f"{heading} {number}" for number in range(1, max(count, 1) + 1)]


def _padded(cells: list[str], count: int) -> list[str]:
    return cells + [""] * (max(count, 1) - len(cells))
