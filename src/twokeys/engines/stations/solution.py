"""A station's plain answer, as the editor's copy of a level holds it."""

from pydantic import ConfigDict

from twokeys.engines.stations.values import Lines, Value
from twokeys.rules.model import Model


class PlainSolution(Model):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    answer: Value | None = None
    """What a player hands in."""
    also: list[Value] = []
    """Other answers that are as good."""
    code: Lines | None = None
    """For python and sql: a program or query that works."""
    output: Value | None = None
    """For python and sql: what `code` gives, as a player's browser would hand it in."""
    message: str | None = None
    """For cipher: the words to encrypt. They are also the answer, unless `answer` is given."""
    key: str | None = None
    """For cipher: the shift, the keyword, or the 26 letters that stand for A to Z."""
    explanation: str | None = None
    """The working, for the answer key."""

    @property
    def value(self) -> Value | None:
        return next((v for v in (self.answer, self.output, self.message) if v is not None), None)
