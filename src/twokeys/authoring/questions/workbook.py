"""Tables in a spreadsheet's own file: XLSX or ODS."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from twokeys.authoring.questions.found import ColumnRole, Found
from twokeys.authoring.questions.intake import MOST_BYTES, check_size
from twokeys.authoring.questions.sheet_survey import Survey, survey_ods, survey_xlsx
from twokeys.authoring.questions.tables import Lines, read_sheets
from twokeys.authoring.zips import zipped
from twokeys.content.parsing.text import MIB
from twokeys.rules.refusal import Invalid

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
"""An XLS file cannot be measured before it is read. An XLSX file with a password starts like this too."""
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    OSError,
    LookupError,
    ValueError,
)


def read(data: bytes, roles: Sequence[ColumnRole] | None = None) -> Found:
    check_size(data)
    if data.startswith(_OLD_OFFICE):
        raise Invalid("bad_table.password" if _ENCRYPTED in data else "bad_table.xls")
    try:
        sheets = _zipped_sheets(data)
    except (*_DAMAGE, RuntimeError):
        raise Invalid("bad_table.damaged") from None
    return read_sheets(sheets, roles)


def _zipped_sheets(data: bytes) -> dict[str, Lines]:
    files = _unpacked(data)
    if b"encryption-data" in files.get("META-INF/manifest.xml", b""):
        raise Invalid("bad_table.password")
    if "xl/workbook.xml" in files:
        survey = survey_xlsx(files)
        kept = [name for name in files if name.endswith((".xml", ".rels")) and name != "content.xml"]
    elif b"spreadsheet" in files.get("mimetype", b""):
        survey = survey_ods(files["content.xml"])
        kept = ["mimetype", "content.xml", "META-INF/manifest.xml"]
    else:
        raise Invalid("bad_table.not_a_workbook")
    # Packed again, so that calamine sees only what was measured.
    return _sheets(zipped({name: files[name] for name in kept}), survey)


def _unpacked(data: bytes) -> dict[str, bytes]:
    files = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
            raise Invalid("set_too_large.unpacked", limit=MOST_BYTES // MIB)
        for member in archive.infolist():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Invalid("bad_table.not_a_workbook")
            with archive.open(member) as file:
                # With no size, all of it is inflated before its stated size is looked at.
                files[member.filename.replace("\\", "/")] = file.read(member.file_size)
    return files


def _sheets(data: bytes, survey: Survey) -> dict[str, Lines]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, Lines] = {}
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            numbers = survey.numbers[sheet.name]
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            sheets[sheet.name] = [
                (y + 1, [numbers.get((y, x), v) if type(v) in (int, float) else v for x, v in enumerate(row)])
                for y, row in enumerate(rows)
            ]
    return sheets
