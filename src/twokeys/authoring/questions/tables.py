"""Questions from rows and columns, whichever kind of file held them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from twokeys.authoring.questions import headings
from twokeys.authoring.questions.cells import EMPTY, Cell
from twokeys.authoring.questions.found import Column, ColumnRole, Found, Read, Skipped
from twokeys.authoring.questions.layout import Row, Table, filled_rows, find_table, guess_roles, is_header
from twokeys.authoring.questions.option_keys import by_words, unlabelled
from twokeys.authoring.questions.row_question import Parts
from twokeys.authoring.questions.table_limits import MOST_ROWS
from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import MOST_QUESTIONS
from twokeys.rules.refusal import Invalid

Lines = Sequence[tuple[int, Sequence[object]]]
"""Each row, after the number of its line."""
_SAMPLES = 3
_SHOWN = 120
_KINDS_BY_HEADING: dict[str | None, str] = {"step": "order", "pair": "match", "truth": "truefalse"}


def read_rows(rows: Sequence[Sequence[object]], roles: Sequence[ColumnRole] | None = None) -> Found:
    return read_sheets({"": list(enumerate(rows, 1))}, roles)


def read_sheets(sheets: Mapping[str, Lines], roles: Sequence[ColumnRole] | None = None) -> Found:
    """`roles` has one for each of the `columns` that were found without it."""
    found = Found()
    tables = _tables(sheets, found)
    if roles is not None and len(roles) != (count := sum(len(table.columns) for table in tables)):
        raise Invalid("bad_table.roles", given=len(roles), count=count)
    given = iter(roles or ())
    chosen: list[Mapping[int, ColumnRole | None]] = [
        guess_roles(table) if roles is None else {column: next(given) for column in table.columns}
        for table in tables
    ]
    for table, its_roles in zip(tables, chosen, strict=True):
        sheet = table.rows[0].sheet if len(tables) > 1 and table.rows else ""
        for column, words in table.columns.items():
            heading = ": ".join(filter(None, (sheet, words[:_SHOWN])))
            samples = [text[:_SHOWN] for text in table.filled(column)[:_SAMPLES]]
            found.columns.append(Column(heading, samples, its_roles[column]))
    if all(column.role for column in found.columns):
        for table, its_roles in zip(tables, chosen, strict=True):
            _Reader(table, its_roles).read_into(found)
    if len(found.questions) > MOST_QUESTIONS:
        raise Invalid("set_too_large.count", limit=MOST_QUESTIONS)
    return found


def _tables(sheets: Mapping[str, Lines], found: Found) -> list[Table]:
    """Sheets with the same headings make one table, so that their teacher is asked about it once."""
    filled = [rows for name, lines in sheets.items() if (rows := filled_rows(lines, name))]
    if sum(map(len, filled)) > MOST_ROWS:
        raise Invalid("set_too_large.count", limit=MOST_QUESTIONS)
    if len(filled) == 1:
        filled = [[Row(row.line, row.cells) for row in filled[0]]]
    each = [find_table(rows) for rows in filled]
    any_header = any(table.header for table in each)
    tables: dict[object, Table] = {}
    for table in each:
        if any_header and not table.header:
            first = (table.above + table.rows)[0]
            found.skipped.append(_skipped(first, Phrase("row_skipped.sheet")))
            continue
        if (same := tables.setdefault(tuple(table.columns.items()), table)) is not table:
            same.rows += table.rows
            same.overlong += table.overlong
        for row in table.above:
            if len(row.words) > 1 or row.words[0].endswith("?"):
                reason = "row_skipped.above" if table.header else "row_skipped.no_answer"
                found.skipped.append(_skipped(row, Phrase(reason)))
            elif not found.title and not table.is_kahoot:
                found.title = " ".join(row.words[0].split())[:_SHOWN]
    return list(tables.values())


class _Reader:
    def __init__(self, table: Table, roles: Mapping[int, ColumnRole | None]) -> None:
        self.table = table
        self.columns: dict[str | None, list[int]] = defaultdict(list)
        self.meanings = {column: headings.heading(words) for column, words in table.columns.items()}
        for column, role in roles.items():
            self.columns["also" if (role, self.meanings[column]) == ("right", "also") else role].append(
                column
            )
        if not self.columns["right"] and not self.columns["rightOption"]:
            self.columns["right"] = self.columns.pop("also", [])
        self.used = [column for column, role in roles.items() if role not in ("ignore", "kind")]
        named = [(self._options(row), key) for row in table.rows for key in self._cells(row, "right")]
        offered = [bool(by_words(key, options)) for options, key in named if any(options)]
        self.listed = 2 * sum(offered) >= len(offered)
        answers = {key.text.upper() for _, key in named}
        self.only_t_and_f = answers == {"T", "F"} and not self.columns["wrong"]
        keys = [(self._options(row), key) for row in table.rows for key in self._cells(row, "rightOption")]
        self.counts_from_0 = any(
            key.text == "0" and any(options) and not by_words(key, options) for options, key in keys
        )

    def read_into(self, found: Found) -> None:
        skipped = [_skipped(row, Phrase("row_skipped.overlong")) for row in self.table.overlong]
        for row in self.table.rows:
            if not any(row[column] for column in self.used):
                continue
            prompt = "\n".join(cell.text for cell in self._cells(row, "prompt"))
            try:
                parts = self._parts(row, prompt)
                question = parts.question()
            except Invalid as reason:
                skipped.append(_skipped(row, reason.phrase, prompt))
            else:
                found.questions.append(Read(row.line, question, self._doubt(row) or parts.doubt))
        found.skipped += skipped if any(row.sheet for row in self.table.rows) else _by_line(skipped)

    def _parts(self, row: Row, prompt: str) -> Parts:
        parts = Parts(
            prompt,
            explanation="\n".join(cell.text for cell in self._cells(row, "explanation")),
            kind=self._kind(row),
            also=self._cells(row, "also"),
            wrong=self._cells(row, "wrong"),
            tolerance=next(iter(self._cells(row, "tolerance")), EMPTY),
            # Kahoot takes any one of the answers that are marked as correct.
            any_will_do=self.table.is_kahoot,
        )
        options, keys, words = self._options(row), self._cells(row, "rightOption"), self._cells(row, "right")
        if not any(options):
            parts.right += words
            parts.take_as_answers(keys)
        elif parts.kind in ("text", "match", "order") and not keys and not words:
            parts.right += filter(None, options)
        else:
            if self.counts_from_0 and any(key.text[0].isdigit() for key in keys):
                raise Invalid("row_skipped.counts_from_0")
            parts.pick(options, keys, words, self.listed)
            if parts.kind in (None, "choice") and not parts.wrong and len(parts.right) > 1:
                parts.kind, parts.doubt = "multi", Phrase("cell_doubt.all_right")
        return parts

    def _kind(self, row: Row) -> str | None:
        named = [headings.kind(cell.text) for cell in self._cells(row, "kind")]
        named += [_KINDS_BY_HEADING.get(self.meanings[at]) for at in self.columns["right"] if row[at]]
        return next(filter(None, named), "truefalse" if self.only_t_and_f else None)

    def _doubt(self, row: Row) -> Phrase | None:
        doubts = [row[column].doubt for column in self.used]
        for cell in self._cells(row, "kind"):
            if not headings.kind(cell.text):
                doubts.append(Phrase("cell_doubt.kind", text=cell.text))
        is_first = not self.table.header and row is self.table.rows[0]
        if (is_first and self._stands_out(row)) or (
            all(map(headings.heading, row.words)) and is_header(row.words)
        ):
            doubts.append(Phrase("cell_doubt.headings"))
        return next(filter(None, doubts), None)

    def _stands_out(self, first: Row) -> bool:
        """As "Event" and "Year" do, above events and years."""
        rest = self.table.rows[1:]
        return len(rest) > 1 and any(
            first[column] and not _is_data(first[column]) and all(_is_data(row[column]) for row in rest)
            for column in self.used
        )

    def _cells(self, row: Row, role: str) -> list[Cell]:
        return [row[column] for column in self.columns[role] if row[column]]

    def _options(self, row: Row) -> Sequence[Cell]:
        return unlabelled([row[column] for column in self.columns["option"]])


def _is_data(cell: Cell) -> bool:
    return cell.text.endswith("?") or cell.text[:1].isdigit()


def _by_line(skipped: list[Skipped]) -> list[Skipped]:
    return sorted(skipped, key=lambda each: each.line)


def _skipped(row: Row, reason: Phrase, prompt: str = "") -> Skipped:
    if row.sheet:
        reason = Phrase("row_skipped.on_sheet", sheet=row.sheet, reason=reason)
    return Skipped(row.line, reason, (prompt or " ".join(row.words))[:_SHOWN])
