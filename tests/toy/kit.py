from twokeys.engines.toy import Dial

from twokeys.rules.engine import Move


def options(game):
    return [{"seats": size} for size in sorted({game.players.min, game.players.max})]


def wrong_moves(game, state, ctx, rng):
    return [Move(seat, Dial(value="x")) for seat in ctx.seats]


def redraw(game, state, seat, rng):
    for other in state.digits.keys() - {seat}:
        state.digits[other] = str((int(state.digits[other]) + rng.randrange(1, 10)) % 10)
    return game, state
