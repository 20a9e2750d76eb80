"""Teachers' tables, as text."""

import pytest

from twokeys.authoring.questions import delimited
from twokeys.authoring.questions.tables import read_rows
from twokeys.content.parsing.text import decode
from twokeys.rules.questions import Choice, Match, Multi, Number, Order, ShortText, TrueFalse
from twokeys.rules.refusal import Refusal

FRANCE = Choice(prompt="Capital of France?", right=["Paris"], wrong=["Lyon", "Nice"])


def questions(text, roles=None):
    found = delimited.read(text, roles)
    assert [(each.line, each.reason.worded()) for each in found.skipped] == []
    return [each.question for each in found.questions]


def roles_of(found):
    return [column.role for column in found.columns]


def doubts(found):
    return [each.doubt and each.doubt.key for each in found.questions]


def answered(answer, prompt="What is it?"):
    [read] = read_rows([["Question", "Answer"], [prompt, answer]]).questions
    return read.question


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    "table",
    [
        "Question,Right,Wrong 1,Wrong 2,Wrong 3\nCapital of France?,Paris,Lyon,Nice,",
        "Question,A,B,C,D,Correct\nCapital of France?,Lyon,Paris,Nice,,b",
        "Q,A,B,C,Answer\nCapital of France?,A) Lyon,B) Paris,C) Nice,B) Paris",
        "Question,Option 1,Option 2,Option 3,Correct answer\nCapital of France?,Lyon,Paris,Nice,2",
        "Question,Option A,Option B,Option C,Key\nCapital of France?,Lyon,Paris,Nice,Option B",
        "Question,Answer 1,Answer 2,Answer 3,Correct\nCapital of France?,Lyon,Paris,Nice, paris ",
        "Question #,Question Text,Answer,Wrong,Wrong,Time (s)\n"
        "1,Capital of France?,Paris,Lyon,Nice,20\n2,,,,,20",
        "Year 7 quiz,,\n\n,,\n,Question:,ANSWER,Distractor 1,Distractor 2\n\n"
        "1,Capital of France?,Paris,Lyon,Nice\n2\n",
        "Frage,Richtige Antwort,Falsch 1,Falsch 2\nCapital of France?,Paris,Lyon,Nice",
        "Énoncé,Réponse A,Réponse B,Réponse C,Bonne réponse\nCapital of France?,Lyon,Paris,Nice,B",
        "Cwestiwn,Ateb cywir,Anghywir 1,Anghywir 2\nCapital of France?,Paris,Lyon,Nice",
        "Pytanie,Poprawna odpowiedź,Błędna 1,Błędna 2\nCapital of France?,Paris,Lyon,Nice",
        '\ufeffsep=,\r\n"Question", "Right", "Wrong"\r\n"Capital of France?", "Paris", "Lyon | Nice"\r\n',
    ],
)
def test_the_usual_layouts_give_the_same_question(table, separator):
    assert questions(table.replace(",", separator)) == [FRANCE]


def test_a_title_an_old_encoding_and_decimal_commas():
    text = "Géographie, 5e;\r\n\r\nQuestion;Réponse\r\nCôté d'un carré de 6,25 m², à peu près ?;2,5\r\n"
    found = delimited.read(decode(text.encode("cp1252")))
    [read] = found.questions
    assert (found.title, read.line) == ("Géographie, 5e", 4)
    assert read.question == Number(prompt="Côté d'un carré de 6,25 m², à peu près ?", right=("2.5",))


def test_quizlet_has_no_header_and_no_quoting():
    cards = [
        ('"To be', "a, b, c"),
        ('"Hamlet" author', "Shakespeare"),
        ("wahr", "true"),
        ("question", "Frage"),
    ]
    text = "".join(f"{term}\t{definition}\n" for term, definition in cards)
    assert questions(text) == [ShortText(prompt=term, right=[definition]) for term, definition in cards]


@pytest.mark.parametrize(
    "text",
    [
        "ci,dog;cath,cat;",
        "ci - dog\ncath - cat",
        "```csv\nci,dog\ncath,cat\n```",
        "1.\tci\tdog\n2.\tcath\tcat",
        "Welsh,English\nci,dog\ncath,cat",
    ],
)
def test_word_lists(text):
    assert questions(text) == [ShortText(prompt="ci", right=["dog"]), ShortText(prompt="cath", right=["cat"])]


def test_a_first_row_that_may_be_headings_is_flagged():
    assert doubts(delimited.read("Event,Year\nHastings,1066\nBosworth,1485")) == [
        "cell_doubt.headings",
        None,
        None,
    ]


@pytest.mark.parametrize("key", ["A,C", "a and c", "AC", "1;3", "1.3", "Red | Blue", "Red, Blue"])
def test_several_right(key):
    assert questions(f'Question,A,B,C,Correct\nColours?,Red,Cat,Blue,"{key}"') == [
        Multi(prompt="Colours?", right=["Red", "Blue"], wrong=["Cat"])
    ]


def test_kahoot_takes_any_marked_answer_and_always_by_number():
    answers = [f"Answer {number} - max 75 characters" for number in (1, 2, 3)]
    header = ["", "Question - max 120 characters", *answers, "Time limit (sec) – 5, 10"]
    rows = [["", "Quiz template"], [], [*header, "Correct answer(s) - choose at least one"]]
    rows += [[1.0, "An even one?", 2.0, 3.0, 4.0, 20.0, "1,3"], [2.0, "1 + 2?", 2.0, 3.0, 4.0, 20.0, 2.0]]
    found = read_rows([*rows, [3.0, "Any?", "x", "y", "", 20.0, "1,2"], [4.0, ""], [5.0]])
    assert [each.question for each in found.questions] == [
        Choice(prompt="An even one?", right=["2", "4"], wrong=["3"]),
        Choice(prompt="1 + 2?", right=["3"], wrong=["2", "4"]),
        Multi(prompt="Any?", right=["x", "y"]),
    ]
    assert (doubts(found), found.skipped, found.title) == ([None, None, "cell_doubt.all_right"], [], "")


@pytest.mark.parametrize(
    "table",
    [
        "Question,Answer\nIce is hot.,FALSE",
        "Frage;Antwort\nIce is hot.;FALSCH",
        "Statement,True or false\nIce is hot.,F",
        "Question,Answer\nIce is hot.,F\nIce is cold.,T",
        "Question,A,B,Correct\nIce is hot.,True,False,B",
    ],
)
def test_true_or_false(table):
    assert questions(table)[0] == TrueFalse(prompt="Ice is hot.", right=("false",))


@pytest.mark.parametrize(
    ("typed", "value", "tolerance"),
    [
        (1066.0, "1066", 0),
        (0.1 + 0.2, "0.3", 0),
        ("−40", "-40", 0),
        ("9,81 ± 0,05", "9.81", 0.05),
        ("3,142 +/- 0,001", "3.142", 0.001),
        ("200 +- 5%", "200", 10),
        ("8,848.5 ± 1", "8848.5", 1),
        ("8.848,5 ± 1", "8848.5", 1),
        ("8\xa0848 ± 1", "8848", 1),
        ("9.81E+02 ± 1", "981", 1),
        ("９．８ ± 1", "9.8", 1),
    ],
)
def test_numbers(typed, value, tolerance):
    assert answered(typed) == Number(prompt="What is it?", right=(value,), tolerance=tolerance)


@pytest.mark.parametrize(
    "typed",
    [
        "2*3*4",
        "007",
        "1,000",
        "1.000",
        "50%",
        "1/2",
        "F",
        "a < b",
        "a<b and c>d",
        "<br>",
        "|x|",
        "P(A|B)",
        "'Tis",
    ],
)
def test_answers_stay_as_typed(typed):
    assert answered(typed).right == [typed]


def test_a_tolerance_is_never_dropped_in_silence():
    found = delimited.read("Question,Answer,Tolerance\ng?,about 9.81,0.1\nHalf?,#DIV/0!,")
    assert [each.reason.key for each in found.skipped] == ["row_skipped.not_a_number"]
    assert doubts(found) == ["cell_doubt.error"]


def test_a_word_list_may_hold_the_words_that_head_columns():
    assert len(questions("dog\tci\nword\tmeaning\ncat\tcath")) == 3


def test_a_second_header_and_a_list_in_one_cell_are_flagged():
    found = delimited.read('Question,Right,Wrong\nCapital?,Paris,"Lyon, Nice, Metz"\nQuestion,Answer')
    assert doubts(found) == ["cell_doubt.one_wrong", "cell_doubt.headings"]


def test_an_enormous_cell_is_skipped_not_cut():
    found = delimited.read("Question,Answer\nWho?," + "a|" * 100_000)
    assert (found.questions, found.skipped[0].reason.key) == ([], "row_skipped.too_long")


def test_html_becomes_text():
    assert answered("x", "<p>Is <b>a</b> &lt; b?<script>alert(1)</script></p>").prompt == "Is a < b?"
    assert answered("x", "What does <b> do?").prompt == "What does <b> do?"


def test_every_kind_in_one_table():
    rows = [
        ["Type", "Question", "Answer", "Also accept", "Wrong", "Tolerance", "Why"],
        ["Short answer", "Hue?", "grey | gray", "silver; ash", "", "", "Both are used."],
        ["", "g?", "9,81", "", "", "0,1"],
        ["Matching", "Capitals", "France = Paris; Peru = Lima", "", "Oslo"],
        ["Ordering", "Smallest first", "mm, cm, m"],
        ["", "Put these in order", "egg → larva → adult"],
        ["", "Match them", "ci = dog | cath = cat"],
    ]
    assert [each.question for each in read_rows(rows).questions] == [
        ShortText(prompt="Hue?", right=["grey", "gray", "silver", "ash"], explanation="Both are used."),
        Number(prompt="g?", right=("9.81",), tolerance=0.1),
        Match(prompt="Capitals", right=[("France", "Paris"), ("Peru", "Lima")], wrong=["Oslo"]),
        Order(prompt="Smallest first", right=["mm", "cm", "m"]),
        Order(prompt="Put these in order", right=["egg", "larva", "adult"]),
        Match(prompt="Match them", right=[("ci", "dog"), ("cath", "cat")]),
    ]


def test_steps_in_columns_or_by_letter():
    steps = [Order(prompt="Life", right=["egg", "larva", "adult"])]
    assert questions("Question,Step 1,Step 2,Step 3\nLife,egg,larva,adult") == steps
    assert questions("Type,Question,A,B,C,Answer\norder,Life,larva,egg,adult,B A C") == steps


@pytest.mark.parametrize(
    ("table", "roles"),
    [
        ("Capital of France?,Paris,Lyon,Nice", ["prompt", None, None, None]),
        ("Question,Answer 1,Answer 2\nCapital?,Paris,Lyon", ["prompt", None, None]),
        ("Question,A,B\nCapital?,Paris,Lyon", ["prompt", None, None]),
        ("Question,Answer,Other\nCapital?,Paris,Lyon", ["prompt", "right", None]),
        ("Question,Answer,Correct\nCapital?,Lyon,no", ["prompt", None, None]),
        ("Question,Correct,Option 2,Option 3\n1 + 1?,2,3,4", ["prompt", None, "option", "option"]),
        (
            "Question,A,B,Correct\n1 + 1?,3,4,2\n2 + 2?,5,6,4\n3 + 3?,7,8,6",
            ["prompt", "option", "option", None],
        ),
        ("Question,A,B,Correct\n1 + 1?,2,3,2", ["prompt", "option", "option", None]),
        ("Question,A,B,Correct\nBlood group?,B,O,B", ["prompt", "option", "option", None]),
    ],
)
def test_an_unclear_column_is_asked_about_and_nothing_is_read(table, roles):
    found = delimited.read(table)
    assert (roles_of(found), found.questions) == (roles, [])


def test_given_roles_are_obeyed():
    assert questions(
        "Capital of France?,Lyon,Paris,x,Nice", ["prompt", "wrong", "right", "ignore", "wrong"]
    ) == [FRANCE]
    assert questions("Term,Definition\nci,dog", ["right", "prompt"]) == [
        ShortText(prompt="dog", right=["ci"])
    ]
    for role, right in (("right", "2"), ("rightOption", "3")):
        [question] = questions("Question,A,B,Correct\n1 + 1?,2,3,2", ["prompt", "option", "option", role])
        assert question.right == [right]
    with pytest.raises(Refusal, match="2 columns"):
        delimited.read("ci,dog", ["prompt"])


@pytest.mark.parametrize(("key", "right"), [("y", "2"), ("2", "3")])
def test_other_rows_can_settle_what_a_number_means(key, right):
    table = "Question,A,B,Correct\n1 + 1?,2,3,2\n" + f"Which?,x,y,{key}\n" * 3
    found = delimited.read(table)
    assert (found.questions[0].question.right, doubts(found)[0]) == ([right], "cell_doubt.key")
    assert delimited.read(table, roles_of(found)) == found


def test_with_no_header_a_last_column_of_letters_is_the_key():
    assert questions("Capital of France?,Lyon,Paris,Nice,B\nOf Peru?,Lima,Cusco,Ica,A")[0] == FRANCE


def test_what_is_skipped_has_its_line_and_reason():
    lines = {
        ",Fine?,x,y,A": None,
        ',"On\ntwo lines?",x,y,': "no_answer",
        ",,x,y,A": "no_prompt",
        ",Which?,x,y,D": "no_such_option",
        ",Which?,,,B": "no_such_option",
        ",Well, which?,x,y,A": "overlong",
        "essay,Discuss.,,,": "unmarked",
        "number,How many?,,,lots": "not_a_number",
        'number,How many?,,,"1,000"': "thousands",
        "true/false,So?,,,maybe": "not_true_or_false",
        "match,Pair them,,,x | y": "not_a_pair",
        "order,Sort them,,,egg": "too_few",
        "choice,Which?,x,,A": "no_wrong",
        f",{'x' * 4001},x,y,A": "too_long",
    }
    found = delimited.read("Type,Question,A,B,Correct\n" + "\n".join(lines))
    assert [each.reason.key for each in found.skipped] == [
        f"row_skipped.{key}" for key in lines.values() if key
    ]
    assert [each.line for each in found.skipped] == [3, *range(5, 17)]
    assert all(each.reason.worded() and each.text for each in found.skipped)


def test_keys_that_count_from_0_are_not_read_as_if_from_1():
    found = delimited.read("Question,A,B,Correct\nOne?,x,y,0\nTwo?,x,y,1")
    assert [each.reason.key for each in found.skipped] == ["row_skipped.counts_from_0"] * 2


@pytest.mark.parametrize("saved", ["01-Feb", "2-Jan", "01. Feb", "01/02/26", "01.02.2026"])
def test_a_date_saved_as_text_is_flagged(saved):
    found = delimited.read(f"Question,Answer\nHalf?,{saved}\nD-Day?,6/6/1944")
    assert doubts(found) == ["cell_doubt.date", None]


@pytest.mark.parametrize("text", ["", " \n", ",,,\n,,,", "Question,Answer"])
def test_an_empty_table_has_no_questions(text):
    assert questions(text) == []


def test_limits_are_named():
    assert len(questions("Question,Answer\n" + "Who?,Me\n" * 2000)) == 2000
    for text, limit in [
        ("Who?,Me\n" * 2001, "2,000 questions"),
        ("Who?,Me\n" * 5000, "2,000 questions"),
        ("Who?" + "," * 300_000 + "Me", "250,000 cells"),
        ("x," * 101, "100 columns"),
    ]:
        with pytest.raises(Refusal, match=limit):
            delimited.read(text)
