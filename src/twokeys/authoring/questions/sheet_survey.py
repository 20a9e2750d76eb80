"""A look through a workbook's XML before calamine reads it.

calamine lays a sheet out whole, and copies each repeated cell, so a small file can ask for any amount of
memory. It also leaves out how numbers are shown.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from twokeys.authoring.questions.intake import MOST_BYTES
from twokeys.authoring.questions.number_formats import BUILT_IN, shown
from twokeys.authoring.questions.table_limits import MOST_CELLS
from twokeys.content.parsing.text import MIB
from twokeys.rules.refusal import Invalid

Place = tuple[int, int]
"""A row and a column, from 0."""
_ADDRESS = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,8})")
_SHOWN_TYPES = ("float", "percentage", "currency")


@dataclass
class Survey:
    numbers: dict[str, dict[Place, str]] = field(default_factory=dict)
    """For each sheet that was looked through, its numbers as they are shown."""
    cells: int = 0
    characters: int = 0
    _height: int = 0
    _width: int = 0

    def start_sheet(self, name: str) -> dict[Place, str]:
        if name in self.numbers:
            raise ValueError(name)
        self._height = self._width = 0
        return self.numbers.setdefault(name, {})

    def count(self, sheet: str, place: Place, characters: int) -> None:
        height, width = max(self._height, place[0] + 1), max(self._width, place[1] + 1)
        self.cells += height * width - self._height * self._width
        self._height, self._width = height, width
        if self.cells > MOST_CELLS:
            raise Invalid("set_too_large.far_cell", sheet=sheet, cell=_address(place), limit=MOST_CELLS)
        self.characters += characters
        if self.characters > MOST_BYTES:
            raise Invalid("set_too_large.unpacked", limit=MOST_BYTES // MIB)


def survey_xlsx(files: Mapping[str, bytes]) -> Survey:
    survey = Survey()
    files = {name.lower(): data for name, data in files.items()}
    strings = fromstring(files.get("xl/sharedstrings.xml", b"<none/>"), forbid_dtd=True)
    lengths = [sum(map(len, each.itertext())) for each in _named(strings, "si")]
    formats = _formats(fromstring(files.get("xl/styles.xml", b"<none/>"), forbid_dtd=True))
    links = _named(fromstring(files["xl/_rels/workbook.xml.rels"], forbid_dtd=True), "Relationship")
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    for sheet in _named(fromstring(files["xl/workbook.xml"], forbid_dtd=True), "sheet"):
        if sheet.get("state", "visible") != "visible":
            continue
        name, target = sheet.attrib["name"], targets[_attribute(sheet, "id")].lower().lstrip("/")
        numbers = survey.start_sheet(name)
        path = target if target.startswith("xl/") else posixpath.normpath(f"xl/{target}")
        for place, cell in _xlsx_cells(fromstring(files.pop(path), forbid_dtd=True)):
            text = "".join(cell.itertext()).strip()
            value = next((each.text or "" for each in _named(cell, "v")), "")
            survey.count(name, place, lengths[int(value)] if value and cell.get("t") == "s" else len(text))
            if value and cell.get("t", "n") == "n" and (code := formats.get(cell.get("s", "0"))):
                numbers[place] = shown(float(value), code)
    return survey


def survey_ods(content: bytes) -> Survey:
    survey = Survey()
    for sheet in _named(fromstring(content, forbid_dtd=True), "table"):
        name = _attribute(sheet, "name")
        numbers, top = survey.start_sheet(name), 0
        for row in _named(sheet, "table-row"):
            down, left = _repeats(row, "number-rows-repeated"), 0
            for cell in row:
                across = _repeats(cell, "number-columns-repeated")
                if kind := _attribute(cell, "value-type") or "".join(cell.itertext()).strip():
                    text = "".join(
                        word for line in cell if _local(line.tag) == "p" for word in line.itertext()
                    )
                    size = len(text) + len(_attribute(cell, "string-value"))
                    size += sum(_repeats(spaces, "c") for spaces in _named(cell, "s"))
                    survey.count(name, (top + down - 1, left + across - 1), size * down * across)
                    if kind in _SHOWN_TYPES and text.strip("#"):
                        numbers |= {(top + y, left + x): text for y in range(down) for x in range(across)}
                left += across
            top += down
    return survey


def _xlsx_cells(sheet: Element) -> Iterator[tuple[Place, Element]]:
    """Those that hold something. A row or a cell with no address follows the one before."""
    line = 0
    for row in _named(sheet, "row"):
        line, column = int(row.get("r", line + 1)), 0
        for cell in row:
            at, column = line, column + 1
            if address := cell.get("r"):
                if not (found := _ADDRESS.fullmatch(address.upper())):
                    raise ValueError(address)
                at = int(found[2])
                column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(found[1][::-1]))
            if len(cell):
                yield (at - 1, column - 1), cell


def _formats(styles: Element) -> dict[str, str | None]:
    codes = BUILT_IN | {
        int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in _named(styles, "numFmt")
    }
    cells = [style for group in _named(styles, "cellXfs") for style in group]
    return {str(index): codes.get(int(style.get("numFmtId", 0))) for index, style in enumerate(cells)}


def _named(parent: Element, name: str) -> Iterator[Element]:
    return (each for each in parent.iter() if _local(each.tag) == name)


def _attribute(element: Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if _local(key) == name), "")


def _repeats(element: Element, name: str) -> int:
    return max(1, int(_attribute(element, name) or 1))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _address(place: Place) -> str:
    letters, column = "", place[1] + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{place[0] + 1}"
