"""Finds the game or the engine that an argument names."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from twokeys.cli.output import print_problem
from twokeys.rules.phrases import Phrase, did_you_mean
from twokeys.rules.refusal import Refusal

if TYPE_CHECKING:
    from twokeys.content.edition import Edition
    from twokeys.rules.engine import AnyEngine

GAME_HELP = "A game's id, or the path to its file."


def find_engine(name: str) -> "AnyEngine":
    from twokeys.engines import ENGINES

    if name not in ENGINES:
        fix = did_you_mean(name, ENGINES) or Phrase("use_one_of", names=list(ENGINES))
        raise Refusal("unknown_engine.argument", name=name, fix=fix)
    return ENGINES[name]


def files_by_id() -> dict[str, Path]:
    """The shipped games and, ahead of them, those in the current folder."""
    from twokeys.content.files import game_files, shipped_folder
    from twokeys.content.formats import format_of

    here = filter(format_of, sorted(Path().glob("*.*")))
    return {path.stem: path for path in (*game_files([shipped_folder()]), *here)}


def find_game(game: str) -> "Edition":
    from twokeys.content.formats import format_of

    if format_of(game) or os.path.isfile(game):  # noqa: PTH113 (this one never raises)
        return load_game(Path(game))
    known = files_by_id()
    if game not in known:
        fix = did_you_mean(game, known) or Phrase("give_a_game", known=", ".join(known))
        raise Refusal("unknown_game.argument", name=game, fix=fix)
    return load_game(known[game])


def load_game(path: Path) -> "Edition":
    from twokeys.content.editors_copies import solved
    from twokeys.content.files import read_file

    reading = read_file(path)
    if reading.edition is None:
        for problem in reading.problems:
            print_problem(problem, err=True)
        raise typer.Exit(1)
    return solved(reading.edition, path)
