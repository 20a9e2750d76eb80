"""Enter a code."""

from collections.abc import Iterator
from itertools import product
from typing import Literal

from pydantic import Field

from twokeys.engines.stations.challenges.base import Authored, Setting, Station
from twokeys.engines.stations.values import Value, as_text, only_marks
from twokeys.rules import answers
from twokeys.rules.findings import Problem
from twokeys.rules.model import Model


class KeypadConfig(Authored):
    length: int | None = Field(default=None, ge=1, le=32)
    """The keypad checks itself once this many keys are pressed."""
    charset: str = Field(default="0123456789", min_length=1, max_length=64)


class KeypadChallenge(Model):
    type: Literal["keypad"] = "keypad"
    length: int | None
    charset: str


class KeypadStation(Station):
    type: Literal["keypad"]
    config: KeypadConfig = KeypadConfig()

    def challenge(self, setting: Setting) -> KeypadChallenge:
        return KeypadChallenge(length=self.config.length, charset=self._keys)

    @property
    def _keys(self) -> str:
        return "".join(dict.fromkeys(self.config.charset))

    def hashed_form(self, value: Value) -> str:
        """A keyboard's `a` presses the key `A`."""
        return "".join(map(self._key, as_text(value)))

    def compared(self, value: Value, salt: str) -> str:
        pressed = self.hashed_form(value)
        if not answers.forms(pressed) and set(pressed).isdisjoint(self._keys):
            raise only_marks()
        return super().compared(value, salt)

    def _key(self, typed: str) -> str:
        plain = answers.plain(typed)
        return next((key for key in (typed, plain, plain.swapcase()) if key in self._keys), plain)

    def problems(self, salt: str) -> Iterator[Problem]:
        if length := self.config.length:
            codes = map("".join, product(self._keys, repeat=length))
            yield from self.unwinnable(salt, codes, Problem((), "unwinnable.keypad", length=length))
