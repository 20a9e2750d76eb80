"""The types of station. Each folder here is one: see docs/engines/station-types.md."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Annotated, Any, Union, get_type_hints

from pydantic import Discriminator, Field, Tag, create_model

from twokeys.engines.stations.challenges.base import Station
from twokeys.engines.stations.challenges.text import UnknownStation
from twokeys.rules.model import State


def _station_class(folder: str) -> type[Station]:
    """The folder `word_search` defines `WordSearchStation`."""
    name = f"{folder.title().replace('_', '')}Station"
    found: type[Station] = getattr(import_module(f"{__name__}.{folder}"), name)
    return found


TYPES = {module.name: _station_class(module.name) for module in iter_modules(__path__) if module.ispkg}


def _tag(station: Any) -> str:
    name = station.get("type") if isinstance(station, dict) else getattr(station, "type", None)
    return name if isinstance(name, str) and name in TYPES else "unknown"


def _unknown_is_no_known_type(schema: dict[str, Any]) -> None:
    schema["oneOf"][-1]["not"] = {"properties": {"type": {"enum": list(TYPES)}}}


if TYPE_CHECKING:
    Challenge = Any
    AnyStation = Station
    Feedback = State
else:
    _CHALLENGES = [get_type_hints(kind.challenge)["return"] for kind in TYPES.values()]
    _STATIONS = [Annotated[kind, Tag(name)] for name, kind in (TYPES | {"unknown": UnknownStation}).items()]
    Challenge = Annotated[Union[*_CHALLENGES], Field(discriminator="type")]
    AnyStation = Annotated[
        Union[*_STATIONS], Discriminator(_tag), Field(json_schema_extra=_unknown_is_no_known_type)
    ]
    _FEEDBACK = tuple(kind.feedback_model for kind in TYPES.values() if kind.feedback_model)
    Feedback = create_model("Feedback", __base__=_FEEDBACK or State)
