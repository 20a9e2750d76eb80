"""Reading what a player sent, and saying what is wrong with it."""

import re
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from twokeys.rules.refusal import Invalid, Refusal

T = TypeVar("T")
MESSAGE_BYTES = 64 * 1024
_QUOTED_LENGTH = 60
_NULL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


class TooLarge(Refusal):
    status = 413

    def __init__(self, limit: int, what: str = "one message") -> None:
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        super().__init__("too_large", f"That is over the limit of {size} for {what}.")


def decode(data: bytes, limit: int = MESSAGE_BYTES) -> dict[str, Any]:
    if len(data) > limit:
        raise TooLarge(limit)
    if b"\\u0000" in data and _NULL.search(data):  # Nobody types one, and PostgreSQL cannot store one.
        raise Invalid("invalid", "Text cannot hold the null character.")
    try:
        message = from_json(data.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Invalid("invalid", f"That is not JSON: {error}.") from error
    if not isinstance(message, dict):
        raise Invalid("invalid", "A message must be a JSON object.")
    return message


def parse(adapter: TypeAdapter[T], message: object) -> T:
    try:
        return adapter.validate_python(message, by_name=False)
    except ValidationError as error:
        raise Invalid("invalid", _cause(error.errors()[0])) from error


def _cause(error: ErrorDetails) -> str:
    field = ".".join(str(part)[:_QUOTED_LENGTH] for part in error["loc"])
    match error["type"]:
        case "union_tag_not_found":
            return f"{field or 'An action'} needs a {error['ctx']['discriminator']}."
        case "union_tag_invalid":
            return f"This game has no action called “{error['ctx']['tag'][:_QUOTED_LENGTH]}”."
        case "extra_forbidden":
            return f"{field}: there is no such field."
        case "string_too_long":
            return f"{field}: the limit is {error['ctx']['max_length']:,} characters."
        case "string_pattern_mismatch" if error["ctx"]["pattern"] == r"\S":
            return f"{field}: this cannot be blank."
    return f"{field}: {error['msg']}."
