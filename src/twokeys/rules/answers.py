"""When two answers count as the same. Every engine, the editor and the checker compare them here.

The author's answer and the player's guess go through the same steps. What a keyboard or a habit changes is
forgiven: case, accents, spaces, punctuation, a leading article. A mark that changes the meaning is kept.
"""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import Literal

Kind = Literal["text", "code", "number"]
"""A `code` is text whose digits may be grouped in any way, so that `4-7-2` is `472`."""

_KEYBOARD = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛ʹʻʼʽˈ′´׳", "'"),
        **dict.fromkeys("“”„‟″ʺ«»״", '"'),
        **dict.fromkeys("−‐‑‒–—―﹣־", "-"),
        **dict.fromkeys("×✕⋅∗", "*"),
        **dict.fromkeys("÷⁄∕", "/"),
        "≤": "<=",
        "≥": ">=",
        "≠": "!=",
        "±": "+/-",
        "→": "->",
        "←": "<-",
        "♯": "#",
        "♭": "b",
        "٫": ".",
        "٬": ",",
    }
)
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻ⁿ]+")
_BASE = re.compile(r"(?<=\d)[₀-₉]+")
_MIXED_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_WITHOUT_STROKES = str.maketrans(
    {"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Ħ": "H", "Þ": "TH", "ẞ": "SS", "ـ": ""}
)
_FORGIVEN_MARKS = re.compile(
    "(?<!И)\u0306"  # Й is a letter of its own.
    "|[\u0300-\u0305\u0307-\u0337\u0339-\u036f"  # Accents, but not the stroke that negates a sign.
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew points.
    "\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc"  # Arabic vowels.
    "\u20dd-\u20e4\ufe00-\ufe0f]"  # Key caps, and the choice of an emoji's look.
)
_ARTICLE = re.compile(r"^\W*(the\s+(?=\w)|an?\s+(?=[^\W\d]{3}))", re.IGNORECASE)
_LIST_GAP = re.compile(r"(?<=\d)(?: ?, ?| )(?=\d)")
_LIST_COMMA = re.compile(r"(?<=\d) ?, ?(?=\d)")
_OTHER_POINT = re.compile(r"(?<=\d)(?:·|\. )(?=\d)")

_ARROW_OR_AND = r"[-=]>|&|\band\b"
_BETWEEN_PARTS = {
    # A sign between two short terms is algebra, and a comma between two digits a decimal point.
    "text": re.compile(
        rf"(?<=\b[^\W\d])-(?=\d\b)|(?<=[^\W\d])[\s,]*(?:{_ARROW_OR_AND})\s*(?=[^\W\d])"
        r"|(?<=[\w'][^\W\d]) ?[+>|] ?(?=[^\W\d]{2})",
        re.IGNORECASE,
    ),
    "code": re.compile(rf"(?<=\w)[\s,]*(?:{_ARROW_OR_AND}|[,;/+>|])\s*(?=\w)", re.IGNORECASE),
}
_CURRENCY = re.compile(r"[$£€¥₹] ?(?=[\d.])|(?<=\d) ?[$£€¥₹]")
_ANY_MONEY = "¤"

_DIGITS = re.compile(r"\d+(?:[.,]\d+)+")
_GROUPED = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_GROUPED_BY_POINTS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+,\d+")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
_TIME = re.compile(r"(?<![\d:.])([01]\d|2[0-4]|\d(?=:\d\d ?[AP]\.?M)):([0-5]\d)(?![\d:])")
"""`1:25` may be a ratio."""
_ALGEBRA = re.compile(r"(?:(?<=\d[A-Z])|(?<=\b[A-Z])) ?([-/]) ?(?=\d(?!\d)|\d+[A-Z]\b|[A-Z]\b)")
_LETTERS_IN_A_ROW = re.compile(r"[A-Z]\d?(?: ?[-/] ?[A-Z]\d?){2,}\W*")
_FACTORIAL = re.compile(r"\d+!")
_SIGNS = {"-": "−", "/": "÷"}
_CODE_GROUPS = re.compile(r"(?<![\d.])(\d+(\.\d+){2,}|([01]?\d|2[0-4])\.[0-5]\d)(?!\d)")
_CODE_SEPARATOR = re.compile(r"(?<=\d) ?[-:/] ?(?=\d)")
_WHOLE_AND_FRACTION = re.compile(r"(?<=\d) (?=\d+/\d)")
_OPERATOR = re.compile(r"[+*^=<>]|[\d)] ?/|/ ?[\d(]")
_MEANINGFUL = re.compile(
    r"""
      (?<=\d)[.;_](?=\d)                    # a point, a list's comma, a base, the space in 1 1/2
    | (?<=\d)\ ?[-:]\ ?(?=\d)               # a range, a difference, a ratio
    | (?<![\w.])\.(?=\d)                    # .5
    | (?:^|(?<=[=<>(*])\ ?)-\ (?=\d)        # a minus set apart
    | (?<![\w-])-+(?=[\w(<>=$£€¥₹]|\.\d)    # a minus, a flag, an arrow
    | (?<=[\w<])-+(?=[>=]|\W*$)             # A-, i--
    | (?<=[\d)])\ ?/ | /(?=\ ?[\d(/]) | (?<=/)/
    | (?<=\w)\# | !(?==)
    | (?<![A-Z])\^ | \^(?!\d)               # x^2 is x2, since nobody can type x²
    | [+*=<>%|~@\\]
    """,
    re.VERBOSE,
)


def plain(text: str) -> str:
    """As a keyboard would type it: no curly quotes, long dashes, invisible marks or stray spaces."""
    text = _RAISED.sub(r"^\g<0>", _BASE.sub(r"_\g<0>", _MIXED_FRACTION.sub(" ", text)))
    text = unicodedata.normalize("NFKC", text.translate(_KEYBOARD)).translate(_KEYBOARD)
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def fold(text: str, kind: Kind = "text") -> str:
    """One spelling for all that mean the same. Empty for what can match nothing, such as `!!!`."""
    text = _capitals(plain(text))
    if kind == "text" and _FACTORIAL.fullmatch(text):
        return text
    text = _DIGITS.sub(_one_point, text if kind == "code" else _OTHER_POINT.sub(".", text))
    if kind == "number":
        return _number(text.replace(" ", ""))
    if kind == "code":
        text = _CODE_GROUPS.sub(lambda groups: groups[0].replace(".", ""), _CODE_SEPARATOR.sub("", text))
    elif not _LETTERS_IN_A_ROW.fullmatch(text):
        text = _ALGEBRA.sub(lambda sign: _SIGNS[sign[1]], _LIST_COMMA.sub(";", text))
    folded = _keep_meaning(_TIME.sub(r"\1\2", text))
    # Leading zeros belong to a code, so only a point or a plus is tidied: `43.0` is `43`.
    return (_number(folded) or folded) if "." in folded or folded.startswith("+") else folded


def forms(text: str, kind: Kind = "text") -> list[str]:
    """Each folded way to read the text, `fold`'s first. Two texts are the same answer if they share one."""
    readings = [text]
    if kind != "number":
        typed = plain(text)
        readings += [_ARTICLE.sub("", typed), _LIST_GAP.sub(";", typed)]
    return [form for form in dict.fromkeys(fold(each, kind) for each in dict.fromkeys(readings)) if form]


def same(one: str, other: str, kind: Kind = "text") -> bool:
    return not set(forms(one, kind)).isdisjoint(forms(other, kind))


def readings(guess: str, kind: Kind = "text") -> list[str]:
    """A guess's forms, and those without what a player may add: a currency sign, or marks between parts."""
    typed = plain(guess)
    tidied = [typed, _CURRENCY.sub("", typed), typed.removesuffix("!")]
    if kind != "number":
        tidied.append(_BETWEEN_PARTS[kind].sub(" ", typed))
    found = [form for text in dict.fromkeys(tidied) for form in forms(text, kind)]
    amounts = [] if _CURRENCY.search(typed) else [_ANY_MONEY + form for form in found]
    return list(dict.fromkeys([*found, *amounts]))


def answer_forms(answer: str, kind: Kind = "text") -> list[str]:
    """What a guess's `readings` are looked for in. A currency sign may be left out, but two must agree."""
    amount = _CURRENCY.sub("", answer)
    if kind == "number":
        return forms(amount, kind)
    found = forms(answer, kind)
    if kind == "code":  # A point between two groups of digits is no decimal point where the answer has a gap.
        found += forms(re.sub(r"(?<=\d) (?=\d)", ".", answer), kind)
    if amount != answer:
        found += [_ANY_MONEY + form for form in forms(amount, kind)]
    return list(dict.fromkeys(found))


def first_opened(guess: str, answers: Iterable[str], kind: Kind = "text") -> str | None:
    read = readings(guess, kind)
    return next((answer for answer in answers if not _answer_set(answer, kind).isdisjoint(read)), None)


@lru_cache(maxsize=2048)
def _answer_set(answer: str, kind: Kind) -> frozenset[str]:
    return frozenset(answer_forms(answer, kind))


def letters_and_digits(text: str) -> str:
    """For finding an answer inside prose. It drops signs, so it never decides whether a guess is right."""
    return "".join(filter(_spells, _capitals(plain(text))))


def _capitals(text: str) -> str:
    text = _FORGIVEN_MARKS.sub("", unicodedata.normalize("NFD", text.upper())).translate(_WITHOUT_STROKES)
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"[^\D0-9]", lambda digit: str(unicodedata.digit(digit[0])), text)


def _spells(character: str) -> bool:
    """In Devanagari or kana, a mark makes a different word."""
    return unicodedata.category(character)[0] in "LNM"


def _one_point(match: re.Match[str]) -> str:
    """`1,000` is a thousand. Any other lone comma is a decimal point, and several make a list."""
    digits = match[0]
    if _GROUPED.fullmatch(digits):
        return digits.replace(",", "")
    if _GROUPED_BY_POINTS.fullmatch(digits):
        return digits.replace(".", "").replace(",", ".")
    return digits.replace(",", ".") if digits.count(",") == 1 and "." not in digits else digits


def _number(text: str) -> str:
    text = re.sub(r"^([+-]?),", r"\1.", text.rstrip(".!"))
    if not _NUMBER.fullmatch(text):
        return ""
    number = Decimal(text)
    digits = f"{number:f}" if number else "0"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _keep_meaning(text: str) -> str:
    has_words = any(map(_spells, text))
    if has_words:
        text = text.replace("&", " AND ")
    text = _WHOLE_AND_FRACTION.sub("_", re.sub(r"(?<![\w.,]),(?=\d)", ".", text))
    signs = {at for match in _MEANINGFUL.finditer(text) for at in range(*match.span())}
    brackets = "()[]{}" if _OPERATOR.search(text) or not has_words else ""

    def kept(character: str) -> bool:
        category = unicodedata.category(character)
        alone = not has_words and (category == "So" or character in "#&/")
        return _spells(character) or category in ("Sm", "Sc") or character in brackets or alone

    folded = "".join(c for at, c in enumerate(text) if c != " " and (at in signs or kept(c)))
    return folded.translate(_KEYBOARD)
