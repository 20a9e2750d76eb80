"""Proves a story's locks and its accusation."""

from twokeys.engines.story.game import Story
from twokeys.rules.findings import Proofs


def prove_story(game: Story) -> Proofs:
    raise NotImplementedError
