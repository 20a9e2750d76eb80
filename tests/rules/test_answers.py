import unicodedata
from decimal import Decimal

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from twokeys.rules.answers import first_opened, fold, forms, letters_and_digits, plain, same


def opens(guess, answer, kind="text"):
    return first_opened(guess, [answer], kind) is not None


SAME_TEXT = [
    ("Fire Swart, Friday!", "fireswartfriday"),
    ("king's key", "king’s key"),
    ("kingʼs\u00a0key", "kings key"),
    ("2040", "２０４０"),
    ("2040", "٢٠٤٠"),
    ("20:40", "2040"),
    ("20:40", "20 40"),
    ("Tŷ Gwyn", "ty gwyn"),
    ("Straße", "STRASSE"),
    ("cœur", "coeur"),
    ("Łódź", "lodz"),
    ("İzmir", "izmir"),
    ("ılık", "ILIK"),
    ("שָׁלוֹם", "שלום"),
    ("مَدْرَسَة", "مدرسة"),
    ("ёлка", "Елка"),
    ("1914–1918", "1914-1918"),
    ("1914 – 1918", "1914-1918"),
    ("wait…", "wait..."),
    ("wait…", "wait"),
    ("−7", "-7"),
    ("-7", "- 7"),
    ("“open”", '"open"'),
    ("pass\u200bword", "password"),
    ("CPU", "CPU."),
    ("central processing unit", "the central processing unit"),
    ("The kitchen", "a kitchen"),
    ("THE KEY", "thekey"),
    ("43", "43.0"),
    ("43", "43."),
    ("43", "+43"),
    ("2.5", "2,5"),
    ("0.5", ".5"),
    ("1000", "1,000"),
    ("2.5 kg", "2,5kg"),
    ("salt & pepper", "salt and pepper"),
    ("2⁸", "2^8"),
    ("cm²", "cm2"),
    ("CO₂", "co2"),
    ("1½", "1 1/2"),
    ("x ≥ 3", "x>=3"),
    ("x ≠ 3", "x != 3"),
    ("B-52", "b52"),
    ("TCP/IP", "tcp ip"),
    ("0100 0001", "01000001"),
    ("4, 7, 2", "4 7 2"),
    ("(3, 5)", "3,5"),
    ("Room #7", "room 7"),
    ("C♯", "c#"),
    ("B♭", "Bb"),
    ("x = -3", "x = - 3"),
    ("A-B-C", "abc"),
    ("9:05 pm", "905pm"),
]
DIFFERENT_TEXT = [
    ("C++", "C#"),
    ("C++", "C"),
    ("C#", "C"),
    ("1.5", "15"),
    ("1,5", "15"),
    ("-7", "7"),
    ("level -1", "level 1"),
    ("28", "2⁸"),
    ("101", "10₁"),
    ("125", "0,125"),
    (".5", "5"),
    ("0042", "42"),
    ("1/2", "12"),
    ("1½", "11/2"),
    ("3-1", "31"),
    ("43", "4·3"),
    ("43", "4, 3"),
    ("43", "4. 3"),
    ("total = 43", "total = - 43"),
    ("-£5", "£5"),
    ("125", "1:25"),
    ("12, 3", "1, 23"),
    ("2x-3", "2x3"),
    ("a-b", "a/b"),
    ("a-b", "ab"),
    ("B♭", "B"),
    ("1:2", "12"),
    ("A-", "A"),
    ("A-", "A+"),
    ("n/2", "n*2"),
    ("(2+3)*4", "2+3*4"),
    ("==", "!="),
    ("=", "≠"),
    ("<", "≤"),
    ("[]", "()"),
    ("/", "//"),
    ("$5", "£5"),
    ("50%", "50"),
    ("Python 3.10", "Python 3.1"),
    ("192.168.1.10", "192.168.11.0"),
    ("A B C", "B C"),
    ("ключ", "дверь"),
    ("мой", "мои"),
    ("かぎ", "かき"),
    ("कम", "काम"),
    ("🔑", "🔒"),
]


@pytest.mark.parametrize("kind", ["text", "code"])
@pytest.mark.parametrize(("one", "other"), SAME_TEXT)
def test_what_a_keyboard_or_a_habit_changes_is_forgiven_on_both_sides(one, other, kind):
    assert same(one, other, kind)
    assert opens(one, other, kind)
    assert opens(other, one, kind)


@pytest.mark.parametrize(("one", "other"), DIFFERENT_TEXT)
def test_a_mark_that_changes_the_meaning_is_kept(one, other):
    assert same(one, one)
    assert not opens(one, other)
    assert not opens(other, one)


@pytest.mark.parametrize(
    ("guess", "answer", "kind", "right"),
    [
        ("4.50", "£4.50", "text", True),
        ("£4,50", "4.50", "text", True),
        ("£1,200", "1200", "number", True),
        ("$4.50", "£4.50", "text", False),
        ("450", "£4.50", "text", False),
        ("owl > fox > hare", "owl fox hare", "text", True),
        ("3, 6 & 9", "369", "code", True),
        ("n -1", "n-1", "text", True),
        ("B-3", "B3", "text", True),
        ("n1", "n-1", "text", False),
        ("5", "5!", "text", False),
        ("5!", "5!", "text", True),
        ("42!", "42", "text", True),
        ("56.47", "56 47", "code", True),
        ("56.47", "5647", "code", False),
        ("10 | 15", "10 15", "code", True),
        ("L35/K36", "L35 K36", "code", True),
        ("count total", "count > total", "text", False),
        ("a+b", "ab", "text", False),
    ],
)
def test_a_guess_may_add_marks_between_parts_and_leave_out_the_currency(guess, answer, kind, right):
    assert opens(guess, answer, kind) is right


@pytest.mark.parametrize(
    ("guess", "right"),
    [
        *[(grouped, True) for grouped in ("20:40", "20.40", "2-0-4-0", "2.0.4.0", "20/40", "2,0,4,0")],
        *[(other, False) for other in ("-2040", "204.0", "2.040", "02040", "20⁴⁰")],
    ],
)
def test_the_digits_of_a_code_may_be_grouped_in_any_way(guess, right):
    assert opens(guess, "2040", "code") is right


@pytest.mark.parametrize("noise", ["!!!", "?", "…", " ", "\u200b", "'", "-"])
def test_punctuation_alone_matches_nothing(noise):
    assert forms(noise) == []
    assert not same(noise, noise)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("−40", "-40"),
        ("+040.50", "40.5"),
        ("1,200", "1200"),
        ("1 200", "1200"),
        ("1,200.5", "1200.5"),
        ("1.200,5", "1200.5"),
        ("0,125", "0.125"),
        ("2,5", "2.5"),
        (",5", "0.5"),
        ("٢٫٥", "2.5"),
        ("43.", "43"),
        ("-0", "0"),
        ("４０", "40"),
        ("2⁸", ""),
        ("1,2,3", ""),
        ("forty", ""),
        ("1e9", ""),
    ],
)
def test_a_number_has_one_spelling(typed, number):
    assert fold(typed, "number") == number


def test_the_plain_form_keeps_case_accents_and_punctuation():
    assert plain(" “Cœur’s”\u00a0–\u200b é… ") == '"Cœur\'s" - é...'


def test_an_answer_is_looked_for_in_prose_by_its_letters_and_digits():
    assert letters_and_digits("It’s −7°, Cœur!") == "ITS7COEUR"


# Properties

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
HABITS = [
    str.upper,
    str.lower,
    lambda text: f"  {text}\t",
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace("-", "–").replace("'", "’"),
    lambda text: "\u200b".join(text),
    lambda text: text.translate(WIDE),
    lambda text: text.translate(ARABIC_DIGITS),
    lambda text: unicodedata.normalize("NFD", text),
]
answers = st.text("abcxyzéŷœłключ0123456789 -+#'.,/&", min_size=1, max_size=12)
numbers = st.decimals(-(10**7), 10**7, places=3) | st.integers(-9999, 9999).map(Decimal)


@st.composite
def spelt(draw, number):
    """A number as someone might type it. Three decimals keep their point, since `1,250` is 1250."""
    whole, _, part = f"{abs(number):f}".partition(".")
    part = part.rstrip("0") + draw(st.sampled_from(["", "0"]))
    whole = draw(st.sampled_from([whole, f"{int(whole):,}", f"{int(whole):,}".replace(",", " ")]))
    point = "." if "," in whole or (len(part) == 3 and whole != "0") else draw(st.sampled_from(".,"))
    sign = draw(st.sampled_from("-−–")) if number < 0 else ""
    return draw(st.sampled_from(HABITS))(sign + whole + (point + part if part else ""))


@given(answers, st.lists(st.sampled_from(HABITS), max_size=3), st.sampled_from(["text", "code"]))
def test_an_answer_matches_itself_however_it_is_typed(answer, habits, kind):
    assume(fold(answer, kind))
    guess = answer
    for habit in habits:
        guess = habit(guess)
    assert opens(guess, answer, kind)


@given(st.data(), numbers, st.sampled_from(["text", "number"]))
def test_every_spelling_of_a_number_matches(data, number, kind):
    assert same(data.draw(spelt(number)), data.draw(spelt(number)), kind)


@given(st.data(), numbers, st.sampled_from(["text", "number"]))
def test_two_different_numbers_never_match(data, number, kind):
    other = data.draw(st.sampled_from([-number, number * 10, number / 10, number * 1000]) | numbers)
    assume(other != number)
    assert not opens(data.draw(spelt(number)), data.draw(spelt(other)), kind)


@given(st.integers(0, 999), st.integers(0, 999), st.permutations(["", *"+-*/^=<>%", "!=", "<=", ">=", "**"]))
def test_two_different_signs_never_match(left, right, signs):
    assert not opens(f"{left}{signs[0]}{right}", f"{left}{signs[1]}{right}")


@given(st.text(max_size=30), st.sampled_from(["text", "code", "number"]))
def test_any_text_matches_itself_or_can_match_nothing(text, kind):
    assert same(text, text, kind) == bool(forms(text, kind))
