import pytest
from hypothesis import given
from hypothesis import strategies as st

from twokeys.rules.answers import normalise, normalise_number


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("20:40", "2040"),
        ("20 40", "2040"),
        ("２０４０", "2040"),
        ("٢٠٤٠", "2040"),
        ("Fire Swart, Friday!", "FIRESWARTFRIDAY"),
        ("king's key", "KINGSKEY"),
        ("king’s key", "KINGSKEY"),
        ("kingʼs\u00a0key", "KINGSKEY"),
        ("Tŷ Gwyn", "TYGWYN"),
        ("Straße", "STRASSE"),
        ("0042", "0042"),
        ("ключ", "КЛЮЧ"),
        ("?", ""),
    ],
)
def test_only_letters_and_digits_are_kept(typed, kept):
    assert normalise(typed) == kept


@pytest.mark.parametrize(("one", "other"), [("ключ", "дверь"), ("かぎ", "かき"), ("कम", "काम")])
def test_different_words_in_other_scripts_stay_different(one, other):
    assert normalise(one) != normalise(other)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("−40", "-40"),
        ("40", "40"),
        ("+040.50", "40.5"),
        ("1,200", "1200"),
        ("-0", "0"),
        ("４０", "40"),
        ("1,2", ""),
        ("forty", ""),
        ("1e9", ""),
    ],
)
def test_a_number_has_one_spelling(typed, number):
    assert normalise_number(typed) == number


@given(st.text(st.characters(max_codepoint=127)))
def test_in_ascii_only_a_to_z_and_digits_are_left(typed):
    assert normalise(typed) == "".join(filter(str.isalnum, typed.upper()))
