import re

from playwright.sync_api import expect

from tests.browser.test_labyrinth import key, tap
from tests.engines.labyrinth.mazes import dealt_table
from tests.support.browser import LAPTOP
from tests.support.screens import check_screen
from tests.support.seating import start_pair

NUMBER = 7
"""Its shortest route passes rubble."""


def test_a_laptop_guides_a_phone_through_a_dealt_maze(server, device):
    a, b = start_pair(server, "fresh-maze", options={"number": NUMBER, "level": 2})
    navigator, explorer = a.open(device(LAPTOP, reduced_motion=True)), b.open(device(reduced_motion=True))
    table = dealt_table(NUMBER, 2)

    explorer.get_by_role("switch", name="Put the pictures into words").click()
    landmark = explorer.get_by_test_id("surroundings").get_by_role("definition").first.inner_text()
    fitting = navigator.get_by_role("button", name=landmark)
    expect(fitting.nth(1)).to_be_visible()
    expect(explorer.get_by_test_id("sketch")).to_contain_text("Second: A")
    fitting.first.click()
    navigator.get_by_role("button", name="The corridor from").first.press("Enter")
    pawn, cross = (
        navigator.get_by_role("button", name=re.compile(rf"\. {mark}$"))
        for mark in ("Best guess", "Cross off")
    )
    expect(pawn).to_have_accessible_name(re.compile(landmark))
    expect(cross).to_have_accessible_name(re.compile("The corridor from"))
    check_screen(navigator, "fresh-maze-map")
    check_screen(explorer, "fresh-maze-chamber")

    rubble_met = False
    while table.room.phase == "playing":
        cell = table.view("B")["play"]["cell"]
        if cell["steps"]:
            expect(explorer.get_by_test_id("surroundings")).to_contain_text(f"(step {cell['steps']})")
        if cell["last"] and cell["last"]["met"]:
            expect(explorer.get_by_text("You land somewhere new.")).to_be_visible()
            expect(pawn).to_have_count(0)
            expect(cross).to_have_count(1)
        for blocked in (way["dir"] for way in cell["ways"] if way["way"] == "rubble" and not rubble_met):
            key(explorer, blocked)
            expect(explorer.get_by_text("The roof has fallen in")).to_be_visible()
            rubble_met = True
        move = table.engine.solve(table.game, table.room.play, table.ctx)
        table.play(move)
        tap(explorer, move.action.dir)
    assert rubble_met

    for page in (navigator, explorer):
        page.get_by_role("button", name="See your results").click()
        expect(page.get_by_text("The map, with what it left out")).to_be_visible()
        expect(page.get_by_text(f"Steps: {table.room.play.steps} · Traps: 0")).to_be_visible()
    check_screen(explorer, "fresh-maze-results", full_page=True)
