"""How an answer becomes its hash, and the other spellings of a typed guess that are tried."""

import hashlib
import unicodedata
from collections.abc import Callable, Sequence
from typing import Literal

Step = Literal["trim", "lower", "upper", "nospace"]
STEPS: dict[Step, Callable[[str], str]] = {
    "trim": str.strip,
    "lower": str.lower,
    "upper": str.upper,
    "nospace": lambda text: "".join(text.split()),
}

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛ʼ′´", "'"),
        **dict.fromkeys("“”„‟″", '"'),
        **dict.fromkeys("−‐‑‒–—", "-"),
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad"),
    }
)


def normalised(answer: str, steps: Sequence[Step] | None) -> str:
    for step in steps or ["trim"]:
        answer = STEPS[step](answer)
    return answer


def digest(salt: str, text: str) -> str:
    return hashlib.sha256((salt + text).encode(errors="replace")).hexdigest()


def answer_hash(salt: str, answer: str, steps: Sequence[Step] | None = None) -> str:
    return digest(salt, normalised(answer, steps))


def folded(typed: str) -> str:
    """Without a phone's punctuation, full-width forms, invisible marks or stray spaces."""
    return " ".join(unicodedata.normalize("NFKC", typed.translate(_PLAIN)).split())


def spellings(typed: str) -> list[str]:
    """As typed, folded, and as an author's own phone or word processor would have written it."""
    plain = folded(typed)
    curled = plain.replace("'", "’")
    return list(dict.fromkeys([typed, plain, curled, unicodedata.normalize("NFD", plain)]))
