import pytest

from twokeys.authoring.questions import moodle_xml
from twokeys.rules.questions import Choice, Match, Multi, Number, Order, ShortText, TrueFalse
from twokeys.rules.refusal import Invalid


def text(tag, words, more=""):
    return f"<{tag}><text><![CDATA[{words}]]></text>{more}</{tag.split()[0]}>"


def answer(share, words, more=""):
    return text(f'answer fraction="{share}"', words, more)


def question(kind, *parts, prompt="<p>Q</p>"):
    return f'<question type="{kind}">{text("questiontext", prompt)}{"".join(parts)}</question>'


def read(*questions):
    return moodle_xml.read("\n".join(['<?xml version="1.0"?>', "<quiz>", *questions, "</quiz>"]).encode())


def pair(left, right):
    return text("subquestion", left, text("answer", right))


YES = text("feedback", "<i>Yes</i>")
FINE = question("truefalse", answer(0, "true"), answer(100, "false", YES))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (FINE, TrueFalse(prompt="Q", right=("false",), explanation="Yes")),
        (
            question("multichoice", text("generalfeedback", "Why"), answer(100, "a", YES), answer(50, "b")),
            Choice(prompt="Q", right=["a"], wrong=["b"], explanation="Why"),
        ),
        (
            question("multichoice", "<single>false</single>", answer(100, "a"), answer(-50, "b")),
            Multi(prompt="Q", right=["a"], wrong=["b"]),
        ),
        (
            question("shortanswer", answer(100, "<p>"), answer(100, r"2\*3"), answer(0, "*")),
            ShortText(prompt="Q", right=["<p>", "2*3"]),
        ),
        (
            question("numerical", answer(100, "2.50", "<tolerance>0.1</tolerance>"), answer(0, "*")),
            Number(prompt="Q", right=("2.50",), tolerance=0.1),
        ),
        (
            question("matching", pair("<p>a</p>", "1"), pair("b", "2"), pair("<p><br></p>", "3")),
            Match(prompt="Q", right=[("a", "1"), ("b", "2")], wrong=["3"]),
        ),
        (question("ordering", answer("2.0000000", "b"), answer(1, "a")), Order(prompt="Q", right=["a", "b"])),
        (
            question("cloze", prompt=r"Is {1:SA:=a\}#Yes~%50%b~%100%c} so?"),
            ShortText(prompt="Is _____ so?", right=["a}", "c"], explanation="Yes"),
        ),
        (question("cloze", prompt="Q {:MR:=a~b~=c}"), Multi(prompt="Q _____", right=["a", "c"], wrong=["b"])),
        (question("cloze", prompt="Q {2:NM:=5:1}"), Number(prompt="Q _____", right=("5",), tolerance=1)),
        (
            question("gapselect", text("selectoption", "a"), text("selectoption", "b"), prompt="Q [[2]]"),
            Choice(prompt="Q _____", right=["b"], wrong=["a"]),
        ),
        (
            question(
                "shortanswer", answer(100, "a"), prompt="&lt;question type=x&gt; or </question>?"
            ).replace("<questiontext>", '<questiontext format="plain_text">'),
            ShortText(prompt="&lt;question type=x&gt; or </question>?", right=["a"]),
        ),
    ],
)
def test_each_type_arrives_as_its_kind(source, expected):
    found = read(source)
    assert ([each.question for each in found.questions], found.skipped) == ([expected], [])


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (question("essay"), "essay"),
        (question("description"), "description"),
        (question("calculatedmulti", answer(100, "{a}+{b}")), "calculated"),
        (question("ddmarker"), "kind"),
        (question("cloze", prompt="{1:SA:=a} {1:SA:=b}"), "gaps"),
        (question("cloze"), "no_gap"),
        (question("multichoice", "<single>true</single>", answer(50, "a"), answer(50, "b")), "no_full_marks"),
        (question("truefalse", answer(0, "true"), answer(0, "false")), "true_or_false"),
        (question("shortanswer", "<answer><text>R&D</text></answer>"), "xml"),
        (FINE.removesuffix("</question>"), "xml"),
        ('<question type="essay"><name><text><![CDATA[open</text></name></question>', "xml"),
    ],
)
def test_what_cannot_be_played_is_skipped_with_its_line_and_loses_no_other(source, reason):
    found = read(FINE, source, f"<!-- {FINE} -->", FINE)
    assert [each.line for each in found.questions] == [3, 6]
    assert [(each.line, each.reason.key) for each in found.skipped] == [(4, f"unread.{reason}")]
    assert found.skipped[0].reason.worded()


def test_a_category_is_the_title_and_a_picture_is_flagged():
    category = f'<question type="category">{text("category", "$course$/top/AC//DC")}</question>'
    found = read(category, question("shortanswer", answer(100, "a"), prompt='Name it<img src="a.png">'), FINE)
    assert (found.title, found.skipped) == ("AC/DC", [])
    assert [each.doubt and each.doubt.key for each in found.questions] == ["check_question.picture", None]


def test_a_file_that_is_cut_short_says_so():
    found = moodle_xml.read(f"<quiz>\n{FINE}\n".encode())
    assert (len(found.questions), [each.reason.key for each in found.skipped]) == (1, ["unread.cut_short"])


@pytest.mark.parametrize("entity", ['"word"', 'SYSTEM "FILE"'])
def test_a_file_with_entities_is_refused(entity, tmp_path):
    (tmp_path / "word.txt").write_text("word")
    declared = entity.replace("FILE", (tmp_path / "word.txt").as_uri())
    used = '<question type="essay"><questiontext><text>&e;</text></questiontext></question>'
    with pytest.raises(Invalid, match="declares entities"):
        moodle_xml.read(f"<!DOCTYPE quiz [<!ENTITY e {declared}>]><quiz>{used}</quiz>".encode())


def test_other_xml_is_refused_by_name():
    with pytest.raises(Invalid, match="not Moodle XML"):
        moodle_xml.read(b"<?xml version='1.0'?><library><book/></library>")
