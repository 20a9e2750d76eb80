"""What the shared suite needs to know of each engine. `kits/ENGINE.py` defines:

wrong_moves(game, state, turn, rng) -> list[Move]
    Mistakes and idle moves to make now. Each may be refused, but none may lose the game for good.
redraw(game, state, seat, rng) -> (game, state)
    The same position, with everything that the seat must not know changed. The state is a copy.

and may define:

options(game) -> list[dict]
    Each set of the engine's options to play with. By default, only the empty one.
solve(game, state, turn) -> Move
    By default, the engine's.
answers(game, state, turn) -> list[Move]
    Every listed answer to what is open now. Each must be called correct.
"""

from importlib import import_module
from importlib.util import find_spec


def has_kit(engine) -> bool:
    return find_spec(f"tests.games.kits.{engine.name}") is not None


class Kit:
    def __init__(self, engine):
        module = import_module(f"tests.games.kits.{engine.name}")
        self.wrong_moves = module.wrong_moves
        self.redraw = module.redraw
        self.options = getattr(module, "options", lambda game: [{}])
        self.solve = getattr(module, "solve", engine.solve)
        self.answers = getattr(module, "answers", lambda game, state, ctx: [])
