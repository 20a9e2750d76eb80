"""Whole stories, played through the interface."""

import gzip
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.support.screens import ROOT, assert_no_sideways_scroll, check_screen, shot
from tests.support.seating import create_room, join_room, start_pair, start_pair_by_invite
from tests.support.server import running_server
from tests.support.story_screen import (
    SHIPPED,
    accuse,
    answer_box,
    at_stage,
    button,
    clues,
    guess,
    open_lock,
    pick,
    reveal,
    stages,
)
from tests.support.table import Table, message_of
from twokeys.content.catalog import Catalog

SCRIPT_BUDGET = 220_000
BY_INVITE = ("clockmakers-attic", "vineyard-hollow")
"""These also take the long way in, and a reload. That is the same for every game, and slow."""
WITHOUT_WEBSOCKETS = "clockmakers-attic"


@cache
def catalog():
    return Catalog.load([ROOT / "tests/browser/games"])


def plain_words(clue):
    """The longest run of a clue's text that Markdown leaves alone."""
    return max(re.findall(r"[A-Za-z][A-Za-z, ]+[a-z]", clue["body"]), key=len)


def see_own_clues(page, stage, seat):
    titles = [clue["title"] for clue in clues(stage, seat, "shared")]
    expect(page.locator("main .clue-title")).to_have_text(titles)
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    assert page.evaluate("[...document.images].filter((i) => !i.naturalWidth).map((i) => i.src)") == []


def make_move(page, view, message):
    """Does through the interface what the solver would send."""
    match message["type"]:
        case "lock:submit":
            open_lock(page, view["chapters"][-1]["lock"], message["value"])
        case "chapter:continue":
            expect(page.get_by_test_id("unlocked")).to_contain_text(view["keys"][-1])
            button(page, "Continue").click()
        case "finale:propose":
            pick(page, view["accusation"]["questions"], **message["answers"])
            button(page, "Propose").click()
        case "finale:agree":
            button(page, "Agree").click()
        case "finale:submit":
            accuse(page, last_attempt=view["accusation"]["attemptsLeft"] == 1)
        case unknown:
            raise AssertionError(f"No taps are known for {unknown}.")


def play_through(pages, game_id, *, reload):
    """Follows the engine's solver, which plays a twin of the room. Seat B may reload in the second stage."""
    twin = Table.started(catalog().get(game_id))
    seen = -1
    while twin.room.phase == "playing":
        move = twin.engine.solve(twin.game, twin.room.play, twin.ctx)
        view = twin.view(move.seat)["play"]
        if (index := len(view["chapters"]) - 1) > seen:
            seen = index
            for seat, page in pages.items():
                at_stage(page, index)
                if (seat, index) == ("B", 1) and reload:
                    page.reload()
                see_own_clues(page, stages(game_id)[index], seat)
                assert_no_sideways_scroll(page)
                shot(page, f"{game_id}-{index + 1}{seat}", full_page=True)
            if index == view["chapterCount"]:
                # The locker now holds every clue of the seat, so one run of axe covers them all.
                for seat in "AB" if game_id in BY_INVITE else "A":
                    button(pages[seat], "Evidence locker").click()
                    check_screen(pages[seat], f"{game_id}-locker-{seat}")
                    button(pages[seat], "Close").click()
        make_move(pages[move.seat], view, message_of(move))
        twin.play(move)
    for page in pages.values():
        expect(page.get_by_test_id("curtain")).to_be_visible()
        shot(page, f"{game_id}-curtain")
        button(page, "See your results").click()
        expect(page.get_by_test_id("results")).to_contain_text("Soulmate Sleuths")
        assert_no_sideways_scroll(page)
    badges = pages["A"].get_by_test_id("results").get_by_text("Nightmare Survivors")
    nightmare = SHIPPED.get(game_id, {}).get("difficulty") == "5"
    expect(badges).to_have_count(int(nightmare))
    if nightmare:
        pages["A"].get_by_role("link", name="All games").click()
        earned = pages["A"].get_by_role("listitem").filter(has_text="Nightmare Survivors")
        expect(earned).to_contain_text(SHIPPED[game_id]["title"])


@pytest.mark.parametrize("game_id", SHIPPED)
def test_two_phones_play_to_the_results(device, server, game_id):
    a, b = (device(websockets=game_id != WITHOUT_WEBSOCKETS, reduced_motion=True) for _ in "AB")
    if game_id in BY_INVITE:
        start_pair_by_invite(a, b, SHIPPED[game_id]["title"])
    else:
        for player, page in zip(start_pair(server, game_id), (a, b), strict=True):
            player.open(page)
    play_through({"A": a, "B": b}, game_id, reload=game_id in BY_INVITE)


@pytest.mark.smoke
def test_a_couch_shows_one_seat_at_a_time_to_the_end(device):
    page, game = device(reduced_motion=True), SHIPPED["vineyard-hollow"]
    page.goto(f"game/{game['id']}")
    page.get_by_role("radio", name="Couch mode").check()
    button(page, "Start").click()
    button(page, "Ready").click()
    roles = {seat: role["name"] for seat, role in game["roles"].items()}
    *chapters, finale = stages(game["id"])
    seat, hidden = "A", "B"

    def assert_absent(index, *holders):
        text = page.locator("body").text_content()
        for stage in chapters[: index + 1]:
            assert [clue["id"] for clue in clues(stage, *holders) if plain_words(clue) in text] == []

    reveal(page, roles[seat])
    for index, chapter in enumerate(chapters):
        see_own_clues(page, chapter, seat)
        button(page, "Evidence locker").click()
        expect(page.get_by_role("dialog").get_by_role("article").first).to_be_visible()
        for clue in clues(chapter, seat):
            expect(page.get_by_role("dialog")).to_contain_text(plain_words(clue))
        assert_absent(index, hidden)
        button(page, "Close").click()
        if index == 0:
            answer_box(page).fill("00")
        button(page, "Pass").click()
        expect(page.get_by_role("heading", name="no peeking")).to_be_visible()
        if index == 0:
            check_screen(page, "couch-cover")
        assert_absent(index, "A", "B")
        seat, hidden = hidden, seat
        reveal(page, roles[seat])
        see_own_clues(page, chapter, seat)
        assert_absent(index, hidden)
        if index == 0:
            expect(answer_box(page)).to_have_value("00")
        open_lock(page, chapter["lock"], chapter["lock"]["answers"][0])
        button(page, "Continue").click()

    pick(page, finale["questions"])
    button(page, "Propose").click()
    button(page, f"Hand it to {roles[hidden]}").click()
    reveal(page, roles[hidden])
    button(page, "Agree").click()
    accuse(page, last_attempt=False)
    button(page, "See your results").click()
    expect(page.get_by_test_id("results")).to_contain_text("Soulmate Sleuths")


def test_the_water_rises_with_each_hint_but_a_hint_never_ends_the_game(device, server):
    a, b = start_pair(server, "bilge")
    page = a.open(device())
    at_stage(page, 0)
    b.act("hint:request", lockId="padlock", tier=1)
    expect(page.get_by_role("banner")).to_contain_text("Water level")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"^[345]:"))
    assert page.get_by_test_id("water").evaluate("(water) => parseFloat(water.style.height)") >= 50
    check_screen(page, "story-water")
    page.get_by_role("button", name="Take hint 2 of 3 +5:00").click()
    expect(page.get_by_test_id("toasts")).to_contain_text("it has left you time to use it")
    expect(page.get_by_text("Find the chalk.", exact=True)).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"^[01]:"))


def test_the_water_ends_the_game_when_the_time_is_used_up(device, tmp_path):
    bilge = (ROOT / "tests/browser/games/bilge.yaml").read_text(encoding="utf-8")
    (tmp_path / "games").mkdir()
    (tmp_path / "games/bilge.yaml").write_text(bilge.replace("Minutes: 10,", "Minutes: 0.02,"), "utf-8")
    with running_server(tmp_path, "--content", tmp_path / "games") as server:
        a = create_room(server, "bilge", role="A")
        page = a.open(device(url=server.url))
        button(page, "Ready").click()
        join_room(a).act("room:ready")
        watch_the_water_close(page)
        page.close()


def watch_the_water_close(page):
    curtain = page.get_by_test_id("curtain")
    expect(curtain).to_contain_text("Out of time")
    expect(curtain).to_contain_text("The water closes over the pump.")
    check_screen(page, "story-timeout")
    button(page, "See your results").click()
    expect(page.get_by_test_id("results")).to_contain_text("Out of time")


def test_joining_and_playing_needs_little_script_and_all_of_it_can_be_cached(device, server):
    host = create_room(server, "bilge", role="A")
    host.act("room:ready")
    page = device(reduced_motion=True)
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(f"join/{host.code}")
    button(page, "Join the game").click()
    page.get_by_role("button", name="Ready").click()
    guess(page, "K97")
    button(page, "Continue").click()
    guess(page, "daylight")
    button(page, "See your results").click()
    expect(page.get_by_test_id("results")).to_be_visible()

    scripts = {r.url: r for r in responses if "javascript" in r.headers.get("content-type", "")}
    sizes = {url: len(gzip.compress(script.body())) for url, script in scripts.items()}
    assert any("story" in url for url in sizes)
    assert sum(sizes.values()) <= SCRIPT_BUDGET, sizes
    for url, script in scripts.items():
        if not url.endswith("/browser-check.js"):  # It is not built, so its name has no hash.
            assert "immutable" in script.headers["cache-control"], url
        if sizes[url] > 1024:
            assert script.headers.get("content-encoding") in ("gzip", "br"), url
