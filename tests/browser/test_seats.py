"""Keeping, moving and recovering a seat, and what two seats share."""

from playwright.sync_api import expect

from tests.support.browser import LAPTOP
from tests.support.screens import check_screen, shot
from tests.support.seating import create_room, join_room, start_pair
from tests.support.story_screen import at_stage, button, guess


def role(page):
    return page.get_by_role("banner")


def test_both_seats_and_a_second_tab_work_in_one_browser(device, server):
    host = create_room(server, "bilge", role="A")
    first = host.open(device(LAPTOP, reduced_motion=True))
    button(first, "Ready").click()
    second, third = first.context.new_page(), first.context.new_page()
    second.goto(f"join/{host.code}")
    button(second, "Join the game").click()
    button(second, "Ready").click()
    third.goto(f"room/{host.code}")
    button(third, "Continue as Stoker").click()
    second.reload()
    guess(third, "k97")
    for page, name in ((first, "Stoker"), (second, "Mate"), (third, "Stoker")):
        expect(page.get_by_test_id("unlocked")).to_be_visible()
        expect(role(page)).to_contain_text(name)


def test_a_seat_taken_by_a_throwaway_browser_comes_back_with_a_knock(device, server):
    host = create_room(server, "bilge", role="A")
    page = host.open(device(reduced_motion=True))
    scanner = join_room(host)
    throwaway = scanner.open(device(reduced_motion=True))
    expect(button(throwaway, "Ready")).to_be_visible()
    throwaway.goto("about:blank")
    real = device(reduced_motion=True)
    real.goto(f"join/{host.code}")
    expect(real.get_by_role("heading", name="Every seat is taken")).to_be_visible()
    check_screen(real, "door-full")
    button(real, "Knock as Mate").click()
    number = real.get_by_test_id("knock-number").text_content()
    expect(page.get_by_role("dialog")).to_contain_text(number)
    shot(real, "door-knocking")
    check_screen(page, "knock")
    button(page, "Let them in").click()
    expect(real.get_by_role("radio", name="Mate")).to_be_checked()

    throwaway.go_back()
    expect(throwaway.get_by_text("Your seat was moved to another device.")).to_be_visible()


def test_pause_hides_the_puzzles_and_its_private_link_moves_the_seat(device, server):
    a, b = start_pair(server, "bilge")
    page = b.open(device(reduced_motion=True))
    button(page, "Menu").click()
    expect(page.get_by_role("textbox", name="Your private link")).to_be_visible()
    check_screen(page, "menu")
    button(page, "Pause").click()
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    assert "ends with 97" not in page.content()
    assert a.view()["clock"]["runningSince"] is None
    link = page.get_by_role("textbox", name="Your private link").input_value()
    check_screen(page, "paused")

    laptop = device(LAPTOP, reduced_motion=True)
    laptop.goto(link)
    button(laptop, "Take my seat").click()
    button(laptop, "Resume").click()
    assert "invite" not in laptop.url
    for each in (page, laptop):
        expect(each.get_by_text("The code ends with 97.")).to_be_visible()


def test_with_storage_blocked_the_game_plays_and_offers_the_private_link(device, server):
    host = create_room(server, "bilge", role="A")
    host.act("room:ready")
    page = device(storage=False, reduced_motion=True)
    page.goto(f"join/{host.code}")
    button(page, "Join the game").click()
    button(page, "Ready").click()
    at_stage(page, 0)
    page.reload()
    guess(page, "K97")
    expect(page.get_by_test_id("unlocked")).to_be_visible()
    shot(page, "no-storage")
    button(page, "Get my link").click()
    assert "#invite=" in page.get_by_role("textbox", name="Your private link").input_value()


def test_partners_see_each_other_ping_and_type_at_once_without_losing_a_word(device, server):
    a, b = start_pair(server, "bilge")
    a.act("notepad:update", text="Mine: \nYours: ")
    # A write that loses the race is refused, and the browser logs every refusal over HTTP.
    one, two = a.open(device()), b.open(device(LAPTOP, websockets=False, allow=["status of 409"]))
    expect(one.get_by_test_id("presence")).to_have_text("Partner online")
    button(two, "Ping").click()
    shot(two, "ping")
    button(two, "I have an idea").click()
    expect(one.get_by_test_id("pings")).to_have_text("💡Mate")

    pads = [page.get_by_role("textbox", name="Notepad") for page in (one, two)]
    for page, pad, place in zip((one, two), pads, (6, 14), strict=True):
        button(page, "Notepad").click()
        pad.evaluate("(pad, place) => { pad.focus(); pad.setSelectionRange(place, place) }", place)
    for left, right in zip("a brass owl on a shelf", "two moths in the attic", strict=True):
        one.keyboard.type(left, delay=20)
        two.keyboard.type(right, delay=20)
    for pad in pads:
        expect(pad).to_have_value("Mine: a brass owl on a shelf\nYours: two moths in the attic")
    check_screen(one, "notepad")
