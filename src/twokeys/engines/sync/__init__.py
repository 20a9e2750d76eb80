"""Rounds of questions that a pair answer in secret, and then turn over together."""

from twokeys.engines.sync.engine import SyncEngine

__all__ = ["SyncEngine"]
