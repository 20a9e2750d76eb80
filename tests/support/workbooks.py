"""The smallest XLSX and ODS files that hold some sheets."""

from dataclasses import dataclass
from xml.sax.saxutils import escape, quoteattr

from twokeys.authoring.zips import zipped

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@dataclass(frozen=True)
class Formatted:
    value: float
    code: str
    shown: str = ""
    """Only ODS keeps this."""


def placed(rows):
    """Rows as they are, or {(row, column): value} for a sheet with gaps."""
    if isinstance(rows, dict):
        return sorted(rows.items())
    return [((y, x), value) for y, row in enumerate(rows) for x, value in enumerate(row) if value != ""]


def xlsx_files(sheets, hidden=()):
    strings, codes, files, listed, links = {}, {"General": 0}, {}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        lines = {}
        for (y, x), value in placed(rows):
            if isinstance(value, str):
                rest = f't="s"><v>{strings.setdefault(value, len(strings))}'
            elif isinstance(value, Formatted):
                rest = f's="{codes.setdefault(value.code, len(codes))}"><v>{value.value}'
            else:
                rest = f't="b"><v>{value:d}' if isinstance(value, bool) else f"><v>{value}"
            column = "XFD" if x == 16383 else chr(65 + x)
            lines.setdefault(y + 1, []).append(f'<c r="{column}{y + 1}" {rest}</v></c>')
        data = "".join(f'<row r="{line}">{"".join(cells)}</row>' for line, cells in lines.items())
        files[f"xl/worksheets/sheet{number}.xml"] = (
            f"<worksheet {MAIN}><sheetData>{data}</sheetData></worksheet>"
        )
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        links += (
            f'<Relationship Id="r{number}" Type="{LINKS}/worksheet" Target="worksheets/sheet{number}.xml"/>'
        )
    formats = "".join(f'<numFmt numFmtId="{164 + at}" formatCode={quoteattr(c)}/>' for c, at in codes.items())
    styles = "".join(f'<xf numFmtId="{164 + at}"/>' for at in codes.values())
    styles = f"<numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs>"
    texts = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    book = f'<Relationship Id="r" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    return files | {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": f"<styleSheet {MAIN}>{styles}</styleSheet>",
        "xl/sharedStrings.xml": f"<sst {MAIN}>{texts}</sst>",
    }


def xlsx(sheets, hidden=()):
    return zipped(xlsx_files(sheets, hidden))


def ods(sheets, repeat=1):
    tables = ""
    for name, rows in sheets.items():
        lines, body, top = {}, "", 0
        for (y, x), value in placed(rows):
            lines.setdefault(y, {})[x] = value
        for y, cells in lines.items():
            body += _ods_row(_ods_gap(1024), y - top) + _ods_row(_ods_cells(cells), repeat)
            top = y + 1
        # LibreOffice fills a formatted sheet out to its end.
        tables += (
            f'<table:table table:name="{name}">{body}{_ods_row(_ods_gap(1024), 1_000_000)}</table:table>'
        )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def _ods_row(cells, count):
    return f'<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>' if count else ""


def _ods_gap(count):
    return f'<table:table-cell table:number-columns-repeated="{count}"/>' if count else ""


def _ods_cells(cells):
    written, left = "", 0
    for x, value in cells.items():
        if isinstance(value, str):
            kind, text = '"string"', escape(value)
        elif isinstance(value, bool):
            kind, text = f'"boolean" office:boolean-value="{str(value).lower()}"', value
        elif isinstance(value, Formatted) and "mm" in value.code:
            kind, text = '"date" office:date-value="2026-02-01"', value.shown
        else:
            number, text = (value.value, value.shown) if isinstance(value, Formatted) else (value, value)
            kind = f'"float" office:value="{number}"'
        written += _ods_gap(x - left)
        written += f"<table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"
        left = x + 1
    return written
