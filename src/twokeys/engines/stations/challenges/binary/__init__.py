"""Convert a number between binary, denary and hex."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from twokeys.engines.stations.challenges.base import Authored, Setting, Station
from twokeys.engines.stations.values import Value, as_text
from twokeys.rules import answers
from twokeys.rules.findings import Problem
from twokeys.rules.model import Model
from twokeys.rules.refusal import Invalid

NumberBase = Literal["binary", "denary", "hex"]
_BASES: dict[NumberBase, tuple[int, re.Pattern[str]]] = {
    "binary": (2, re.compile(r"(?:0b)?([01]+)")),
    "denary": (10, re.compile(r"([0-9]+)")),
    "hex": (16, re.compile(r"(?:0x|[#&$])?([0-9a-f]+)")),
}
_SUBSCRIPTS = {"binary": "₂", "denary": "₁₀", "hex": "₁₆"}
_OTHER_BASE = re.compile("[₀-₉]")
_MAX_BITS = 32


class BinaryConfig(Authored):
    source: NumberBase = Field(validation_alias="from", serialization_alias="from")
    to: NumberBase
    bits: int = Field(default=8, ge=1, le=_MAX_BITS)


class BinaryChallenge(Model):
    """The number is in the prompt. `value` is what was typed.

    These refusals cost no guess: `not_binary`, `not_denary`, `not_hex` and `too_big`.
    """

    type: Literal["binary"] = "binary"
    source: NumberBase = Field(validation_alias="from", serialization_alias="from")
    to: NumberBase
    bits: int


class BinaryStation(Station):
    type: Literal["binary"]
    config: BinaryConfig

    def challenge(self, setting: Setting) -> BinaryChallenge:
        return BinaryChallenge(source=self.config.source, to=self.config.to, bits=self.config.bits)

    def hashed_form(self, value: Value) -> str:
        to, bits = self.config.to, self.config.bits
        base, pattern = _BASES[to]
        typed = as_text(value).strip().rstrip(".!").removesuffix(_SUBSCRIPTS[to])
        typed = re.sub("[ _]", "", answers.plain(_OTHER_BASE.sub("?", typed)).lower())
        match = pattern.fullmatch(answers.fold(typed, "number") if to == "denary" else typed)
        if match is None:
            raise Invalid(f"not_{to}")
        digits = match[1].lstrip("0") or "0"
        if len(digits) > _MAX_BITS or (number := int(digits, base)) >= 2**bits:
            raise Invalid("too_big.binary", bits=bits, most=self._written(2**bits - 1))
        return self._written(number)

    def _written(self, number: int) -> str:
        bits = self.config.bits
        return format(
            number, {"binary": f"0{bits}b", "denary": "d", "hex": f"0{-(-bits // 4)}X"}[self.config.to]
        )

    def problems(self, salt: str) -> Iterator[Problem]:
        config = self.config
        if config.source == config.to:
            yield Problem(("config", "to"), "same_base", warning=True, base=config.to)
        numbers = map(self._written, range(2**config.bits))
        yield from self.unwinnable(
            salt, numbers, Problem((), "unwinnable.binary", bits=config.bits, base=config.to)
        )
