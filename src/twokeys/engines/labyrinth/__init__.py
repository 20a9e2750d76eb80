"""A maze that one player walks in the dark, while the other holds a map that does not show them."""

from twokeys.engines.labyrinth.engine import LabyrinthEngine

__all__ = ["LabyrinthEngine"]
