"""A proof as its author writes it."""

from pydantic import Field, JsonValue

from twokeys.rules.model import Id, Model, Text


class Order(Model):
    order: list[str]
    """The unknown is some arrangement of these words."""


class Given(Model):
    """Data too large to enumerate, such as a letter grid. Only the seats that hold its source can use it."""

    source: Id = Field(validation_alias="from", serialization_alias="from")
    """The id of the clue that shows it."""
    value: JsonValue
    """Text, a list or a mapping. Every item must occur in that clue, in the same order."""


class Fact(Model):
    """One thing that a clue establishes."""

    source: Id = Field(validation_alias="from", serialization_alias="from")
    """The id of a clue, a chapter or an earlier lock. In a scene game, a prop's."""
    quote: Text
    """Words that occur there, so that edited prose breaks a stale proof."""
    holds: Text
    """What the words mean, as an expression that is true or false: `room == 'study'`."""


class Reasoning(Model):
    unknowns: dict[str, str | list[str] | Order] = {}
    """What the players must work out. Each is a range (`0..59`), a list of words, or `{order: [words]}`."""
    given: dict[str, Given] = {}
    """Named data, copied from a clue."""
    facts: list[Fact] = []
    """What the clues establish about the unknowns."""


class Proof(Reasoning):
    """Shows that a lock has one answer and needs both seats. It never leaves the server."""

    answer: Text
    """An expression for what the players type: `clock(shown - fast)`."""


class AccusationProof(Reasoning):
    """Shows that the evidence settles the case, and that neither seat's does alone."""

    answer: dict[str, Text]
    """For each question's id, an expression for the id of the right option."""
