"""The things that a player picks from."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator

from twokeys.rules.checks import repeated_ids
from twokeys.rules.findings import FieldPath, Problem
from twokeys.rules.model import Id, Model, Text


class Option(Model):
    id: Id
    label: Text


def _as_option(value: object) -> object:
    return {"id": value, "label": value} if isinstance(value, str) else value


Options = list[Annotated[Option, BeforeValidator(_as_option, json_schema_input_type=Option | str)]]


def check_options(path: FieldPath, options: list[Option]) -> Iterator[Problem]:
    if len(options) < 2:
        message = f"A choice needs at least 2 options, and this has {len(options)}."
        yield Problem(path, message, "List them under `options`, each as `{id: ..., label: ...}`.")
    yield from repeated_ids("option", (((*path, n, "id"), option.id) for n, option in enumerate(options)))
