"""A number as its cell shows it, such as 50%, 007 or 1,000. calamine gives only the value."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from twokeys.authoring.questions.cells import decimal

BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??",
    37: "#,##0", 38: "#,##0", 39: "#,##0.00", 40: "#,##0.00",
}  # fmt: skip
"""Those that Excel's files name by number alone."""
_WORDS = r'(?:"[^"]*"|\\.|[_*].|\[[^\]]*\]|[^0#?"\\_*\[;@/])*+'
_FORMAT = re.compile(rf"({_WORDS})([#0,]+)(?:\.(0*)(#*))?({_WORDS})(?:;.*)?")
_MARKUP = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_FRACTION = re.compile(r"(# |#\\ )?\?+/(\?{1,4}|[1-9]\d{0,3})")
_LONGEST = 100


def shown(number: float, code: str) -> str:
    """In full where the format is not one of the usual ones."""
    if len(code) > _LONGEST or not abs(number) < 1e15:
        return decimal(number)
    sign = "-" if number < 0 else ""
    if fraction := _FRACTION.fullmatch(code):
        return sign + _fraction(abs(number), fraction[2], mixed=bool(fraction[1]))
    if not (found := _FORMAT.fullmatch(code)):
        return decimal(number)
    before, whole, places, optional, after = found.groups("")
    value = Decimal(decimal(abs(number))) * (100 if "%" in _MARKUP.sub("", before + after) else 1)
    value = value.quantize(Decimal(10) ** -len(places + optional), context=Context(200, ROUND_HALF_UP))
    units, _, decimals = format(value, ",f" if "," in whole else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(len(places), "0")
    digits = units.zfill(whole.count("0")) + (f".{decimals}" if decimals else "")
    return f"{sign}{_plain(before)}{digits}{_plain(after)}".strip()


def _fraction(number: float, below: str, mixed: bool) -> str:
    denominator = (
        int(below)
        if below.isdigit()
        else Fraction(number).limit_denominator(10 ** len(below) - 1).denominator
    )
    numerator = round(number * denominator)
    whole, rest = divmod(numerator, denominator)
    if not rest:
        return str(whole)
    return f"{whole} {rest}/{denominator}" if mixed and whole else f"{numerator}/{denominator}"


def _plain(words: str) -> str:
    return _MARKUP.sub(lambda found: "".join(found.groups("")), words)
