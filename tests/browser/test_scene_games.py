"""Every scene game, played to its end with real clicks."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP
from tests.support.scene_games import scene_game, shipped_scene_games
from tests.support.scene_hands import Hands
from tests.support.screens import check_screen
from tests.support.seating import start_alone, start_pair
from twokeys.engines.scene import actions
from twokeys.web.export import offline_page

PHONE = (390, 844)
both_sizes = pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])


@both_sizes
@pytest.mark.parametrize("game_id", shipped_scene_games(seats=1))
def test_the_exported_file_plays_every_level_with_the_network_off(device, tmp_path, game_id, size):
    edition, file = scene_game(game_id), tmp_path / "game.html"
    file.write_bytes(offline_page(edition))
    page = device(size, offline=True, reduced_motion=True)
    fetched = []
    page.on("request", lambda request: request.url.startswith("data:") or fetched.append(request.url))
    page.goto(file.as_uri())
    hands = Hands(edition, {"team": page})
    hands.agree()
    check_screen(page, f"{game_id}-menu")
    done = []
    while move := hands.next_move():
        hands.make(move)
        place = hands.view()["place"]
        done.append((place["id"], sum(place["beats"])))
    in_turn = [(level.id, count) for level in edition.game.levels for count in range(len(level.beats) + 1)]
    assert list(dict.fromkeys(done)) == in_turn
    check_screen(page, f"{game_id}-win")
    page.get_by_role("button", name="See how it ends").click()
    expect(page.get_by_role("dialog", name="The end")).to_be_visible()
    assert fetched == [file.as_uri()]


@both_sizes
@pytest.mark.parametrize("game_id", shipped_scene_games(seats=1))
def test_the_first_level_is_finished_online(device, server, game_id, size):
    edition, player = scene_game(game_id), start_alone(server, game_id)
    page = player.open(device(size, reduced_motion=True))
    hands, first = Hands(edition, {"team": page}), edition.game.levels[0]
    hands.play(until=lambda move: getattr(move.action, "level_id", first.id) != first.id)
    expect(page.get_by_role("dialog", name=f"{first.title}: escaped!")).to_be_visible()
    assert player.view()["play"]["levels"][0]["status"] == "cleared"


@pytest.mark.parametrize("game_id", ["two-cells", *shipped_scene_games(seats=2)])
def test_two_players_open_the_door_despite_a_reload_and_a_change_of_device(device, server, game_id):
    edition = scene_game(game_id)
    players = dict(zip("AB", start_pair(server, game_id), strict=True))

    def sit(seat, size):
        return players[seat].open(device(size, reduced_motion=True))

    def before_a_lock(move):
        return isinstance(move.action, actions.Try | actions.Press)

    hands = Hands(edition, {"A": sit("A", LAPTOP), "B": sit("B", PHONE)})
    hands.play(until=before_a_lock)
    for seat, page in hands.pages.items():
        page.reload()
        hands.agree(seat)
    for _ in edition.game.places[0].locks:
        hands.make(hands.next_move())
        hands.play(until=before_a_lock)
    for seat, size in (("A", PHONE), ("B", LAPTOP)):
        hands.pages[seat].close()
        hands.pages[seat] = sit(seat, size)
        hands.agree(seat)
    hands.play()
    for seat, page in hands.pages.items():
        expect(page.get_by_role("dialog", name="The door opens")).to_be_visible()
        check_screen(page, f"{game_id}-door")
        page.get_by_role("button", name="See how it ends").click()
        expect(page.locator(".sc")).to_have_count(0)
        assert players[seat].view()["result"]["verdict"] == "won"
