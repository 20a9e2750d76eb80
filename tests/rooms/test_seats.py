"""Getting a seat, and getting it back."""

import pytest

from tests.support.site import Seated, refused, succeeded
from tests.support.tiny import OPEN, online, state_where
from twokeys.rules.clock import MINUTE


def invite_of(player):
    return succeeded(player.get("links"))["seat"]["url"].partition("#invite=")[2]


def knock(site, code, **fields):
    ticket = succeeded(site.http.post(f"/api/rooms/{code}/knocks", json=fields))
    return ticket["id"], Seated(site, code, ticket["knockToken"])


def test_the_partner_gets_the_other_role_and_a_third_is_told_what_to_do(tiny):
    first = tiny.create("tiny", role="B")
    second = tiny.join(f" {first.code[:2].lower()} {first.code[2:]}")
    assert (first.view()["seat"], second.view()["seat"], second.code) == ("B", "A", first.code)
    third = tiny.http.post(f"/api/rooms/{first.code}/join", json={})
    assert refused(third) == (409, "room_full")
    assert "knock" in third.json()["message"]


def test_looking_at_a_room_takes_no_seat(tiny):
    code = tiny.create("tiny").code
    for path in (f"/join/{code}", f"/api/rooms/{code}", f"/api/codes/{code}", f"/api/rooms/{code}/join"):
        tiny.http.get(path)
    assert tiny.join(code).view()["seat"] == "B"


def test_play_starts_when_both_are_ready_and_swapping_roles_unreadies_them(tiny):
    a = tiny.create("tiny")
    b = tiny.join(a.code)
    a.act("room:ready")
    before = a.view()["version"]
    b.act("room:pickRole", role="A")
    b.act("room:ready")
    assert (a.view()["seat"], a.view()["phase"], a.view()["play"]) == ("B", "lobby", None)
    assert a.view()["version"] > before
    assert refused(a.post("lock:submit", **OPEN)) == (409, "not_started")
    a.act("room:ready")
    assert b.view()["phase"] == "playing"
    assert refused(b.post("room:pickRole", role="B")) == (409, "not_in_lobby")


def test_a_private_link_opens_the_same_seat_and_both_devices_work(tiny):
    a, b = tiny.start_pair("tiny")
    laptop = tiny.join(b.code, invite=invite_of(b))
    assert laptop.act("lock:submit", **OPEN)["correct"]
    assert laptop.view()["play"] == b.view()["play"] != a.view()["play"]
    guessed = tiny.http.post(f"/api/rooms/{a.code}/join", json={"invite": "x" * 32})
    assert refused(guessed) == (403, "bad_invite")


def test_a_seat_taken_by_a_link_scanner_is_recovered_by_a_knock(tiny):
    a = tiny.create("tiny")
    scanner = tiny.join(a.code)
    assert refused(tiny.http.post(f"/api/rooms/{a.code}/knocks", json={})) == (409, "seat_online")
    tiny.wait(MINUTE)
    a.view()
    knock_id, knocker = knock(tiny, a.code)
    assert refused(knocker.get("view")) == (401, "bad_token")
    assert a.view()["knocks"] == [{"id": knock_id, "seat": "B"}]
    a.act("room:answerKnock", knockId=knock_id, allow=True)
    assert succeeded(knocker.get("knock")) == {"status": "allowed"}
    assert knocker.view()["seat"] == "B"
    assert refused(scanner.get("view")) == (401, "seat_moved")
    assert knocker.token not in a.get("view").text


def test_a_refused_knock_opens_nothing(tiny):
    a, b = tiny.start_pair("tiny")
    tiny.wait(MINUTE)
    knock_id, knocker = knock(tiny, a.code, seat="B")
    a.act("room:answerKnock", knockId=knock_id, allow=False)
    assert succeeded(knocker.get("knock")) == {"status": "refused"}
    assert refused(knocker.get("view")) == (401, "bad_token")
    assert b.view()["seat"] == "B"


def test_a_token_opens_only_its_own_room_and_is_not_stored(tiny, tmp_path):
    one, other = tiny.create("tiny"), tiny.create("tiny")
    assert refused(Seated(tiny, other.code, one.token).get("view")) == (401, "bad_token")
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("*-wal"))
    assert one.code.encode() in stored
    assert one.token.encode() not in stored
    assert invite_of(one).encode() not in stored


def test_a_new_socket_keeps_the_seat_online_when_the_old_one_closes(tiny):
    a, b = tiny.start_pair("tiny")
    with b.socket() as new:
        state_where(new, bool)
        with b.socket() as old:
            state_where(old, bool)
        tiny.wait(5 * MINUTE)
        assert online(a.view()) == ["A", "B"]
    tiny.wait(MINUTE)
    assert online(a.view()) == ["A"]


def test_a_couch_shows_one_seat_at_a_time_and_nothing_between(tiny):
    couch = tiny.create("tiny", couch=True)
    couch.act("room:ready")
    assert (couch.view()["covered"], couch.view()["play"]) == (True, None)
    assert not couch.view()["passed"]
    couch.act("room:reveal", seat="B")
    assert "Lamp" in couch.get("view").text
    assert "Ticket" not in couch.get("view").text
    couch.act("room:pass")
    assert couch.view()["passed"]
    assert "Lamp" not in couch.get("view").text
    assert refused(tiny.http.post(f"/api/rooms/{couch.code}/join", json={})) == (409, "room_full")


@pytest.mark.parametrize("route", ["join", "knocks"])
def test_a_stranger_to_a_couch_is_sent_to_its_private_link_and_not_to_knock(tiny, route):
    reply = tiny.http.post(f"/api/rooms/{tiny.create('tiny', couch=True).code}/{route}", json={})
    assert refused(reply) == (409, "room_full")
    assert "private link" in reply.json()["message"]
    assert "knock" not in reply.json()["message"]
