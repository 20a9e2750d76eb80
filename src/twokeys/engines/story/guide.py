"""A story as text: one seat's preview, and the spoiler guide."""

from twokeys.engines.story.game import Story
from twokeys.rules.model import Seat


def preview(game: Story, seat: Seat, chapter: int | None) -> str:
    raise NotImplementedError


def walkthrough(game: Story) -> str:
    raise NotImplementedError
