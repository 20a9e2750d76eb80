"""One cell's text, on its way in and on its way out."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from twokeys.authoring.excel import would_change
from twokeys.authoring.questions.plain_text import from_html, has_picture
from twokeys.rules.phrases import Phrase

ARROW = "→"
_UNWRITABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]|\A\s|\s\Z|_(?=x[0-9A-F]{4})")
_ESCAPE = re.compile(r"_x((?!D[89A-F])[0-9A-F]{4})_")
"""As in Excel's own files."""
_LONGEST = 50_000
"""Too long for any question, unless it holds a picture, and so not worth looking through."""
_WHOLE = re.compile(r"0|[1-9][0-9]{0,10}")
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|#{4,}")
_MONTH = (
    "(?:jan|feb|fév|mar|mär|mrz|mrt|apr|avr|abr|may|mai|mei|mag|jun|jul|jui|giu|lug|aug|aoû|ago|sep|set"
    "|oct|okt|ott|out|nov|dec|déc|dez|dic|ene|gen)[a-zé]?"
)
_LIKE_A_DATE = re.compile(
    rf"\d\d?-{_MONTH}(-\d\d)?|\d\d\. ?{_MONTH}|{_MONTH}-\d\d"
    r"|\d\d?([/.])\d\d?\2(20)?[23]\d|20[23]\d-\d\d-\d\d",
    re.IGNORECASE,
)
"""How spreadsheets show the date that they made of 1/2, and so how they save it in a CSV file."""


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    source: str = ""
    """As it stood in the table."""
    exact: bool = False
    """An apostrophe said to take it as it is."""
    doubt: Phrase | None = None

    def __bool__(self) -> bool:
        return bool(self.text)


EMPTY = Cell()


def read_cell(value: object) -> Cell:
    if isinstance(value, date | time | timedelta):
        text = _moment(value)
        return Cell(text, text, doubt=Phrase("cell_doubt.date", text=text))
    source = _text(value).strip()
    if not source:
        return EMPTY
    if len(source) > _LONGEST and "<img" not in source:
        return Cell(source[:_LONGEST], exact=True)
    if source.startswith("'") and _needs_apostrophe(source):
        return Cell(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), source[1:]), source, exact=True)
    if _LIKE_A_DATE.fullmatch(source):
        return Cell(source, source, doubt=Phrase("cell_doubt.date", text=source))
    if _ERROR.fullmatch(source):
        return Cell(source, source, doubt=Phrase("cell_doubt.error", text=source))
    if _is_html(source):
        if not (text := from_html(source)):
            return Cell(source, source, doubt=Phrase("cell_doubt.tags", text=source))
        return Cell(text, source, doubt=Phrase("check_question.picture") if has_picture(source) else None)
    return Cell(source, source)


def write_cell(text: str, *, in_pair: bool = False) -> str:
    """What `read_cell` reads as just this text, and a spreadsheet neither changes nor runs."""
    escaped = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    if in_pair:
        escaped = escaped.replace(ARROW, f"_x{ord(ARROW):04X}_")
    return f"'{escaped}" if _needs_apostrophe(escaped) else escaped


def decimal(number: float) -> str:
    """To the 15 figures that a spreadsheet keeps, with no exponent."""
    return f"{Decimal(f'{number:.15g}'):f}"


def _needs_apostrophe(written: str) -> bool:
    """The same with any number of apostrophes before it, so 'Tis keeps its own."""
    text = written.lstrip("'")
    if _WHOLE.fullmatch(text):
        return False
    changed_here = "|" in text or _ESCAPE.search(text) or _LIKE_A_DATE.fullmatch(text)
    return bool(changed_here) or _is_html(text) or _is_html(f"'{text}") or would_change(text)


def _is_html(text: str) -> bool:
    return ("<" in text or "&" in text) and from_html(text) != text.strip()


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return decimal(value)
    return "" if value is None else str(value).replace("\r\n", "\n")


def _moment(value: date | time | timedelta) -> str:
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(int(value.total_seconds()) // 60, 60))
    if isinstance(value, time):
        return f"{value.hour}:{value:%M:%S}" if value.second else f"{value.hour}:{value:%M}"
    day = f"{value.day} {value:%B} {value.year}"
    return f"{day} {_moment(value.time())}" if isinstance(value, datetime) and value.time() != time() else day
