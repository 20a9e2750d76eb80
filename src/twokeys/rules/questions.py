"""A teacher's questions, whatever file they came from and whichever way they are played."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from twokeys.rules.model import Model

MOST_QUESTIONS = 2000
MOST_PARTS = 20
"""Options, spellings, pairs or steps."""
Prompt = Annotated[str, StringConstraints(pattern=r"\S", max_length=4000)]
Part = Annotated[str, StringConstraints(pattern=r"\S", max_length=1000)]


class _Question(Model):
    """All its text is plain, and is never read as Markdown or HTML."""

    prompt: Prompt
    explanation: str = Field(default="", max_length=4000)


class Choice(_Question):
    kind: Literal["choice"] = "choice"
    right: list[Part] = Field(min_length=1, max_length=MOST_PARTS)
    """Any one will do."""
    wrong: list[Part] = Field(min_length=1, max_length=MOST_PARTS)


class Multi(_Question):
    kind: Literal["multi"] = "multi"
    right: list[Part] = Field(min_length=1, max_length=MOST_PARTS)
    """Every one must be picked."""
    wrong: list[Part] = Field(default=[], max_length=MOST_PARTS)


class TrueFalse(_Question):
    kind: Literal["truefalse"] = "truefalse"
    right: tuple[Literal["true", "false"]]


class ShortText(_Question):
    kind: Literal["text"] = "text"
    right: list[Part] = Field(min_length=1, max_length=MOST_PARTS)
    """Each accepted spelling."""


class Number(_Question):
    kind: Literal["number"] = "number"
    right: tuple[Annotated[str, StringConstraints(pattern=r"^-?\d+(\.\d+)?$", max_length=60)]]
    tolerance: float = Field(default=0, ge=0)


class Match(_Question):
    kind: Literal["match"] = "match"
    right: list[tuple[Part, Part]] = Field(min_length=2, max_length=MOST_PARTS)
    wrong: list[Part] = Field(default=[], max_length=MOST_PARTS)
    """Spare right halves."""


class Order(_Question):
    kind: Literal["order"] = "order"
    right: list[Part] = Field(min_length=2, max_length=MOST_PARTS)


Question = Annotated[
    Choice | Multi | TrueFalse | ShortText | Number | Match | Order, Field(discriminator="kind")
]
