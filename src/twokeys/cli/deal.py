"""twokeys deal"""

import json
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from twokeys.cli.arguments import GAME_HELP, find_game
from twokeys.cli.output import print_problem
from twokeys.rules.refusal import Refusal

if TYPE_CHECKING:
    from twokeys.content.edition import Edition

_SHARED_KEYS = ("number", "seats", "moves")


def deal(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    number: Annotated[int | None, typer.Option(metavar="N", help="Which deal. Any by default.")] = None,
    seats: Annotated[
        int | None, typer.Option(metavar="K", help="How many play. The fewest by default.")
    ] = None,
    level: Annotated[int, typer.Option(metavar="L", help="1 to 3.")] = 2,
    count: Annotated[int, typer.Option(metavar="C", help="How many to deal, from N on.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each deal.")] = False,
    games: Annotated[
        list[Path] | None,
        typer.Option("--games", "--content", metavar="DIR", help="A folder of your own games. Repeatable."),
    ] = None,
) -> None:
    """Print a generated game: what each seat reads, and the moves that win."""
    from twokeys.rules.dealing import LAST_NUMBER

    edition = _as_served(game, games or [])
    if not edition.card.dealt:
        raise Refusal("not_dealt", game=edition.card.id)
    most = LAST_NUMBER + 1 - (number if number is not None and 0 <= number <= LAST_NUMBER else 0)
    if not 1 <= count <= most:
        raise Refusal("invalid.deal_count", most=most)
    first = secrets.randbelow(LAST_NUMBER + 2 - count) if number is None else number
    for each in range(first, first + count):
        dealt = _played(edition, {"number": each, "seats": seats, "level": level})
        typer.echo(json.dumps(dealt, ensure_ascii=False) if as_json else _as_text(dealt))


def _as_served(game: str, folders: list[Path]) -> "Edition":
    """With the files that add to it, or a number would not give the deal that it gives in a room."""
    from twokeys.content.catalog import Catalog

    for folder in folders:
        if not folder.is_dir():
            raise Refusal("no_games_folder", folder=str(folder))
    catalog = Catalog.load(folders)
    for problem in catalog.problems:
        print_problem(problem, err=True)
    return catalog.get(game) or find_game(game)


def _played(edition: "Edition", options: dict[str, Any]) -> dict[str, Any]:
    """In a real room, so that the moves are those that a server takes."""
    from twokeys.rooms.author_preview import solver_moves
    from twokeys.rooms.opening import new_room
    from twokeys.rooms.requests import CreateRoom
    from twokeys.rooms.room import Policy

    draft = new_room(edition, CreateRoom(game_id=edition.card.id, options=options), Policy(), "", 0)
    room, dealer, order = draft.room, edition.engine.dealer, draft.deal_order()
    assert dealer
    assert order
    dealt = dealer.deal(draft.game, options["number"], order.seats, order.level)
    draft.deals, room.players[0].online_at = [(order, dealt)], ["here"]
    draft.start()
    screens = {seat: dealer.screen(draft.game, room.play, seat) for seat in room.seats}
    moves = [
        {"seat": move.seat, "action": move.action.model_dump(mode="json", exclude_none=True)}
        for move in solver_moves(draft)
    ]
    return {"number": dealt.number, "seats": screens, "moves": moves} | dealer.answers(draft.game, dealt)


def _as_text(dealt: dict[str, Any]) -> str:
    lines = [f"# Deal {dealt['number']}"]
    for seat, screen in dealt["seats"].items():
        lines += ["", f"## Seat {seat}", "", screen.strip()]
    lines += ["", "## Moves that win", ""]
    for place, move in enumerate(dealt["moves"], 1):
        fields = (f"{name}={_plain(value)}" for name, value in move["action"].items() if name != "type")
        lines.append(" ".join([f"{place}. {move['seat']}: {move['action']['type']}", *fields]))
    if answers := [f"{name}: {_plain(value)}" for name, value in dealt.items() if name not in _SHARED_KEYS]:
        lines += ["", "## Answers", "", *answers]
    return "\n".join(lines) + "\n"


def _plain(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_plain, value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
