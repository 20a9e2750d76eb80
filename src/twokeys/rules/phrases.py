"""Something to tell a person, kept as a key and values until it is known who will read it.

The English for each key is in an `en.json`, or `SUBJECT.en.json`, beside the code that uses it.
A translation is a file of the same keys, `locales/TAG.json`. Besides Python's own format specs, a template
can use `{text:quoted}`, and on a list `{items:or}`, `{items:and}`, `{items:commas}` or `{items:quoted-or}`.
"""

import json
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

PACKAGE = Path(__file__).parents[1]
QUOTED_LENGTH = 60


class Phrase:
    def __init__(self, key: str, /, **values: object) -> None:
        """`key` is a code, which programs may rely on, and then perhaps a dot and a variant."""
        self.key, self.values = key, values

    @property
    def code(self) -> str:
        return self.key.partition(".")[0]

    def worded(self, language: str | None = None) -> str:
        return _Wording(language).vformat(template(self.key, language), (), self.values)

    def plain_values(self) -> dict[str, Any]:
        """For JSON."""
        return {name: _plain(value) for name, value in self.values.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Phrase({self.key!r})"  # It may reach a log, and its values may hold answers.


def did_you_mean(word: str, known: Iterable[str]) -> Phrase | None:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(word[:100].casefold(), by_folded, n=1, cutoff=0.7)
    return Phrase("did_you_mean", word=by_folded[matches[0]]) if matches else None


def template(key: str, language: str | None = None) -> str:
    found = (translations().get(tag, {}).get(key) for tag in fallbacks(language))
    return next(filter(None, found), None) or english()[key]


def fallbacks(language: str | None) -> list[str]:
    """A BCP 47 tag in small letters, and then each shorter one: `pt-br`, `pt`."""
    parts = language.lower().replace("_", "-").split("-") if language else []
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


@cache
def english() -> Mapping[str, str]:
    files = sorted(PACKAGE.rglob("*en.json"))
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


@cache
def translations() -> Mapping[str, Mapping[str, str]]:
    return {file.stem.lower(): json.loads(file.read_bytes()) for file in PACKAGE.glob("locales/*.json")}


class _Wording(Formatter):
    def __init__(self, language: str | None) -> None:
        self._language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "commas":
            return ", ".join(self.format_field(item, "") for item in value)
        if format_spec.endswith(("or", "and")):
            each, _, joiner = format_spec.rpartition("-")
            *first, last = [self.format_field(item, each) for item in value] or [""]
            joined = Phrase(f"list.{joiner}", first=", ".join(first), last=last)
            return joined.worded(self._language) if first else last
        if isinstance(value, Phrase):
            value = value.worded(self._language)
        if format_spec != "quoted":
            return format(value, format_spec)
        text = " ".join(str(value).split())
        text = text if len(text) <= QUOTED_LENGTH else f"{text[: QUOTED_LENGTH - 3]}..."
        return Phrase("quoted", text=text).worded(self._language)


def _plain(value: object) -> Any:
    if isinstance(value, Phrase):
        return value.worded()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, int | float) else str(value)
