"""Reading a request's body, within the limit, whatever its Content-Type says."""

from functools import cache
from typing import Any, TypeVar

from fastapi import Request
from pydantic import TypeAdapter
from starlette.requests import ClientDisconnect

from twokeys.rooms.decoding import MESSAGE_BYTES, ONE_MESSAGE, TooLarge, decode, parse
from twokeys.rules.model import Model
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Invalid

ModelT = TypeVar("ModelT", bound=Model)


async def read_bytes(request: Request, limit: int, what: Phrase = ONE_MESSAGE) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise TooLarge(limit, what)
    except ClientDisconnect as error:
        raise Invalid("invalid.cut_short") from error
    return bytes(body)


async def read_message(
    request: Request, limit: int = MESSAGE_BYTES, what: Phrase = ONE_MESSAGE
) -> dict[str, Any]:
    return decode(await read_bytes(request, limit, what) or b"{}", limit)


async def read_body(
    request: Request, model: type[ModelT], limit: int = MESSAGE_BYTES, what: Phrase = ONE_MESSAGE
) -> ModelT:
    body: ModelT = parse(_adapter(model), await read_message(request, limit, what))
    return body


@cache
def _adapter(model: type) -> TypeAdapter[Any]:
    return TypeAdapter(model)
