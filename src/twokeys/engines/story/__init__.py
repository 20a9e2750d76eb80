"""Murder mysteries and escape rooms, told in chapters of split clues."""

from twokeys.engines.story.engine import StoryEngine

__all__ = ["StoryEngine"]
