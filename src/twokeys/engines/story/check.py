"""Faults in a story's structure."""

from twokeys.engines.story.game import Story
from twokeys.rules.findings import Problem


def check_story(game: Story) -> list[Problem]:
    raise NotImplementedError
