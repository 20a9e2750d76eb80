"""What is on the outside of a device, which any module's rules may ask about."""

import random

from pydantic import Field

from twokeys.rules.model import Model

MOST_STAMPS = 4


class Casing(Model):
    number: int = Field(default=1000, ge=1000, le=9999)
    """The parcel number."""
    stamps: int = Field(default=1, ge=1, le=MOST_STAMPS)
    lit: list[str] = []
    """The indicator lights that are on."""


def deal_casing(indicators: list[str], rng: random.Random) -> Casing:
    return Casing(
        number=rng.randint(1000, 9999),
        stamps=rng.randint(1, MOST_STAMPS),
        lit=[name for name in indicators if rng.random() < 0.5],
    )
