"""Reading what a player sent, and saying what is wrong with it."""

import re
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from twokeys.rules.findings import BadValue
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Invalid, Refusal

T = TypeVar("T")
MESSAGE_BYTES = 64 * 1024
ONE_MESSAGE = Phrase("body.message")
_QUOTED_LENGTH = 60
_NULL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


class TooLarge(Refusal):
    status = 413

    def __init__(self, limit: int, what: Phrase = ONE_MESSAGE) -> None:
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        super().__init__("too_large.body", size=size, what=what)


def decode(data: bytes, limit: int = MESSAGE_BYTES) -> dict[str, Any]:
    if len(data) > limit:
        raise TooLarge(limit)
    if b"\\u0000" in data and _NULL.search(data):  # Nobody types one, and PostgreSQL cannot store one.
        raise Invalid("invalid.null_character")
    try:
        message = from_json(data.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Invalid("invalid.not_json", reason=str(error)) from error
    if not isinstance(message, dict):
        raise Invalid("invalid.not_an_object")
    return message


def parse(adapter: TypeAdapter[T], message: object) -> T:
    try:
        return adapter.validate_python(message, by_name=False)
    except ValidationError as error:
        raise _refusal(error.errors()[0]) from error


def _refusal(error: ErrorDetails) -> Invalid:
    field, context = ".".join(str(part)[:_QUOTED_LENGTH] for part in error["loc"]), error.get("ctx", {})
    match error["type"]:
        case "union_tag_not_found":
            key = "invalid.untagged_field" if field else "invalid.untagged_action"
            return Invalid(key, field=field, tag=context["discriminator"])
        case "union_tag_invalid" if context["discriminator"] != "'type'":
            return Invalid("invalid.unknown_kind", field=field, kinds=context["expected_tags"])
        case "union_tag_invalid":
            return Invalid("invalid.unknown_action", action=context["tag"][:_QUOTED_LENGTH])
        case "extra_forbidden":
            return Invalid("invalid.unknown_field", field=field)
        case "string_too_long":
            return Invalid("invalid.long_field", field=field, limit=context["max_length"])
        case "string_pattern_mismatch" if context["pattern"] == r"\S":
            return Invalid("invalid.blank_field", field=field)
    if isinstance(bad := context.get("error"), BadValue):
        return Invalid("invalid.bad_value", field=field, cause=bad.problem.cause)
    return Invalid("invalid.message_field", field=field, reason=error["msg"])
