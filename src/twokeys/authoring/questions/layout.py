"""Where a table's headings are, and what each column is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from twokeys.authoring.questions.cells import EMPTY, Cell, read_cell
from twokeys.authoring.questions.found import ColumnRole
from twokeys.authoring.questions.headings import Heading, heading, is_language
from twokeys.authoring.questions.option_keys import by_place, by_words, unlabelled
from twokeys.authoring.questions.table_limits import MOST_COLUMNS, MOST_ROWS
from twokeys.rules.questions import MOST_QUESTIONS
from twokeys.rules.refusal import Invalid

HEADER_WITHIN = 30
_ENOUGH_ROWS = 3
"""To show what the rest of a column means."""
_ROW_NUMBER = re.compile(r"(?:q|question)? ?(\d{1,5})[.):]?", re.IGNORECASE)
_ROLES: dict[Heading | None, ColumnRole] = {
    "prompt": "prompt",
    "answer": "right",
    "correct": "right",
    "place": "rightOption",
    "also": "right",
    "step": "right",
    "pair": "right",
    "truth": "right",
    "wrong": "wrong",
    "option": "option",
    "kind": "kind",
    "tolerance": "tolerance",
    "explanation": "explanation",
    "ignore": "ignore",
}


@dataclass
class Row:
    line: int
    cells: list[Cell]
    sheet: str = ""

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY

    @property
    def words(self) -> list[str]:
        return [cell.text for cell in self.cells if cell]


@dataclass
class Table:
    header: Row | None
    rows: list[Row]
    above: list[Row]
    overlong: list[Row] = field(default_factory=list)
    """With more cells than the header, as when a comma in a question has no quotes around it."""
    columns: dict[int, str] = field(default_factory=dict)
    """The heading, if any, of each column that is not empty."""

    def filled(self, column: int) -> list[str]:
        return [row[column].text for row in self.rows if row[column]]

    @property
    def is_kahoot(self) -> bool:
        return any("choose at least one" in words for words in self.columns.values())


def find_table(rows: Sequence[Row]) -> Table:
    wide = [at for at, row in enumerate(rows[:HEADER_WITHIN]) if len(row.words) > 1]
    at = next(
        (at for at in wide if is_header(rows[at].words) and (at == wide[0] or not _is_card(rows[at]))), None
    )
    if at is None and wide and _heads(rows[wide[0]], rows[wide[0] + 1 :]):
        at = wide[0]
    if at is None:
        start = wide[0] if wide else 0
        table = Table(None, list(rows[start:]), list(rows[:start]))
    else:
        header, words = rows[at], rows[at].words
        table = Table(header, [row for row in rows[at + 1 :] if row.words != words], list(rows[:at]))
        overlong = [row for row in table.rows if any(row.cells[len(header.cells) :])]
        if 2 * len(overlong) <= len(table.rows):
            table.overlong = overlong
            table.rows = [row for row in table.rows if not any(row.cells[len(header.cells) :])]
    head = table.header or Row(0, [])
    used = {column for row in (head, *table.rows) for column, cell in enumerate(row.cells) if cell}
    if len(used) > MOST_COLUMNS:
        raise Invalid("set_too_large.columns", limit=MOST_COLUMNS)
    table.columns = {column: head[column].text for column in sorted(used)}
    return table


def filled_rows(numbered: Sequence[tuple[int, Sequence[object]]], sheet: str) -> list[Row]:
    """Without those that are empty, or hold only their own number."""
    rows = []
    for line, values in numbered:
        row = Row(line, [read_cell(value) for value in values], sheet)
        if len(words := row.words) > 1 or (words and not _ROW_NUMBER.fullmatch(words[0])):
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise Invalid("set_too_large.count", limit=MOST_QUESTIONS)
    return rows


def is_header(words: Sequence[str]) -> bool:
    meanings = {heading(word) for word in words[:MOST_COLUMNS] if not word.isdigit()}
    return "prompt" in meanings and bool(meanings - {"prompt", "ignore", "kind", None})


def _is_card(row: Row) -> bool:
    """Part of the way down a list of words, "word" and "meaning" are two more of them."""
    return len(row.words) == 2 and all(word.islower() for word in row.words) and "question" not in row.words


def _heads(first: Row, rest: Sequence[Row]) -> bool:
    """Whether the first row is a header, though not all its words are known."""
    meanings = {heading(word) for word in first.words if len(word) > 2}
    if meanings & {"prompt", "answer"} and len(first.words) > 2:
        return True
    if meanings & {"option", "wrong", "numbered answer"} and meanings & {"correct", "place"}:
        return True
    named = {word.casefold() for word in first.words} & {"question", "questions", "answer", "answers"}
    if named or sum(map(is_language, first.words)) > 1:
        return True
    letters = "".join(word for word in first.words if len(word) == 1).upper()
    return "ABC" in letters and "correct" in meanings


def guess_roles(table: Table) -> dict[int, ColumnRole | None]:
    roles = _from_headings(table) if table.header else _from_cells(table)
    unknown = [column for column, role in roles.items() if role is None]
    if "prompt" not in roles.values() and len(unknown) == 1 and not _counts(table.filled(unknown[0])):
        roles[unknown[0]] = "prompt"
    options = [column for column, role in roles.items() if role == "option"]
    for column, role in roles.items():
        if options and role == "right" and heading(table.columns[column]) != "also":
            roles[column] = _key_role(table, column, options)
    return roles


def _from_headings(table: Table) -> dict[int, ColumnRole | None]:
    meanings = {column: heading(words) for column, words in table.columns.items()}
    lettered = [column for column, meaning in meanings.items() if meaning == "option"]
    if len(lettered) == 1 and table.columns[lettered[0]].upper() == "A":
        meanings[lettered[0]] = "answer"
    has_key = bool({"answer", "correct", "place"} & set(meanings.values()))
    roles: dict[int, ColumnRole | None] = {}
    for column, meaning in meanings.items():
        role = "option" if meaning == "numbered answer" and has_key else _ROLES.get(meaning)
        numbers_rows = column == min(meanings) and len(meanings) > 2 and _counts(table.filled(column))
        if (role is None and not table.filled(column)) or (numbers_rows and _may_number(meaning, meanings)):
            role = "ignore"
        roles[column] = None if role == "prompt" and "prompt" in roles.values() else role
    languages = [column for column, words in table.columns.items() if is_language(words)]
    if len(languages) == 2 and "prompt" not in roles.values():
        roles[languages[0]], roles[languages[1]] = "prompt", "right"
    # "Answer" beside "Correct" may be a pupil's answer, and its mark.
    if {"answer", "correct"} <= set(meanings.values()):
        roles |= {column: None for column, meaning in meanings.items() if meaning in ("answer", "correct")}
    if not has_key and not {"right", None} & set(roles.values()):
        roles |= {column: None for column, role in roles.items() if role == "option"}
    return roles


def _may_number(meaning: Heading | None, meanings: dict[int, Heading | None]) -> bool:
    prompts = list(meanings.values()).count("prompt")
    return (meaning is None and prompts > 0) or (meaning == "prompt" and prompts > 1)


def _from_cells(table: Table) -> dict[int, ColumnRole | None]:
    roles: dict[int, ColumnRole | None] = dict.fromkeys(table.columns)
    columns = list(roles)
    if len(columns) > 2 and _counts(table.filled(columns[0])):
        roles[columns.pop(0)] = "ignore"
    if columns:
        roles[columns.pop(0)] = "prompt"
    if len(columns) == 1:
        roles[columns[0]] = "right"
    elif len(columns) > 2:
        *options, key = columns
        keyed = [(row[key], [row[column] for column in options]) for row in table.rows if row[key]]
        lettered = all(cell.text[0].isalpha() and by_place(cell, among) for cell, among in keyed)
        repeated = all(by_words(cell, among) for cell, among in keyed)
        if len(keyed) > 1 and (lettered or repeated):
            roles |= dict.fromkeys(options, "option")
            roles[key] = "right"
    return roles


def _counts(cells: Sequence[str]) -> bool:
    numbers = [int(found[1]) for cell in cells if (found := _ROW_NUMBER.fullmatch(cell))]
    if not numbers or len(numbers) < len(cells):
        return False
    return numbers[0] <= 1 or (len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(numbers)))


def _key_role(table: Table, key: int, options: Sequence[int]) -> ColumnRole | None:
    """Nothing if "2" could be an option's number or its words, and the other rows do not settle which."""
    if table.is_kahoot:
        return "rightOption"
    if table.columns[options[0]].upper().endswith(("2", " B")):
        return None  # Its first option may be under "Correct answer".
    placed = worded = both = torn = keyed = 0
    for row in table.rows:
        among = unlabelled([row[column] for column in options])
        places, words = by_place(row[key], among), by_words(row[key], among)
        keyed += bool(row[key]) and any(among)
        placed += bool(places) and not words
        worded += bool(words) and not places
        both += bool(places and words)
        torn += bool(places and words) and places != words
    if not torn:
        return "rightOption" if 2 * (placed + worded + both) >= keyed else None
    if min(placed, worded) == 0 and max(placed, worded) >= _ENOUGH_ROWS:
        return "rightOption" if placed else "right"
    return None
