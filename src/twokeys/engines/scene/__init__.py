"""Point-and-click games, for one seat or for two rooms with one door."""

from twokeys.engines.scene.engine import SceneEngine

__all__ = ["SceneEngine"]
