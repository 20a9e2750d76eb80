"""Home, the library, the way into a game, and the results."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.screens import check_screen, shot
from tests.support.seating import create_room, start_pair
from tests.support.story_screen import answer_box, at_stage, button, skip_to

both_sizes = pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
REFUSED = ["status of 40[0-9]"]


def tile(page, title):
    return page.get_by_test_id("library").get_by_role("listitem").filter(has_text=title)


@both_sizes
def test_each_page_on_the_way_into_a_game_is_fit_to_see(device, size):
    host, guest = device(size, reduced_motion=True), device(size, reduced_motion=True)
    host.goto("how-to-play")
    expect(host.get_by_role("heading", level=1)).to_have_text("How to play")
    check_screen(host, "how-to-play", full_page=True)
    host.get_by_role("link", name="Pick a game").click()
    expect(tile(host, "The Clockmaker")).to_contain_text("Escape room")
    check_screen(host, "home", full_page=True)
    host.get_by_role("link", name="The Clockmaker").click()
    expect(button(host, "Start")).to_be_in_viewport()
    check_screen(host, "game")
    button(host, "Start").click()
    invite = host.get_by_role("textbox", name="Invite link").input_value()
    expect(host.get_by_text("Best played on a call or side by side.")).to_be_visible()
    expect(host.get_by_text("twokeys serve --lan")).to_be_visible()
    if size == PHONE:
        button(host, "QR code").click()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    check_screen(host, "lobby")
    guest.goto(invite)
    expect(button(guest, "Join the game")).to_be_in_viewport()
    check_screen(guest, "door")
    button(guest, "Join the game").click()

    guest.get_by_role("radio").first.click()
    expect(host.get_by_role("radio").last).to_be_checked()
    host.get_by_role("switch", name="Relaxed").click()
    expect(guest.get_by_role("switch", name="Relaxed")).to_be_checked()
    button(guest, "Ready").click()
    expect(host.get_by_text("Your partner is ready.")).to_be_visible()
    shot(host, "lobby-joined")
    button(host, "Ready").click()
    at_stage(guest, 0)
    check_screen(guest, "play")


def test_the_library_sorts_and_filters_and_keeps_its_place(device):
    page = device(LAPTOP, reduced_motion=True)
    games = page.request.get("api/games").json()["games"]
    by_title = {game["title"]: game for game in games}
    page.goto("")
    titles = page.get_by_test_id("library").get_by_role("heading")
    expect(titles).to_have_count(len(games))

    def shown(field):
        return [by_title[title][field] for title in titles.all_text_contents()]

    assert shown("difficulty") == sorted(game["difficulty"] for game in games)
    page.get_by_label("Order").select_option("Shortest first")
    expect(page).to_have_url(re.compile("sort=shortest"))
    button(page, "Murder mystery").click()
    mysteries = [game for game in games if game["category"] == "murder-mystery"]
    expect(titles).to_have_count(len(mysteries))
    assert shown("estimatedMinutes") == sorted(game["estimatedMinutes"] for game in mysteries)
    page.get_by_role("link", name="Vineyard Hollow").click()
    page.go_back()
    expect(button(page, "Murder mystery")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Difficulty", exact=True).select_option("Medium")
    expect(titles).to_have_count(sum(game["difficulty"] == 2 for game in mysteries))


def test_a_code_opens_its_room_however_it_is_given(device, server):
    host = create_room(server, "bilge")
    page = device(reduced_motion=True, allow=REFUSED)
    page.goto("")
    page.get_by_label("Have a code?").fill("AAAAA")
    button(page, "Go").click()
    expect(page.get_by_role("alert")).to_contain_text("No game has that code")
    page.get_by_label("Have a code?").fill(f" {host.code[:2]} {host.code[2:]}".lower())
    page.keyboard.press("Enter")
    expect(button(page, "Join the game")).to_be_visible()
    page.goto(f"?room={host.code}")
    expect(button(page, "Join the game")).to_be_visible()
    assert [seat["taken"] for seat in host.view()["seats"]] == [True, False]
    page.goto("join/AAAAA")
    expect(page.get_by_role("heading", name="That room isn’t here")).to_be_visible()
    check_screen(page, "no-room")


def test_welsh_comes_from_the_browser_the_address_or_the_picker(device, server):
    page = device(locale="cy-GB", reduced_motion=True)
    page.goto("")
    expect(page.get_by_role("heading", name="Dewiswch gêm")).to_be_visible()
    expect(tile(page, "Dan glo yn CA02")).to_be_visible()
    check_screen(page, "home-welsh")
    page.get_by_label("Iaith").select_option("English")
    page.reload()
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    page.goto("?lang=cy")
    expect(page.locator("html")).to_have_attribute("lang", "cy")
    a, _ = start_pair(server, "bilge")
    expect(button(a.open(page), "Datgloi")).to_be_visible()
    check_screen(page, "play-welsh")


def test_results_give_the_figures_and_solutions_and_the_library_remembers(device, server):
    a, b = start_pair(server, "bilge")
    page = a.open(device(reduced_motion=True))
    at_stage(page, 0)
    page.goto("")
    page.get_by_role("region", name="Continue").get_by_role("button", name="The Bilge").click()
    expect(answer_box(page)).to_be_visible()
    b.act("hint:request", lockId="padlock", tier=1)
    skip_to(b, "bilge", 1)
    b.act("lock:submit", lockId="hatch", value="daylight")
    button(page, "See your results").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Dream Team")
    expect(page.get_by_test_id("figure-time")).to_contain_text("with 5:00 of penalties")
    expect(page.get_by_test_id("figure-hints")).to_have_text("Hints1")
    page.get_by_text("The Pump", exact=True).click()
    expect(page.get_by_text("K97")).to_be_visible()
    button(page, "4 stars").click()
    expect(page.get_by_text("Thank you!")).to_be_visible()
    assert a.view()["rating"] == 4
    expect(page.get_by_role("listitem").first).to_be_visible()
    check_screen(page, "results", full_page=True)
    page.get_by_role("link", name="All games").click()
    expect(tile(page, "The Bilge")).to_contain_text(re.compile(r"Best [56]:\d\d"))
    expect(page.get_by_role("region", name="Continue")).to_have_count(0)


def test_a_games_own_option_and_download_are_on_its_page(device):
    page = device(reduced_motion=True)
    page.goto("game/escape-house")
    expect(page.get_by_role("link", name="Download")).to_have_attribute("href", re.compile("house/download$"))
    page.get_by_role("switch", name="Hard").check()
    check_screen(page, "game-solo")
    with page.expect_request("**/api/rooms") as creating:
        button(page, "Start").click()
    assert creating.value.post_data_json["options"] == {"hard": True}
    expect(button(page, "Ready")).to_be_visible()
    shot(page, "lobby-solo")
