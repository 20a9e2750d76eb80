"""Proofs that a lock has one answer, and needs both seats.

An engine says what has been dealt (`Evidence`) and what counts as right (`Target`), and calls `prove_lock`
or `prove_accusation`. Each returns one lock's status and problems, which `gather` adds up for a game.
"""

from twokeys.rules.proofs.model import AccusationProof, Proof
from twokeys.rules.proofs.prover import gather, prove_accusation, prove_lock, prove_one_answer
from twokeys.rules.proofs.sources import Evidence, Source
from twokeys.rules.proofs.tally import Target

__all__ = [
    "AccusationProof",
    "Evidence",
    "Proof",
    "Source",
    "Target",
    "gather",
    "prove_accusation",
    "prove_lock",
    "prove_one_answer",
]
