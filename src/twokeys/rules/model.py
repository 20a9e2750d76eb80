"""The base classes of everything that is read from a file, stored or sent."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler, StringConstraints
from pydantic.alias_generators import to_camel
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from twokeys.rules.field_docs import describe_fields

RoleSeat = Literal["A", "B", "C", "D", "E", "F"]
"""A seat with a role, and a view, of its own."""
Seat = Literal[RoleSeat, "team"]
ROLE_SEATS: tuple[RoleSeat, ...] = get_args(RoleSeat)

Id = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Text = Annotated[str, StringConstraints(pattern=r"\S")]
"""Text that is not blank."""


WHEN_USED = ConfigDict(defer_build=True)
"""For a `TypeAdapter` that is made on import, so that a start does not wait for it."""


class State(BaseModel):
    """Something that changes during play. Keys are camelCase outside Python, and a stray one is an error."""

    model_config = ConfigDict(
        alias_generator=cache(to_camel),
        validate_by_name=True,
        serialize_by_alias=True,
        extra="forbid",
        hide_input_in_errors=True,  # An error may reach a log, and its input may hold answers.
        allow_inf_nan=False,
        json_schema_serialization_defaults_required=True,
        defer_build=True,  # Most models are used only inside others, or long after the start.
    )

    if not TYPE_CHECKING:
        __setattr__ = object.__setattr__  # pydantic's own takes ten times as long, and checks nothing here.

    @classmethod
    def taken_from(cls, source: object, /, **given: Any) -> Self:
        """Each field that is not given is the source's attribute of that name, if it has one.

        Not for a source that holds a secret under a field's name: forgetting to give it would send it.
        """
        wanted = cls.__pydantic_fields__.keys() - given.keys()
        return cls(**{name: getattr(source, name) for name in wanted if hasattr(source, name)}, **given)

    def as_json(self) -> bytes:
        return self.__pydantic_serializer__.to_json(self, by_alias=True)

    def as_values(self) -> dict[str, Any]:
        """As the lists, dictionaries, text and numbers that its JSON would be read into."""
        values: dict[str, Any] = self.__pydantic_serializer__.to_python(self, mode="json", by_alias=True)
        return values

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler(core)
        describe_fields(cls, handler.resolve_ref_schema(schema).get("properties", {}))
        return schema


class Model(State):
    """Something that never changes once made: a game, an action, a view."""

    model_config = ConfigDict(frozen=True)

    if not TYPE_CHECKING:
        __setattr__ = BaseModel.__setattr__


class Action(Model):
    """A player's message. Each kind adds a literal `type` and its own fields."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = Field(default=None, min_length=1, max_length=64)
    """Picked by the client. A repeated id gets the first reply again, and has no second effect."""
    step: str | None = Field(default=None, max_length=200)
    """The `play.step` that the player was looking at. If the game has moved on, the action is refused."""

    @property
    def asks_for_hint(self) -> bool:
        """By its type, such as `station:hint` or `hint:request`. A room may keep hints back."""
        return "hint" in vars(self)["type"].split(":")
