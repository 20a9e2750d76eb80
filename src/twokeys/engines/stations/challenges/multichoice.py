"""Pick one option, or tick several."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from pydantic import Field

from twokeys.engines.stations.challenges.base import Authored, Setting, Station, repeats
from twokeys.engines.stations.values import Value, as_list
from twokeys.rules.findings import Problem
from twokeys.rules.model import Model, Text


class MultichoiceConfig(Authored):
    options: list[Text] = Field(min_length=2, max_length=40)
    multi: bool = False
    """Whether several can be ticked."""


class MultichoiceChallenge(Model):
    """`value` is the option's text or, with `multi`, a list of the ticked ones in any order."""

    type: Literal["multichoice"] = "multichoice"
    options: list[str]
    multi: bool


class MultichoiceStation(Station):
    type: Literal["multichoice"]
    config: MultichoiceConfig

    def challenge(self, setting: Setting) -> MultichoiceChallenge:
        return MultichoiceChallenge(options=self.config.options, multi=self.config.multi)

    def hashed_form(self, value: Value) -> str:
        options = self.config.options
        ticked = [value] if isinstance(value, str) and value in options else as_list(value, "|")
        strangers = [choice for choice in ticked if choice not in options]
        return "|".join([option for option in options if option in ticked] + strangers)

    def problems(self, salt: str) -> Iterator[Problem]:
        options = self.config.options
        yield from repeats(("config", "options"), options)
        sizes = range(1, len(options) + 1 if self.config.multi else 2)
        choices = ("|".join(ticked) for size in sizes for ticked in combinations(options, size))
        yield from self.unwinnable(salt, choices, "choice of these options")
