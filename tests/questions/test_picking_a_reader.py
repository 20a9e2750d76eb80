import pytest

from twokeys.authoring.questions import delimited
from twokeys.authoring.questions.reading import read_questions
from twokeys.rules.questions import Choice
from twokeys.rules.refusal import Invalid

PROMPT = "Où est né Molière, l'auteur célèbre de la comédie française ?"
FORMATS = {
    "gift": f"{PROMPT} {{=Paris ~Orléans}}\n\n",
    "aiken": f"{PROMPT}\nA. Paris\nB. Orléans\nANSWER: A\n\n",
    "xml": f'<question type="multichoice"><questiontext><text>{PROMPT}</text></questiontext>'
    '<answer fraction="100"><text>Paris</text></answer><answer><text>Orléans</text></answer></question>\n',
    "tsv": f"Question\tRight answer\tWrong answer\n{PROMPT}\tParis\tOrléans\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", FORMATS)
def test_a_format_is_known_by_its_ending_or_its_content_in_any_encoding(ending, encoding):
    data = FORMATS[ending].replace("\n", "\r\n").encode(encoding)
    for name in (f"Quiz.{ending.upper()}", "quiz.txt", ""):
        [read] = read_questions(name, data).questions
        assert read.question == Choice(prompt=PROMPT, right=["Paris"], wrong=["Orléans"])


def test_a_pasted_table_with_braces_in_a_cell_is_still_a_table():
    found = read_questions("", b"Question\tAnswer\nAn empty dictionary?\t{}\nA tuple's type?\ttuple\n")
    assert [read.question.right for read in found.questions] == [["{}"], ["tuple"]]


def test_an_exported_table_is_a_table_though_its_cells_look_like_other_formats():
    original = [Choice(prompt="Is this Aiken?\nA. x\nB. y\nANSWER: A", right=["{=yes}"], wrong=["{T}"])]
    assert [read.question for read in read_questions("", delimited.write(original)).questions] == original


@pytest.mark.parametrize("ending", ["gift", "aiken", "xml"])
def test_a_set_holds_2000_questions_and_no_more(ending):
    one = FORMATS[ending].encode()
    assert len(read_questions("", one * 2000).questions) == 2000
    with pytest.raises(Invalid, match="limit of 2,000 questions"):
        read_questions("", one * 2001)


def test_a_file_holds_10_mib_and_no_more():
    full = b"Q {T}\n\n// ".ljust(10 * 1024 * 1024, b"x")
    assert len(read_questions("a.gift", full).questions) == 1
    with pytest.raises(Invalid, match="limit of 10 MiB"):
        read_questions("a.gift", full + b"x")


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("quiz.docx", b"PK\x03\x04", "word processor's document.*Paste the questions"),
        ("quiz.gift", b"Fine {T}\n\n" * 50 + b"Not\x07 {T}", "Line 101: .* control character"),
        ("quiz.gift", b"Words.\n\n" * 2001, "limit of 2,000 questions could not be read"),
    ],
    ids=["document", "control", "prose"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, data, words):
    with pytest.raises(Invalid, match=words):
        read_questions(name, data)
