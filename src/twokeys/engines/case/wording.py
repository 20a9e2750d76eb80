"""Filling in a setting's sentence patterns."""

import re
from collections.abc import Mapping

from twokeys.engines.case.setting import Named

SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
"""`{room}` or `{room.in}`. Written with a capital, as `{Room.in}`, it gives one."""
Filling = Mapping[str, Named | str | None]


def fill(pattern: str, filling: Filling) -> str:
    def word(slot: re.Match[str]) -> str:
        name, form = slot.groups()
        value = filling[name.lower()]
        text = (value.forms[form] if form else value.name) if isinstance(value, Named) else str(value)
        return text[:1].upper() + text[1:] if name[0].isupper() else text

    return SLOT.sub(word, pattern)
