"""Deals a maze: generates them until one is proved fair."""

from contextlib import suppress
from random import Random

from twokeys.engines.labyrinth.fresh import text
from twokeys.engines.labyrinth.fresh.deal import MazeDeal
from twokeys.engines.labyrinth.fresh.generator import generate
from twokeys.engines.labyrinth.fresh.proof import Proof, Unfair, prove
from twokeys.engines.labyrinth.game import Labyrinth
from twokeys.engines.labyrinth.state import LabyrinthState
from twokeys.rules.dealing import LEVELS, Dealer
from twokeys.rules.findings import LockProof, Problem, Proofs
from twokeys.rules.model import Seat, State
from twokeys.rules.refusal import Refusal

MOST_ATTEMPTS = 2000
"""A fair one usually comes within a few dozen."""
DEALS_CHECKED = 3


def proved_deal(number: int, level: int) -> tuple[MazeDeal, Proof]:
    rng = Random(f"maze {number} {level}")
    for _ in range(MOST_ATTEMPTS):
        if deal := generate(number, level, rng):
            with suppress(Unfair):
                return deal, prove(deal)
    raise Refusal("no_fair_maze", level=level, attempts=MOST_ATTEMPTS)


def prove_by_dealing() -> Proofs:
    proofs, path = Proofs(), ("generated",)
    for level in LEVELS:
        try:
            lines = [_explained(*proved_deal(number, level)) for number in range(1, DEALS_CHECKED + 1)]
            proofs.locks.append(LockProof(f"level-{level}", path, "proved", lines))
        except Refusal:
            proofs.locks.append(LockProof(f"level-{level}", path, "failed"))
            proofs.problems.append(Problem(path, "no_fair_maze", level=level, attempts=MOST_ATTEMPTS))
    return proofs


def _explained(deal: MazeDeal, proof: Proof) -> str:
    return (
        f"maze {deal.number}: {proof.pair.decisions} decisions, "
        f"located by move {proof.longest_search}, {proof.blind_forks} blind forks, "
        f"{proof.lone_traps:.1f} traps alone"
    )


class MazeDealer(Dealer[Labyrinth]):
    def deals(self, game: Labyrinth) -> bool:
        return game.generated

    def deal(self, game: Labyrinth, number: int, seats: int, level: int) -> MazeDeal:
        return proved_deal(number, level)[0]

    def screen(self, game: Labyrinth, state: State, seat: Seat) -> str:
        assert isinstance(state, LabyrinthState)
        assert state.deal
        return text.screen(game, state.deal, state, seat)
