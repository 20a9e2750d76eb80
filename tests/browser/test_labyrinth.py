import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP
from tests.support.screens import check_screen, shot
from tests.support.seating import start_alone, start_pair
from tests.support.table import Table, shipped

NAMES = {
    word[0].lower(): word for word in ("North", "East", "South", "West", "Forward", "Right", "Back", "Left")
}
SIDES = {name: side for names in ("nesw", "frbl") for side, name in enumerate(names)}


def route(game):
    table = Table.started(shipped().get(game))
    while table.room.phase == "playing":
        move = table.engine.solve(table.game, table.room.play, table.ctx)
        table.play(move)
        yield move.action.dir


def tap(page, name):
    page.get_by_role("button", name=NAMES[name], exact=True).tap()


def key(page, name):
    page.keyboard.press(["ArrowUp", "ArrowRight", "s", "a"][SIDES[name]])


def swipe(page, name):
    """With a finger, which the page could mistake for scrolling."""
    box = page.get_by_test_id("chamber").bounding_box()
    across, down = [(0, -1), (1, 0), (0, 1), (-1, 0)][SIDES[name]]
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    session = page.context.new_cdp_session(page)
    for kind, far in (("touchStart", 0), ("touchMove", 50), ("touchMove", 100)):
        point = {"x": x + across * far, "y": y + down * far}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


@pytest.mark.parametrize("game", ["labyrinth-of-lanterns", "drowned-catacombs", "mirror-maze"])
def test_two_phones_finish_it_by_taps_swipes_and_keys(server, device, game):
    navigator, explorer = pages = [
        each.open(device(reduced_motion=True)) for each in start_pair(server, game)
    ]
    expect(navigator.get_by_role("group", name="The map")).to_be_visible()
    expect(explorer.get_by_text("The chalk ring")).to_be_visible()
    check_screen(navigator, f"{game}-map")
    check_screen(explorer, f"{game}-chamber")
    steps = list(route(game))
    for number, name in enumerate(steps, 1):
        (tap if number <= 8 else swipe if number <= 16 else key)(explorer, name)
        if number < len(steps):
            expect(explorer.get_by_test_id("surroundings")).to_contain_text(f"(step {number})")
    for page in pages:
        expect(page.get_by_role("heading", name="You are out")).to_be_visible()
        shot(page, f"{game}-out")
        page.get_by_role("button", name="See your results").click()
        expect(page.get_by_test_id("figure-steps")).to_contain_text(str(len(steps)))
        expect(page.get_by_test_id("figure-traps")).to_contain_text("0")
        expect(page.get_by_test_id("figure-keys")).to_contain_text("Lanterns")
        expect(page.get_by_text("Wrong guesses")).to_have_count(0)
    shot(explorer, f"{game}-results")


def test_a_wall_stops_the_explorer_and_a_trap_is_heard_by_both(server, device):
    a, b = start_pair(server, "labyrinth-of-lanterns")
    navigator, explorer = a.open(device(LAPTOP)), b.open(device(LAPTOP))
    expect(explorer.get_by_role("button", name="North: a wall")).to_be_disabled()
    key(explorer, "n")
    expect(explorer.get_by_text("That is a wall.")).to_be_visible()

    navigator.get_by_role("button", name="Column 8, row 4.").click()
    navigator.keyboard.press("ArrowDown")  # Over the wall, to the next passage.
    navigator.keyboard.press("Enter")
    expect(navigator.get_by_role("button", name="Column 8, row 6.")).to_have_accessible_name(
        "Column 8, row 6. Open: East, South, West. Best guess"
    )
    navigator.get_by_role("button", name="Cross off", exact=True).click()
    navigator.get_by_role("button", name="Column 10, row 10.").click()
    expect(navigator.locator(".maze-cross")).to_have_count(1)

    for number, name in enumerate("wwn", 1):
        key(explorer, name)
        expect(explorer.get_by_test_id("surroundings")).to_contain_text(f"(step {number})")
    expect(explorer.get_by_text("A trap! Back to the start")).to_contain_text("+1:00")
    expect(navigator.get_by_text("Your partner is back at the start").first).to_be_attached()
    expect(navigator.get_by_test_id("traps")).to_contain_text("1")
    check_screen(explorer, "labyrinth-trap")
    shot(navigator, "labyrinth-marks")


def test_a_gate_shuts_behind_the_explorer_in_welsh(server, device):
    _, b = start_pair(server, "drowned-catacombs")
    for name in route("drowned-catacombs"):
        b.act("maze:move", dir=name)
        if any(each["way"] == "gate" for each in b.view()["play"]["cell"]["ways"]):
            break
    page = b.open(device(locale="cy"))
    expect(page.get_by_role("button", name="giât ar gau")).to_be_disabled()
    key(page, "nesw"[(SIDES[name] + 2) % 4])
    expect(page.get_by_text("Dim ond o’r ochr arall")).to_be_visible()
    check_screen(page, "labyrinth-gate")


def test_on_one_device_the_map_and_the_chamber_take_turns_and_a_pause_stops_the_keys(server, device):
    player = start_alone(server, "labyrinth-of-lanterns", couch=True, role="A")
    player.act("room:reveal", seat="A")
    page = player.open(device(reduced_motion=True))
    expect(page.get_by_role("group", name="The map")).to_be_visible()
    page.get_by_role("button", name="Pass", exact=True).click()
    page.get_by_role("button", name="Explorer: show me").click()
    expect(page.get_by_test_id("chamber")).to_be_visible()
    expect(page.get_by_role("group", name="The map")).to_have_count(0)
    player.act("room:pause")
    expect(page.get_by_test_id("chamber")).to_have_count(0)
    key(page, "w")
    page.get_by_role("button", name="Resume").click()
    page.get_by_role("button", name="Explorer: show me").click()
    tap(page, "e")
    expect(page.get_by_test_id("surroundings")).to_contain_text("East (step 1)")


def test_on_a_stalled_line_one_step_waits_and_no_key_swipe_or_tap_adds_another(server, device):
    _, b = start_pair(server, "labyrinth-of-lanterns")
    page, held = device(websockets=False, reduced_motion=True, allow=["WebSocket"]), []
    page.route("**/actions", lambda route: held.append(route))  # On an open page, it can miss a request.
    expect(b.open(page).get_by_test_id("chamber")).to_be_visible()
    key(page, "w")
    expect(page.locator("[data-going]")).to_have_accessible_name("West")
    key(page, "w")
    swipe(page, "w")
    tap(page, "e")
    shot(page, "labyrinth-stalled")
    page.route("**/actions", lambda route: route.continue_())
    held[0].continue_()
    expect(page.get_by_test_id("pending")).to_have_count(0)
    assert b.view()["play"]["cell"]["steps"] == 1


def test_the_map_zooms_until_a_square_fits_a_finger(server, device):
    a, _ = start_pair(server, "mirror-maze")
    page = a.open(device((320, 568), reduced_motion=True))
    page.get_by_role("button", name="Look closer").tap()
    corner = page.locator("[data-cell]").last
    corner.tap()
    expect(corner).to_have_accessible_name(re.compile("Best guess"))
    assert min(corner.bounding_box()[side] for side in ("width", "height")) >= 44
    check_screen(page, "labyrinth-zoomed")
