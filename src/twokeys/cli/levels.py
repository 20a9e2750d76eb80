"""twokeys build-level, hash and hash-station"""

from pathlib import Path
from typing import Annotated

import typer

from twokeys.rules.refusal import Refusal


def build_level(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Editor's copies (CODE.draft.json), or folders of them."),
    ],
    run: Annotated[
        bool, typer.Option("--run", help="Run the Python and SQL solutions here, and record their output.")
    ] = False,
) -> None:
    """Build playable levels from their editor's copies."""
    from twokeys.cli.level_files import build_beside
    from twokeys.content.formats import DRAFT_SUFFIX

    found = [file for p in paths for file in (sorted(p.rglob(f"[!.]*{DRAFT_SUFFIX}")) if p.is_dir() else [p])]
    if not found:
        raise Refusal("editors_copy_wanted.none_found", suffix=DRAFT_SUFFIX)
    if not all([build_beside(file, run=run) for file in found]):  # noqa: C419 (one failure stops no other)
        raise typer.Exit(1)


def hash_answer(
    salt: Annotated[str, typer.Argument(metavar="SALT", help="The level's salt.")],
    answer: Annotated[str, typer.Argument(metavar="ANSWER", help="The answer, in its hashed form.")],
    steps: Annotated[
        str, typer.Argument(metavar="[STEPS]", help="Any of trim, lower, upper and nospace, with commas.")
    ] = "trim",
) -> None:
    """Print the hash of an answer."""
    from twokeys.engines import ENGINES

    hasher = next(engine.hasher for engine in ENGINES.values() if engine.hasher)
    typer.echo(hasher.hash(salt, answer, steps.replace(",", " ").split()))


def hash_station(
    level: Annotated[Path, typer.Argument(metavar="LEVEL", help="The level's file.")],
    station: Annotated[str, typer.Argument(metavar="STATION", help="Such as pc_05.")],
    answer: Annotated[
        str | None,
        typer.Argument(
            metavar="[ANSWER]", help="The answer, a query, or a .py or .sql file. None for logic or order."
        ),
    ] = None,
    write: Annotated[bool, typer.Option("--write", help="Save the hash in the level's file.")] = False,
) -> None:
    """Work out one station's hash, from its answer in the form that the game hands in."""
    from twokeys.cli.level_files import rehash

    rehash(level, station, answer, write=write)
