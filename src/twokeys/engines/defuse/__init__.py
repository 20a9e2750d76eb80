"""One player holds a ticking device, and the other its manual."""

from twokeys.engines.defuse.engine import DefuseEngine

__all__ = ["DefuseEngine"]
