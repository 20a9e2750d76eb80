"""A set comes back from its CSV file as it was, and a spreadsheet leaves the file's cells alone."""

import csv
import io
from random import Random

import pytest

from twokeys.authoring.questions import delimited
from twokeys.content.parsing.text import decode
from twokeys.rules.questions import Choice, Match, Multi, Number, Order, ShortText, TrueFalse

PIECES = [
    *"'\"=+-@#|;,:→±<>&_%()\\ \t\n\r\0\x1a\x85\xa0\u2028\ufeff\uffff＝ŷ中😀AB012",
    *["->", " = ", "=1+1", "<b>x</b>", "<br>", "&amp;", "_x000D_", "_x0041", "007", "1/2", "1,000", "2.5"],
    *["1-Feb", "true", "False", "Question", "Answer", "Right 1", "Match", "order", "sep=;", "A) ", "word"],
]


def some_question(random):
    def text():
        while True:
            pieces = random.choices(PIECES, k=random.choice([1, 1, 2, 3, 8]))
            if random.random() < 0.2:
                pieces.append(
                    chr(random.choice([random.randrange(0xD800), random.randrange(0xE000, 0x110000)]))
                )
            if (joined := "".join(pieces)).strip():
                return joined

    def texts(least):
        return [text() for _ in range(random.choice([least, least, 2, 3, 20]))]

    both = {"prompt": text(), "explanation": random.choice(["", " ", text()])}
    value = random.choice(["0", "-7", "007", "1.000", "2.50", "٣", "9" * 60, f"{random.uniform(-9, 9):.3f}"])
    tolerance = random.choice([0, 5, 1e-9, 1e300, 1.5, 100.0, random.random()])
    return random.choice(
        [
            lambda: Choice(**both, right=texts(1), wrong=texts(1)),
            lambda: Multi(**both, right=texts(1), wrong=texts(0)),
            lambda: TrueFalse(**both, right=(random.choice(["true", "false"]),)),
            lambda: ShortText(**both, right=texts(1)),
            lambda: Number(**both, right=(value,), tolerance=tolerance),
            lambda: Match(**both, right=[(left, text()) for left in texts(2)], wrong=texts(0)),
            lambda: Order(**both, right=texts(2)),
        ]
    )()


def cells(data):
    return list(csv.reader(io.StringIO(data.decode("utf-16"), newline=""), "excel-tab"))


@pytest.mark.parametrize("seed", range(4))
def test_export_then_import_returns_the_same_set(seed):
    random = Random(seed)
    for size in [0, 1, 1, 1, 2, 3, 5, 40, 200]:
        questions = [some_question(random) for _ in range(size)]
        data = delimited.write(questions)
        saved_again = io.StringIO()
        csv.writer(saved_again, delimiter=random.choice(",;\t")).writerows(cells(data))
        for text in (decode(data), saved_again.getvalue()):
            found = delimited.read(text)
            assert ([each.question for each in found.questions], found.skipped) == (questions, [])
        assert [
            cell for row in cells(data) for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))
        ] == []


def test_the_file_is_what_excel_opens_in_columns_in_every_region():
    data = delimited.write(
        [
            Choice(prompt="=1+1", right=["1/2"], wrong=["007", "Tŷ, 7B"], explanation="One\ntwo"),
            Number(prompt="Year?", right=("1066",), tolerance=2.5),
            Match(prompt="Pair", right=[("ci", "dog"), ("cath", "cat")]),
        ]
    )
    assert data.startswith(b"\xff\xfe")
    assert cells(data) == [
        ["Kind", "Question", "Right 1", "Right 2", "Wrong 1", "Wrong 2", "Tolerance", "Explanation"],
        ["choice", "'=1+1", "'1/2", "", "'007", "Tŷ, 7B", "", "One\ntwo"],
        ["number", "Year?", "1066", "", "", "", "'2.5", ""],
        ["match", "Pair", "ci → dog", "cath → cat", "", "", "", ""],
    ]
