"""Deals are made in a child process: a thread would slow every room, and the game may be an upload."""

import secrets
from collections.abc import Callable
from typing import Any

from twokeys.authoring.child_process import Lane, asker, in_child
from twokeys.rules.refusal import Refusal

DEALS = Lane(seconds=30, each=1, in_all=256, busy="busy.deals")


async def deal_apart(job: Callable[..., Any], *arguments: Any) -> Any:
    before = asker.set(secrets.token_hex(8))  # Players have no names, and must not all share one turn.
    try:
        return await in_child(job, *arguments, lane=DEALS)
    except Refusal as refusal:
        if refusal.code == "too_complex":
            raise Refusal("deal_stopped", seconds=DEALS.seconds) from None
        raise
    finally:
        asker.reset(before)
