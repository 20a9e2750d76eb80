"""A murder, dealt afresh for two to six: break each suspect's lie, follow the leads, and accuse."""

from twokeys.engines.case.engine import CaseEngine

__all__ = ["CaseEngine"]
