import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twokeys.authoring.questions import gift
from twokeys.authoring.questions.reading import read_questions
from twokeys.rules.questions import Choice, Match, Multi, Number, Order, ShortText, TrueFalse


def questions(text):
    found = gift.read(text)
    assert found.skipped == []
    return [read.question for read in found.questions]


@pytest.mark.parametrize(
    ("source", "question"),
    [
        (
            "::T::Q{=a#Yes ~%50%b#Half ~c}",
            Choice(prompt="Q", right=["a"], wrong=["b", "c"], explanation="Yes"),
        ),
        (
            "Q{=a#Yes ~%100%b ~c ####Why}",
            Choice(prompt="Q", right=["a", "b"], wrong=["c"], explanation="Why"),
        ),
        ("Q{~%33.3%a ~%33.3%b ~%33.3%c ~%-100%d}", Multi(prompt="Q", right=["a", "b", "c"], wrong=["d"])),
        ("The {~a=b} runs.", Choice(prompt="The _____ runs.", right=["b"], wrong=["a"])),
        ("Q{FALSE#If wrong#If right}", TrueFalse(prompt="Q", right=("false",), explanation="If right")),
        ("  Two  \nlines {T} ", TrueFalse(prompt="Two\nlines", right=("true",))),
        ("::Only a title::{t}", TrueFalse(prompt="Only a title", right=("true",))),
        ("Q{=2*3*4 =%50%near =%100%a < b}", ShortText(prompt="Q", right=["2*3*4", "a < b"])),
        ("Q{=a#x -> y}", ShortText(prompt="Q", right=["a"], explanation="x -> y")),
        ("Q{#9,81:0.05}", Number(prompt="Q", right=("9.81",), tolerance=0.05)),
        ("Q{#-0.3..0.1}", Number(prompt="Q", right=("-0.1",), tolerance=0.2)),
        ("Q{#\n=%50%1e3:9\n=1e3:0#Yes\n~#No\n}", Number(prompt="Q", right=("1000",), explanation="Yes")),
        ("Q{=a->1 =b -> 2 = -> 3}", Match(prompt="Q", right=[("a", "1"), ("b", "2")], wrong=["3"])),
        ("// kind: order\nQ{=b -> 2 =a -> 1}", Order(prompt="Q", right=["a", "b"])),
        ("Q{>0 ALL VERTICAL\na\nb\n}", Order(prompt="Q", right=["a", "b"])),
        ("Q {1:MC:=a~b}.", Choice(prompt="Q _____.", right=["a"], wrong=["b"])),
        (r"\{a\}\n\\n\: {=\~\# ~\=}", Choice(prompt="{a}\n\\n:", right=["~#"], wrong=["="])),
        (
            "[html]<p>x<sup>2</sup></p>{=<b>a</b> ~[plain]<b>}",
            Choice(prompt="x²", right=["a"], wrong=["<b>"]),
        ),
        ("[markdown]**Is** 2*3*4 `a<b`?{T}", TrueFalse(prompt="Is 2*3*4 a<b?", right=("true",))),
        (
            "Q{\n=E=mc² # as m = 1\n~E = mc\n}",
            Choice(prompt="Q", right=["E=mc²"], wrong=["E = mc"], explanation="as m = 1"),
        ),
        ("::T::\n\nQ\n\n{\n\n=a\n// no\n\n~b\n\n}", Choice(prompt="Q", right=["a"], wrong=["b"])),
    ],
)
def test_each_form_arrives_as_its_kind(source, question):
    assert questions(source) == [question]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("Discuss. {}", "essay"),
        ("Read this first.", "description"),
        ("Q {=a ~b", "braces"),
        ("Q {=a} and {=b}", "gift_gaps"),
        ("Q {~a ~b}", "no_full_marks"),
        ("Q {~%50%a ~b}", "no_full_marks"),
        ("Q {=%50%a}", "no_full_marks"),
        ("Q {a ~b}", "unmarked"),
        ("Q {=a ~a}", "right_and_wrong"),
        ("Q {=a ~}", "empty_answer"),
        ("Q {#many}", "number"),
        ("Q {#1,500}", "comma"),
        ("Q {#1e999}", "length"),
        ("Q {#1:1e999}", "value"),
        ("Q {=a -> 1 =b}", "no_arrow"),
        ("Q {=a -> 1}", "one_pair"),
        ("Q {=a" + "".join(f" ~{n}" for n in range(21)) + "}", "parts"),
        ('[html]Q {=<img src\\="a.png"> ~b}', "picture_answer"),
        ("{=a ~b}", "no_prompt"),
    ],
)
def test_what_cannot_be_played_is_skipped_with_its_line_and_loses_no_other(source, reason):
    found = gift.read(f"// Top\nFirst {{T}}\n\n// Next\n{source}\n\nLast {{F}}\n")
    assert [(read.line, read.question.prompt) for read in found.questions] == [(2, "First"), (7, "Last")]
    assert [(each.line, each.reason.key) for each in found.skipped] == [(5, f"unread.{reason}")]
    assert found.skipped[0].reason.worded()


@pytest.mark.parametrize(
    ("source", "doubt"),
    [
        ('Name it <img src\\="a.png"> {=a}', "picture"),
        ("[markdown]Name it ![](a.png) {=a}", "picture"),
        ("Q {=cat*}", "wildcard"),
        ("Q {#=2 =-2}", "numbers"),
        ("Q {=a ~x = 2}", "equals"),
        ("Q {~%75%a ~%75%b ~c}", "shares"),
    ],
)
def test_what_may_have_changed_its_meaning_is_flagged(source, doubt):
    assert gift.read(source).questions[0].doubt.key == f"check_question.{doubt}"


def test_questions_need_no_blank_line_between_them_and_their_category_is_the_title():
    text = "$CATEGORY: $course$/top/Rome/Kings\nA {T}\nB {F}\n$CATEGORY: top/Rome/Wars\n::c::C {\nT\n}"
    assert [question.prompt for question in questions(text)] == ["A", "B", "C"]
    assert gift.read(text).title == "Rome"


def sets_of(text):
    some, parts = st.lists(text, min_size=1, max_size=4), st.lists(text, max_size=3)
    common = {"prompt": text, "explanation": st.just("") | text}
    value = st.decimals(-(10**9), 10**9, places=3).map(lambda number: (f"{number:f}",))
    return st.lists(
        st.builds(Choice, **common, right=some, wrong=some)
        | st.builds(Multi, **common, right=some, wrong=parts)
        | st.builds(TrueFalse, **common, right=st.sampled_from([("true",), ("false",)]))
        | st.builds(ShortText, **common, right=some)
        | st.builds(Number, **common, right=value, tolerance=st.floats(0, allow_infinity=False))
        | st.builds(
            Match, **common, right=st.lists(st.tuples(text, text), min_size=2, max_size=4), wrong=parts
        )
        | st.builds(Order, **common, right=st.lists(text, min_size=2, max_size=4)),
        min_size=1,
        max_size=4,
    )


def text_of(pieces):
    return st.lists(pieces, min_size=1, max_size=4).map("".join)


MARKS = st.sampled_from(
    [
        *"\\{}=~#:*%<é猫T",
        "\\n",
        "####",
        "::",
        "//",
        "%50%",
        "[html]",
        "<b>a</b>",
        "&amp;",
        "a\n\nb",
        "$CATEGORY:",
    ]
)
ANY_TEXT = text_of(MARKS | st.sampled_from([" ", "\r", "->"]) | st.text(max_size=3)).filter(str.strip)


@settings(max_examples=100)
@given(sets_of(ANY_TEXT))
def test_export_then_import_returns_the_same_set(original):
    found = read_questions("set.gift", gift.write(original).encode())
    assert ([read.question for read in found.questions], found.skipped) == (original, [])


@settings(max_examples=60)
@given(sets_of(text_of(MARKS)))
def test_tidy_text_comes_back_from_the_gift_itself_with_no_exact_copy(original):
    original = [each for each in original if not set(each.right) & set(getattr(each, "wrong", []))]
    assert questions(re.sub(r"(?m)^// exactly.*\n", "", gift.write(original))) == original


def test_an_order_is_exported_as_matching_to_places():
    written = gift.write([Order(prompt="Sort", right=["egg", "hen"], explanation="Why")])
    assert written == "// kind: order\n[plain]Sort {\n\t=egg -> 1\n\t=hen -> 2\n\t####Why\n}\n"


def test_an_edit_to_an_export_wins_over_its_exact_copy():
    written = gift.write([ShortText(prompt="Q", right=["p->next"])])
    assert questions(written.replace("=p→next", "=q")) == [ShortText(prompt="Q", right=["q"])]
