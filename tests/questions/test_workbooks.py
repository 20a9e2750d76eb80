"""Teachers' tables, in spreadsheets' own files."""

import pytest

from tests.support.workbooks import Formatted, ods, xlsx, xlsx_files
from twokeys.authoring.questions import workbook
from twokeys.authoring.zips import zipped
from twokeys.rules.questions import Number, ShortText, TrueFalse
from twokeys.rules.refusal import Refusal

HEADER = ["Question", "Answer"]
every_format = pytest.mark.parametrize("saved", [xlsx, ods])


@every_format
def test_a_sheet_with_a_title_and_gaps(saved):
    rows = [[], ["", "Tŷ quiz"], [], ["", *HEADER], [1, "Year?", 1066], [2], [3, "Ice is hot.", False]]
    found = workbook.read(saved({"Quiz": [*rows, [4, "Who?"]]}))
    assert [(each.line, each.question) for each in found.questions] == [
        (5, Number(prompt="Year?", right=("1066",))),
        (7, TrueFalse(prompt="Ice is hot.", right=("false",))),
    ]
    assert (found.title, [(each.line, each.text) for each in found.skipped]) == ("Tŷ quiz", [(8, "Who?")])


@every_format
def test_numbers_stay_as_they_were_shown(saved):
    cells = [
        Formatted(0.5, "0%", "50%"),
        Formatted(0.125, "0.0%", "12.5%"),
        Formatted(7, "000", "007"),
        Formatted(1000, "#,##0", "1,000"),
        Formatted(2.5, "[$£-809]#,##0.00;[Red]-0.00", "£2.50"),
        Formatted(3, '0" cm"', "3 cm"),
        Formatted(1.5, "# ?/?", "1 1/2"),
        Formatted(2.675, "0.00", "2.68"),
    ]
    found = workbook.read(saved({"Quiz": [HEADER, *(["What?", cell] for cell in cells)]}))
    assert [each.question.right[0] for each in found.questions] == [cell.shown for cell in cells]


@every_format
def test_a_date_made_out_of_a_half_is_flagged(saved):
    rows = [HEADER, ["Half?", Formatted(46054, "d-mmm", "1-Feb")], ["Half?", "1/2"]]
    date, half = workbook.read(saved({"Quiz": rows})).questions
    assert date.question.right == ["1 February 2026"]
    assert "such as 1/2" in date.doubt.worded()
    assert (half.question.right, half.doubt) == (["1/2"], None)


@every_format
def test_several_sheets(saved):
    sheets = {
        "Marks": [["Ann", 7], ["Bob", 9]],
        "One": [[*HEADER, "Mine"], ["ci", "dog", "x"]],
        "Empty": [],
        "Two": [[*HEADER, "Mine"], ["cath", "cat", "y"], ["buwch"]],
        "Three": [["Answer", "Question"], ["fish", "pysgodyn"]],
    }
    asked = workbook.read(saved(sheets))
    assert [(each.heading, each.samples) for each in asked.columns if not each.role] == [
        ("One: Mine", ["x", "y"])
    ]
    found = workbook.read(saved(sheets), [column.role or "ignore" for column in asked.columns])
    assert [each.question.right for each in found.questions] == [["dog"], ["cat"], ["fish"]]
    assert [(each.line, each.reason.values["sheet"]) for each in found.skipped] == [(1, "Marks"), (3, "Two")]


def test_a_hidden_sheet_is_left_out():
    data = xlsx({"Old": [HEADER, ["a", "b"]], "New": [HEADER, ["c", "d"]]}, hidden=["Old"])
    assert [each.question for each in workbook.read(data).questions] == [ShortText(prompt="c", right=["d"])]


@every_format
def test_one_far_off_cell_is_refused_by_its_address(saved):
    with pytest.raises(Refusal, match=r"“Quiz” reaches to cell XFD1048576.*250,000 cells"):
        workbook.read(saved({"Quiz": {(0, 0): "Question", (1_048_575, 16_383): "x"}}))


def test_size_is_counted_unpacked_and_with_repeats():
    long = "x" * 100_000
    bomb = zipped(xlsx_files({"Quiz": [HEADER]}) | {"xl/media/padding": bytes(11 * 2**20)})
    for data in (bomb, xlsx({"Quiz": [[long]] * 200}), ods({"Quiz": [[long]]}, repeat=200)):
        assert len(data) < 20_000
        with pytest.raises(Refusal, match="10 MiB"):
            workbook.read(data)


def test_entities_are_never_expanded():
    files = xlsx_files({"Quiz": [HEADER, ["Who?", "ENTITY"]]})
    strings = '<!DOCTYPE sst [<!ENTITY e "me">]>' + files["xl/sharedStrings.xml"].replace("ENTITY", "&e;")
    with pytest.raises(Refusal, match="damaged"):
        workbook.read(zipped(files | {"xl/sharedStrings.xml": strings}))


@every_format
def test_a_file_cut_short_is_refused(saved):
    data = saved({"Quiz": [HEADER, ["Who?", "Me"]]})
    for length in (4, 100, 600):
        with pytest.raises(Refusal, match="damaged"):
            workbook.read(data[:length])


def test_an_old_xls_file_and_one_with_a_password_are_told_what_to_do():
    start = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(512, b"\0")
    for stream, mend in (("Workbook", r"save it as \.xlsx or CSV"), ("EncryptedPackage", "password")):
        with pytest.raises(Refusal, match=mend):
            workbook.read(start + stream.encode("utf-16-le"))


def test_a_word_document_is_not_called_damaged():
    with pytest.raises(Refusal, match="not an XLSX"):
        workbook.read(zipped({"word/document.xml": "<document/>"}))
