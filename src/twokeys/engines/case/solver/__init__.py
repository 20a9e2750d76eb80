"""Proves a case fair from what its sentences claim. It knows nothing of how a case is dealt or played."""

from twokeys.engines.case.solver.proof import Fault, faults

__all__ = ["Fault", "faults"]
