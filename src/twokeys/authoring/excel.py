"""Writing CSV that Excel opens as it was meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

_MONTHS = "january february march april may june july august september sept october november december"
_MONTH = "|".join(dict.fromkeys(name[:length] for name in _MONTHS.split() for length in (None, 3)))
_NOT_READ_AS_TEXT = re.compile(
    rf"[=+\-@#].*|true|false|(?=.*\d)(?:[\d\s.,:/%$£€()+\-]|(?<=\d)e(?=[+\-]?\d)|{_MONTH}|[ap]m\b)+",
    re.IGNORECASE,
)
"""Formulas, and what Excel would turn into a number or a date, such as 0042, 1E5, 7/3 and May 4."""


def would_change(text: str) -> bool:
    """Whether a spreadsheet would take this for anything but text."""
    return bool(_NOT_READ_AS_TEXT.fullmatch(" ".join(unicodedata.normalize("NFKC", text).split())))


def csv_bytes(rows: Iterable[Iterable[object]], *, for_excel: bool, quote_all: bool = False) -> bytes:
    """For programs, UTF-8 with commas.

    Excel splits such a file only at its own region's separator, and a `sep=` line makes it ignore the UTF-8
    mark. It splits UTF-16 at tabs in every region.
    """
    text = io.StringIO()
    dialect = "excel-tab" if for_excel else "excel"
    csv.writer(text, dialect, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL).writerows(rows)
    # Without the mark, Excel garbles ŷ.
    return ("\ufeff" + text.getvalue()).encode("utf-16-le" if for_excel else "utf-8", errors="replace")
