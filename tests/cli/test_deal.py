"""`twokeys deal`, for each shipped game that is dealt."""

import json

import pytest
from typer.testing import CliRunner

from tests.support.table import shipped
from twokeys.cli import app

CARDS = {card.id: card for card in shipped().cards() if card.dealt}


@pytest.mark.parametrize("game", CARDS)
def test_its_moves_win_the_room_of_that_number_over_http(site, game):
    card = CARDS[game]
    for seats, level in [(card.fewest_seats, 1), (len(card.seats), 3)]:
        options = {"number": 7, "seats": seats, "level": level}
        asked = [f"--{name}={value}" for name, value in options.items()]
        deal = json.loads(CliRunner().invoke(app, ["deal", game, *asked, "--json"]).stdout)
        host = site.create(game, options=options)
        players = dict(
            zip(deal["seats"], [host, *(site.join(host.code) for _ in range(1, seats))], strict=True)
        )
        for player in players.values():
            player.act("room:ready")
        for move in deal["moves"]:
            players[move["seat"]].act(move["action"].pop("type"), **move["action"])
        result = host.view()["result"]
        assert (result["verdict"], result["number"], result["level"], result["rank"]) == (
            "won",
            7,
            level,
            None,
        )
