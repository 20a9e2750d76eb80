"""Picks the reader for a file of questions, or for pasted text."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from twokeys.authoring.questions import aiken, delimited, gift, moodle_xml, workbook
from twokeys.authoring.questions.found import ColumnRole, Found
from twokeys.authoring.questions.intake import as_text, check_count, check_size
from twokeys.authoring.questions.layout import is_header

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".ods")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".ppt", ".pptx", ".odp")
_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BY_ENDING = {".gift": "gift", ".aiken": "aiken", ".xml": "xml", ".csv": "table", ".tsv": "table"}

_XML = re.compile(r"\s*+<(\?xml|!DOCTYPE\s++quiz|!--|quiz[\s>]|question\s++type)")
_GIFT_ANSWERS = re.compile(
    r"(?<!\\)\{\s*+(?:[=~#>]|(?:T|F|TRUE|FALSE)\s*+[#}]|\d*+:[A-Z_]++:)|^::.+::|^\$CATEGORY:|\{\}[ \t]*+$",
    re.MULTILINE | re.IGNORECASE,
)
_LONGEST_HEADER = 2000
_CELL_BREAK = re.compile(r"\S *+[\t,;]")


def read_questions(name: str, data: bytes, roles: Sequence[ColumnRole] | None = None) -> Found:
    """Pasted text has no `name`. `roles` are a table's columns, as its teacher has explained them."""
    check_size(data)
    ending = PurePosixPath(name).suffix.lower()
    if ending in _WORKBOOKS or (data.startswith(_PACKED) and ending not in _DOCUMENTS):
        found = workbook.read(data, roles)
    else:
        text = as_text(data)
        match _BY_ENDING.get(ending) or _format_of(text):
            case "xml":
                found = moodle_xml.read_text(text)
            case "gift":
                found = gift.read(text)
            case "aiken":
                found = aiken.read(text)
            case _:
                found = delimited.read(text, roles)
    check_count(found)
    return found


def _format_of(text: str) -> str:
    if _XML.match(text):
        return "xml"
    first_line = text[:_LONGEST_HEADER].partition("\n")[0]
    if "{" not in first_line and is_header(re.split("[\t,;]", first_line.replace('"', ""))):
        return "table"
    gift_marks, aiken_marks = len(_GIFT_ANSWERS.findall(text)), aiken.count_marks(text)
    if aiken_marks and aiken_marks >= gift_marks:
        return "aiken"
    lines = [line for line in text.split("\n", 200)[:200] if line.strip()]
    # A table about programming or sets may hold a few braces.
    in_cells = all(map(_CELL_BREAK.search, lines)) and gift_marks * 2 <= len(lines)
    return "gift" if gift_marks and not in_cells else "table"
