"""The types of station. Adding one is a module here, and a line in each of the two unions."""

from typing import Annotated, Any, get_args

from pydantic import Discriminator, Field, Tag

from twokeys.engines.stations.challenges.base import Station
from twokeys.engines.stations.challenges.binary import BinaryChallenge, BinaryStation
from twokeys.engines.stations.challenges.cipher import CipherChallenge, CipherStation
from twokeys.engines.stations.challenges.clue import ClueChallenge, ClueStation
from twokeys.engines.stations.challenges.image import ImageChallenge, ImageStation
from twokeys.engines.stations.challenges.keypad import KeypadChallenge, KeypadStation
from twokeys.engines.stations.challenges.logic import LogicChallenge, LogicStation
from twokeys.engines.stations.challenges.multichoice import MultichoiceChallenge, MultichoiceStation
from twokeys.engines.stations.challenges.network import NetworkChallenge, NetworkStation
from twokeys.engines.stations.challenges.order import OrderChallenge, OrderStation
from twokeys.engines.stations.challenges.phishing import PhishingChallenge, PhishingStation
from twokeys.engines.stations.challenges.python import PythonChallenge, PythonStation
from twokeys.engines.stations.challenges.sql import SqlChallenge, SqlStation
from twokeys.engines.stations.challenges.terminal import TerminalChallenge, TerminalStation
from twokeys.engines.stations.challenges.text import TextChallenge, TextStation, UnknownStation

Challenge = Annotated[
    TextChallenge
    | MultichoiceChallenge
    | BinaryChallenge
    | KeypadChallenge
    | ClueChallenge
    | TerminalChallenge
    | PythonChallenge
    | SqlChallenge
    | LogicChallenge
    | PhishingChallenge
    | CipherChallenge
    | OrderChallenge
    | NetworkChallenge
    | ImageChallenge,
    Field(discriminator="type"),
]


def _tag(station: Any) -> str:
    name = station.get("type") if isinstance(station, dict) else getattr(station, "type", None)
    return name if isinstance(name, str) and name in TYPES else "unknown"


def _unknown_is_no_known_type(schema: dict[str, Any]) -> None:
    schema["oneOf"][-1]["not"] = {"properties": {"type": {"enum": list(TYPES)}}}


AnyStation = Annotated[
    Annotated[TextStation, Tag("text")]
    | Annotated[MultichoiceStation, Tag("multichoice")]
    | Annotated[BinaryStation, Tag("binary")]
    | Annotated[KeypadStation, Tag("keypad")]
    | Annotated[ClueStation, Tag("clue")]
    | Annotated[TerminalStation, Tag("terminal")]
    | Annotated[PythonStation, Tag("python")]
    | Annotated[SqlStation, Tag("sql")]
    | Annotated[LogicStation, Tag("logic")]
    | Annotated[PhishingStation, Tag("phishing")]
    | Annotated[CipherStation, Tag("cipher")]
    | Annotated[OrderStation, Tag("order")]
    | Annotated[NetworkStation, Tag("network")]
    | Annotated[ImageStation, Tag("image")]
    | Annotated[UnknownStation, Tag("unknown")],
    Discriminator(_tag),
    Field(json_schema_extra=_unknown_is_no_known_type),
]
TYPES: dict[str, type[Station]] = {
    tag.tag: kind
    for kind, tag in map(get_args, get_args(get_args(AnyStation)[0]))
    if kind is not UnknownStation
}
