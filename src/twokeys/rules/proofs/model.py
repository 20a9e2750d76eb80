"""A proof as its author writes it."""

from pydantic import Field, JsonValue

from twokeys.rules.model import Id, Model, Text


class Order(Model):
    order: list[str]
    """The unknown is some arrangement of these words."""


class Given(Model):
    source: Id = Field(validation_alias="from", serialization_alias="from")
    value: JsonValue


class Fact(Model):
    source: Id = Field(validation_alias="from", serialization_alias="from")
    quote: Text
    holds: Text


class Reasoning(Model):
    unknowns: dict[str, str | list[str] | Order] = {}
    given: dict[str, Given] = {}
    facts: list[Fact] = []


class Proof(Reasoning):
    answer: Text


class AccusationProof(Reasoning):
    answer: dict[str, Text]
