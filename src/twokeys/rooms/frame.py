"""A view as JSON, in parts, so that an action draws only the parts that it changed."""

import hashlib
from typing import NamedTuple


class Part(NamedTuple):
    pieces: list[bytes]
    digest: str

    @classmethod
    def of(cls, pieces: list[bytes]) -> "Part":
        return cls(pieces, hashlib.sha256(b"".join(pieces)).hexdigest()[:16])


class Frame(NamedTuple):
    card: bytes
    common: Part
    own: Part
    play: Part

    @property
    def digest(self) -> str:
        return self.common.digest + self.own.digest + self.play.digest

    def joined(self, opening: bytes = b"{") -> bytes:
        card, (shared, _), (mine, _), (play, _) = self
        return b"".join([opening, b'"play":', *play, b',"game":', card, b",", *shared, b",", *mine, b"}"])


HIDDEN = Part.of([b"null"])
