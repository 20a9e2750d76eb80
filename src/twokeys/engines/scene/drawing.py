"""Art that is a file, or SVG written in the game file."""

from typing import Annotated

from pydantic import ValidatorFunctionWrapHandler, WrapValidator

from twokeys.rules.art import Art
from twokeys.rules.game import Colour
from twokeys.rules.model import Id, Model, Text


def is_inline(drawing: str) -> bool:
    return drawing.lstrip().startswith("<")


def _inline_or_file(value: object, as_file: ValidatorFunctionWrapHandler) -> object:
    if not (isinstance(value, str) and is_inline(value)):
        return as_file(value)
    svg = value.strip()
    return svg if "xmlns=" in svg else svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


Drawing = Annotated[Art, WrapValidator(_inline_or_file)]


class Figure(Model):
    src: Drawing
    alt: Text
    """Everything that the picture shows, in words."""


class Symbol(Model):
    """The face of a key, a drum or a tile. Without `art`, its `alt` is printed on it."""

    id: Id
    alt: Text
    art: Drawing | None = None
    colour: Colour | None = None
