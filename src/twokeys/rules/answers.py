"""When two answers count as the same."""

import re
import unicodedata
from decimal import Decimal

_ACCENTS = range(0x0300, 0x0370)
_APOSTROPHE_LETTERS = "ʹʺʻʼʽˈ"  # Letters to Unicode, but apostrophes to whoever typed them.
_MINUS_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—﹣", "-"))
_NUMBER = re.compile(r"[+-]?(\d{1,3}(,\d{3})+|\d+)(\.\d*)?|[+-]?\.\d+")


def normalise(answer: str) -> str:
    """Upper-cases, and keeps only the letters and digits, of every script, without their accents."""
    kept = []
    for character in unicodedata.normalize("NFKD", answer).upper():
        category = unicodedata.category(character)
        if category == "Nd":
            kept.append(str(unicodedata.digit(character)))
        elif category[0] in "LN" and character not in _APOSTROPHE_LETTERS:
            kept.append(character)
        elif category[0] == "M" and kept and _spells(character):
            kept.append(character)  # In Devanagari or kana, a mark makes a different word.
    return "".join(kept)


def _spells(mark: str) -> bool:
    decorates = unicodedata.name(mark, "").startswith(("VARIATION", "COMBINING ENCLOSING"))
    return ord(mark) not in _ACCENTS and not decorates


def normalise_number(answer: str) -> str:
    """One spelling for each number, with its sign and point. Empty if the text is not a number."""
    text = "".join(unicodedata.normalize("NFKC", answer).translate(_MINUS_SIGNS).split())
    if not _NUMBER.fullmatch(text):
        return ""
    number = Decimal(text.replace(",", ""))
    if not number:
        return "0"
    digits = f"{number:f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits
