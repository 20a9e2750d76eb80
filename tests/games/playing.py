"""Playing any game to its end, with mistakes on the way."""

import random
from contextlib import suppress
from functools import cache

from tests.games.kits import Kit, has_kit
from tests.support.table import Table, shipped
from twokeys.content.edition import Edition
from twokeys.content.reading import read_game
from twokeys.content.templates import from_template
from twokeys.engines import ENGINES
from twokeys.rules.refusal import Refusal

MOST_MOVES = 3000
MISTAKES = 8
"""In each playing. More would run a timed game's clock out with penalties."""


def _template(engine) -> Edition:
    name, text = from_template(engine, "NEW")
    reading = read_game(name, text.encode(), lambda path, limit: b"")
    assert reading.edition, [str(problem) for problem in reading.problems]
    return reading.edition


@cache
def playings() -> dict[str, tuple[Edition, dict]]:
    """Every shipped game and every engine's template, with each set of options."""
    editions = {card.id: shipped().get(card.id) for card in shipped().cards()}
    editions |= {f"new-{name}": _template(engine) for name, engine in ENGINES.items()}
    return {
        "-".join([name, *(f"{key}={value}" for key, value in options.items())]): (edition, options)
        for name, edition in editions.items()
        if has_kit(edition.engine)
        for options in Kit(edition.engine).options(edition.game)
    }


def play_out(table: Table, rng: random.Random | None = None) -> list[Table]:
    """Finishes the game, and returns a copy of each position on the way. With `rng`, it makes mistakes."""
    kit, positions = Kit(table.engine), []
    length = len(play_out(table.copy())) if rng else 0
    slips = [rng.randrange(length) for _ in range(MISTAKES)] if rng else []
    for count in range(MOST_MOVES):
        for _ in range(slips.count(count)):
            mistakes = kit.wrong_moves(table.game, table.room.play, table.ctx, rng)
            if mistakes and table.room.phase == "playing":
                positions.append(table.copy())
                with suppress(Refusal):
                    table.play(rng.choice(mistakes))
        if table.room.phase == "finished":
            return positions
        positions.append(table.copy())
        table.play(kit.solve(table.game, table.room.play, table.ctx))
        if table.room.phase == "finished":
            return positions
    raise AssertionError(f"The solver had not finished after {MOST_MOVES} moves.")


@cache
def played(name: str) -> tuple[list[Table], Table]:
    """One seeded playing with mistakes: its positions, and its end. Copy a table before changing it."""
    edition, options = playings()[name]
    table = Table.started(edition, seed=name, options=options)
    return play_out(table, random.Random(name)), table


def twin(table: Table, seat: str, rng: random.Random) -> Table:
    """The same room, with all that the seat must not know redrawn."""
    room = table.room
    game, room.play = Kit(table.engine).redraw(table.game, room.play, seat, rng)
    room.seed, room.id = str(rng.random()), str(rng.random())
    return Table(Edition(table.engine, game), room.model_dump_json())
