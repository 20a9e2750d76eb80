"""On small screens, nothing that a player of a scene game needs is covered."""

from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect

from tests.browser.test_scene_play import SMALLEST_TARGET
from tests.support.scene_games import scene_game, shipped_scene_games
from tests.support.screens import shot
from tests.support.seating import start_alone, start_pair
from tests.support.table import Table

SCREENS = [(375, 812), (375, 667), (320, 568), (667, 375)]
# Those of the elements that are cut off or lie under something, by any edge.
HIDDEN = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [[x, top + 3], [x, bottom - 3], [left + 3, y], [right - 3, y]]
    .some((point) => !element.contains(document.elementFromPoint(...point)));
}).map((element) => element.className)"""


def hidden(page, size, selector):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    if not page.evaluate(HIDDEN, selector):
        return []
    with suppress(TimedOut):  # A busy browser takes a few frames to lay out the new size.
        page.wait_for_function(f"(selector) => !({HIDDEN})(selector).length", arg=selector, timeout=5000)
    return page.evaluate(HIDDEN, selector)


def moves(game_id):
    """Each move of a winning game, with what its seat sees afterwards."""
    table = Table.started(scene_game(game_id))
    while table.room.phase != "finished":
        move = table.engine.solve(table.game, table.room.play, table.ctx)
        table.play(move)
        yield move.seat, move.action, table.view(move.seat)["play"]["place"]


def played(server, game_id):
    """Makes those moves through the API."""
    pair = scene_game(game_id).game.rooms and dict(zip("AB", start_pair(server, game_id), strict=True))
    players = pair or {"team": start_alone(server, game_id)}
    for seat, action, place in moves(game_id):
        fields = action.model_dump(mode="json", exclude_none=True)
        players[seat].act(fields.pop("type"), **fields)
        yield players[seat], place


def sheets(server, game_id):
    seen = set()
    for player, place in played(server, game_id):
        if (panel := place["panel"]) and (name := f"{place['id']}-{panel['id']}") not in seen:
            seen.add(name)
            yield player, panel["id"], name


@pytest.mark.parametrize("game_id", [*shipped_scene_games(seats=1), *shipped_scene_games(seats=2)])
def test_every_lock_is_whole_on_a_phone(device, server, game_id):
    pages, faults = {}, []
    for player, lock, name in sheets(server, game_id):
        page = pages[player] = pages.get(player) or player.open(device(reduced_motion=True))
        expect(page.locator(f"[data-lock={lock}]")).to_be_visible()
        page.evaluate("Promise.all([...document.querySelectorAll('.sc-lock img')].map((i) => i.decode()))")
        for size in SCREENS:
            # On the least screens, the buttons after the hardware may be a scroll away.
            buttons = ".sc-lock button" if size[1] > 600 else ".sc-plate button, .sc-lock header button"
            if (parts := hidden(page, size, f".sc-plate, {buttons}")) or page.evaluate(SMALLEST_TARGET) < 44:
                faults.append(f"{name} at {size}: {parts or 'too small'}")
            shot(page, f"fit-{game_id}-{name}-{size[1]}")
    assert not faults, "\n".join(faults)


def test_a_hint_covers_neither_the_scene_nor_what_is_carried(device, server):
    game_id = "escape-house"

    def carried(place):
        return -1 if place["panel"] or place["closeup"] else len(place["items"])

    most = max(carried(place) for _, _, place in moves(game_id))
    player = next(player for player, place in played(server, game_id) if carried(place) == most)
    page = player.open(device(reduced_motion=True))
    for tier in (1, 2, 3):
        player.act("scene:hint", tier=tier)
    expect(page.locator(".sc-hint li")).to_have_count(3)
    expect(page.locator(".sc-item")).to_have_count(most)
    for size in [*SCREENS, (844, 390), (768, 1024), (1024, 768), (1280, 720), (1440, 900)]:
        assert hidden(page, size, ".sc-stage, .sc-slot, .sc-hint-card") == [], size
        shot(page, f"fit-{game_id}-hint-{size[1]}")


def test_the_way_on_from_a_won_level_is_in_sight(device, server):
    player = next(player for player, place in played(server, "escape-house") if place["outro"])
    page = player.open(device(reduced_motion=True))
    expect(page.locator(".sc-win button")).to_have_count(2)
    for size in SCREENS:
        assert hidden(page, size, ".sc-win h2, .sc-win button") == [], size
