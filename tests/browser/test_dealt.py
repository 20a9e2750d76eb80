"""Picking, sharing and teaching a dealt game. Its moves are sent through the API."""

import json
import re
from functools import cache

from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.support.browser import LAPTOP
from tests.support.lessons import Class
from tests.support.remote import remote
from tests.support.screens import ROOT, check_screen, shot
from tests.support.seating import Player, create_room, join_room
from tests.support.teachers import Staff, sign_in
from twokeys.cli import app

GAME = "fresh-maze"
WORDS = json.loads((ROOT / "client/src/engines/labyrinth/en.json").read_text("utf-8"))
CASE_WORDS = json.loads((ROOT / "client/src/engines/case/en.json").read_text("utf-8"))
PLAIN_HTTP = """
delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
addEventListener("copy", () => { window.copied = String(getSelection()); });
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def level(page, number):
    return page.get_by_role("radio", name=WORDS["level"][str(number)]["name"]).first


@cache
def moves(number, level):
    asked = ["deal", GAME, f"--number={number}", f"--level={level}", "--json"]
    return json.loads(CliRunner().invoke(app, asked).stdout)["moves"]


def won_pair(server):
    return win_number_7(create_room(server, GAME, options={"number": 7, "seats": 2, "level": 3}))


def win_number_7(a):
    players = {"A": a, "B": join_room(a)}
    for player in players.values():
        player.act("room:ready")
    for move in moves(7, 3):
        fields = dict(move["action"])
        players[move["seat"]].act(fields.pop("type"), **fields)
    return players.values()


def player_on(page, server) -> Player:
    page.wait_for_url(re.compile("/room/"))
    code = page.url[-5:]
    return Player(server.url, code, json.loads(page.evaluate(f"sessionStorage['twokeys.v1.seat.{code}']")))


def test_a_newcomer_starts_at_the_first_level_and_can_pick_todays(device, server):
    page = device()
    page.goto(f"game/{GAME}")
    expect(level(page, 1)).to_be_checked()
    page.get_by_role("radio", name=WORDS["daily"]).check()
    page.get_by_role("radio", name="Couch mode").check()
    check_screen(page, "dealt-picker", full_page=True)
    button(page, "Start").click()
    expect(page.get_by_role("heading", name=WORDS["daily"])).to_be_visible()
    view = player_on(page, server).view()
    assert (view["couch"], len(view["seats"]), view["deal"]["level"]) == (True, 2, 2)
    assert view["deal"]["day"]


def test_a_result_is_copied_on_plain_http_and_its_link_opens_the_same_deal(device, server):
    a, _ = won_pair(server)
    page = device()
    page.add_init_script(PLAIN_HTTP)
    a.open(page)
    expect(page.get_by_test_id("deal-number")).to_have_text("No. 7")
    button(page, "Copy to share").click()
    expect(button(page, "Copied")).to_be_visible()
    check_screen(page, "dealt-share")
    first, second, *_, link = page.evaluate("copied").splitlines()
    assert first.endswith(f"{WORDS['level']['3']['name']} · 2 players")
    assert second.startswith("Solved in")
    assert link == f"{server.url}/game/{GAME}?number=7&seats=2&level=3"

    page.goto(f"game/{GAME}?number=7&seats=9")
    expect(page.get_by_role("alert")).to_contain_text("cannot open the same game")
    expect(level(page, 3)).to_be_checked()
    page.goto(link)
    expect(page.get_by_text("it is not ranked")).to_be_visible()
    check_screen(page, "dealt-link")
    button(page, "Start").click()
    host = player_on(page, server)
    win_number_7(host)
    assert host.view()["result"]["verdict"] == "won"


def test_a_teacher_deals_a_class_into_tables_at_a_level(device, server):
    page = sign_in(device(LAPTOP, reduced_motion=True), server, "dealer", "admin/lessons/new?game=fresh-case")
    page.get_by_label("Pupils at each table").select_option("3")
    page.get_by_label("Level", exact=True).select_option(label=CASE_WORDS["level"]["3"]["name"])
    page.get_by_role("switch", name="Let tables go on").click()
    check_screen(page, "dealt-new-lesson")
    button(page, "Make the lesson").click()
    expect(button(page, "Start")).to_be_visible()
    with remote(server.url) as site:
        lesson = Class(site, Staff.sign_in(site.http, "dealer"), made=page.url.rpartition("/")[2])
        pupils = [lesson.join() for _ in range(6)]
        expect(page.get_by_role("row")).to_have_count(3)
        shot(page, "dealt-waiting")
        button(page, "Start").click()
        expect(page.get_by_role("columnheader", name="Lie 6")).to_be_visible()
        view = pupils[-1].view()
        assert (view["team"], view["deal"]["level"], view["policy"]["nextGame"]) == ("Table 2", 3, True)
        lesson.order("waive", lockId="lie1", team=1)
        expect(page.get_by_title("Lie 1: waived")).to_have_count(1)
        shot(page, "dealt-grid")
        lesson.order("end")
    page.goto(f"{page.url}/report")
    expect(page.get_by_role("row", name="Table 1")).to_contain_text("0/7 and 1 waived")
    shot(page, "dealt-report")
