"""Rooms of a game that is dealt."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest
from typer.testing import CliRunner

from tests.support.dealt import (
    DEALT,
    UNLUCKY,
    WRITTEN,
    DealtEngine,
    SafeDealer,
    deal_of,
    dealt_site,
    gather,
    started,
    win,
)
from tests.support.lessons import Class
from tests.support.site import Clock, Seated, refused
from tests.support.table import EPOCH
from tests.support.teachers import teacher
from tests.support.toy import write_games
from twokeys.cli import app
from twokeys.engines import ENGINES
from twokeys.rooms.dealing import DealOrder, deal_first
from twokeys.rules.clock import DAY, MINUTE
from twokeys.rules.dealing import LAST_NUMBER


@pytest.fixture(autouse=True)
def engine(monkeypatch):
    monkeypatch.setitem(ENGINES, "toy", DealtEngine())


@pytest.fixture
def site(tmp_path):
    with dealt_site(tmp_path) as opened:
        yield opened


@contextmanager
def while_dealing(site, request):
    """The block runs while the request's deal is being made. Gives the request's future."""
    deals, begun, freed = site.services.rooms.deals, Event(), Event()
    run_apart = deals._run_apart

    async def held(*job):
        deals._run_apart = run_apart
        begun.set()
        await asyncio.to_thread(freed.wait)
        return await run_apart(*job)

    deals._run_apart = held
    with ThreadPoolExecutor() as threads:
        try:
            reply = threads.submit(request)
            assert begun.wait(60)
            yield reply
        finally:
            freed.set()


def twokeys(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_secret_number_is_dealt_apart_and_shown_only_at_the_end(site):
    players, others = started(site, 3), started(site, 3)
    deal = deal_of(players[0])
    assert (len(deal.digits), deal.level) == (3, 2)
    assert deal.dealt_by != os.getpid()
    assert deal.number != deal_of(others[0]).number
    seen = [player.get("view").text for player in players]
    seen.append(site.http.get(f"/api/rooms/{players[0].code}").text)
    assert str(deal.number) not in "".join(seen)
    result = win(players[0])
    assert (result["number"], result["level"], result["day"]) == (deal.number, 2, None)
    assert result["rank"]


def test_a_chosen_number_is_not_ranked_and_is_kept_from_the_others(site):
    _, guest = started(site, number=LAST_NUMBER, level=3)
    assert guest.view()["deal"] == {"level": 3, "day": None, "chosen": True}
    assert str(LAST_NUMBER) not in guest.get("view").text
    assert (win(guest)["number"], guest.view()["result"]["rank"]) == (LAST_NUMBER, None)
    assert win(started(site, number=0)[0])["rank"] is None


def test_a_couch_is_dealt_for_its_size(site):
    couch = site.create(DEALT, couch=True, options={"seats": 5})
    couch.act("room:ready")
    assert len(deal_of(couch).digits) == 5


def test_the_card_says_which_games_are_dealt(site):
    games = site.http.get("/api/games").json()["games"]
    assert {game["id"]: game["dealt"] for game in games} == {DEALT: True, WRITTEN: False}


def test_bad_options_are_refused_with_their_range(site):
    def refusal(game=DEALT, **options):
        reply = site.http.post("/api/rooms", json={"gameId": game, "options": options})
        assert refused(reply) == (422, "invalid")
        return reply.json()["message"]

    for number in (-1, LAST_NUMBER + 1, 1.5, "7", True, [7]):
        assert "from 0 to 999999999999999" in refusal(number=number)
    for level in (0, 4, 2.5, "2", True, None):
        assert "from 1 to 3" in refusal(level=level)
    for seats in (1, 7, "4", True):
        assert "2, 3, 4, 5 or 6" in refusal(seats=seats)
    assert "true or false" in refusal(daily="yes")
    assert "not both" in refusal(daily=True, number=0)
    assert "no such field" in refusal(WRITTEN, number=7)


def test_a_dealers_refusal_leaves_the_room_in_its_lobby(site):
    a, b = gather(site, number=UNLUCKY)
    a.act("room:ready")
    assert refused(b.post("room:ready")) == (409, "no_hints")
    assert (b.view()["phase"], [seat["ready"] for seat in b.view()["seats"]]) == ("lobby", [True, False])


def test_a_number_that_nobody_chose_gives_way_to_the_next():
    assert deal_first(SafeDealer(), None, [UNLUCKY, 5, 6], DealOrder(2, 1, None, None)).number == 5


def test_a_lobby_stays_open_during_a_deal_and_is_dealt_for_whoever_is_there(site):
    a, b = gather(site)
    a.act("room:ready")
    with while_dealing(site, lambda: b.act("room:ready")) as reply:
        c = site.join(a.code)
        c.act("room:ready")
        assert win(started(site)[0])["verdict"] == "won"
    reply.result()
    assert len(deal_of(c).digits) == 3


def test_a_ready_that_is_sent_again_during_its_deal_starts_one_game(site):
    a, b = gather(site)
    a.act("room:ready")
    with while_dealing(site, lambda: b.act("room:ready", id="go")) as reply:
        ack, deal = b.act("room:ready", id="go"), deal_of(b)
    assert (reply.result(), deal_of(b)) == (ack, deal)


def todays(site, seats=2, **options):
    return win(started(site, seats, daily=True, **options)[0])


def test_the_days_deal_is_one_for_each_size_level_and_utc_date(site):
    first = todays(site)
    assert (first["day"], first["level"], bool(first["rank"])) == ("2027-01-15", 2, True)
    assert len({first["number"], todays(site, 3)["number"], todays(site, level=1)["number"]}) == 3
    site.wait(DAY - EPOCH % DAY - MINUTE)
    assert todays(site)["number"] == first["number"]
    late = gather(site, daily=True)
    site.wait(2 * MINUTE)
    assert (todays(site)["day"], todays(site)["number"] == first["number"]) == ("2027-01-16", False)
    for player in late:
        player.act("room:ready")
    assert win(late[0])["number"] == first["number"]


def test_the_days_deal_outlasts_a_restart_and_a_backup_and_is_this_installations_own(tmp_path):
    def number_at(folder):
        with dealt_site(tmp_path / folder, clock=Clock()) as site:
            return todays(site)["number"]

    with dealt_site(tmp_path / "first"):
        assert twokeys("backup", tmp_path / "b.zip", "--data", tmp_path / "first").exit_code == 0
    assert twokeys("restore", tmp_path / "b.zip", "--data", tmp_path / "copy").exit_code == 0
    number = number_at("first")
    assert number_at("first") == number != number_at("other")
    with dealt_site(tmp_path / "copy") as site:
        site.wait(0)
        player = started(site, daily=True)[0]
        day, restored = player.view()["deal"]["day"], deal_of(player).number
    assert (day, restored) == ("2027-01-15", number)


def test_the_moves_that_the_command_prints_win_that_numbers_room(site, tmp_path):
    asked = ["deal", DEALT, "--games", tmp_path / "games", "--number", 7, "--seats", 4, "--level", 3]
    deals = [json.loads(line) for line in twokeys(*asked, "--count", 2, "--json").stdout.splitlines()]
    assert [deal["number"] for deal in deals] == [7, 8]
    for deal in deals:
        players = dict(zip("ABCD", started(site, 4, number=deal["number"], level=3), strict=True))
        assert deal["seats"] == {s: f"Your digit is {p.view()['play']['digit']}." for s, p in players.items()}
        for move in deal["moves"]:
            players[move["seat"]].act(move["action"].pop("type"), **move["action"])
        assert players["A"].view()["result"]["verdict"] == "won"
    digits = deals[0]["combination"]
    assert twokeys(*asked).stdout.endswith(
        f"1. D: toy:dial value={digits}\n\n## Answers\n\ncombination: {digits}\n\n"
    )


def test_the_command_names_what_is_wrong(tmp_path):
    games = write_games(tmp_path / "games")
    for arguments, words in {
        (DEALT, "--number", -1): "from 0 to 999999999999999",
        (DEALT, "--level", 4): "from 1 to 3",
        (DEALT, "--seats", 7): "2, 3, 4, 5 or 6",
        (DEALT, "--count", 0): "count: it must be from 1",
        (DEALT, "--count", 3, "--number", LAST_NUMBER - 1): "from 1 to 2.",
        (DEALT, "--games", tmp_path / "none"): "no folder",
        (WRITTEN,): "written, not dealt",
    }.items():
        done = twokeys("deal", *arguments, "--games", games)
        assert (done.exit_code, words in done.stderr, done.stdout) == (1, True, ""), done.stderr


def test_each_table_of_a_lesson_gets_its_own_deal_and_the_grid_lists_every_lock(site):
    lesson = Class(site, teacher(site), DEALT, seats=3, level=1)
    pupils = [lesson.join() for _ in range(7)]
    with while_dealing(site, lambda: lesson.order("start")) as reply:
        assert {pupil.view()["phase"] for pupil in pupils} == {"lobby"}
        pupils += [lesson.join() for _ in range(3)]
    board = reply.result()
    deals = list({pupil.view()["movedTo"] or pupil.code: None for pupil in pupils})
    deals = [deal_of(next(pupil for pupil in pupils if pupil.code == code)) for code in deals]
    assert sorted((len(deal.digits), deal.level) for deal in deals) == [(3, 1), (3, 1), (4, 1)]
    assert len({deal.number for deal in deals}) == 3
    assert [lock["id"] for lock in board["locks"]] == ["dialA", "dialB", "dialC", "dialD", "safe"]
    assert not any(str(deal.number) in json.dumps(board) for deal in deals)
    win(pupils[0])
    assert (lesson.report()["won"], lesson.report()["locks"][-1]["solved"]) == (1, 1)
    assert len(lesson.csv()) == 3
    assert not started(site)[0].view()["embargoed"]


def test_a_late_table_is_dealt_and_a_lesson_can_end_before_it_starts(site):
    staff = teacher(site)
    lesson = Class(site, staff, DEALT, seats=2, level=3)
    first, _ = lesson.join(), lesson.join()
    lesson.order("start")
    win(first)
    late = deal_of(lesson.join())
    assert (late.level, late.dealt_by == os.getpid(), late.number == deal_of(first).number) == (
        3,
        False,
        False,
    )
    unstarted = Class(site, staff, DEALT)
    pupil = unstarted.join()
    unstarted.order("end")
    assert pupil.view()["result"]["verdict"] == "stopped"
    assert "from 1 to 3" in staff.post("lessons", {"gameId": DEALT, "level": 4}).json()["message"]


def ask_next(player):
    return player.site.http.post(f"/api/rooms/{player.code}/next", headers=player.headers)


def go_on(player):
    return player.site.seated(ask_next(player))


def test_one_player_takes_the_table_on_to_a_fresh_deal_through_a_restart(tmp_path):
    with dealt_site(tmp_path) as site:
        players = started(site, 3, number=7, level=3)
        assert refused(ask_next(players[1])) == (409, "not_finished")
        win(players[0])
        code, words = go_on(players[1]).code, [player.view()["word"] for player in players]
    with dealt_site(tmp_path, clock=site.clock) as site:
        players = [player.at(site) for player in players]
        assert {(p.view()["nextRoom"], p.view()["result"]["number"]) for p in players} == {(code, 7)}
        views = [Seated(site, code, player.token).view() for player in players]
        assert [(view["seat"], view["word"]) for view in views] == list(zip("ABC", words, strict=True))
        assert {(view["phase"], view["lastRoom"]) for view in views} == {("playing", players[0].code)}
        result = win(go_on(players[2]))
        assert (result["level"], result["number"] == 7, bool(result["rank"])) == (3, False, True)


def test_two_who_go_on_at_once_get_one_room_and_it_is_not_the_days_again(site):
    a, b = started(site, daily=True)
    todays_number = win(a)["number"]
    with while_dealing(site, lambda: go_on(a)) as reply:
        second = go_on(b)
    assert reply.result().code == second.code == a.view()["nextRoom"]
    assert (second.view()["deal"]["day"], deal_of(second).number == todays_number) == (None, False)


def test_a_couch_goes_on_behind_its_cover(site):
    couch = site.create(DEALT, couch=True, relaxed=True, options={"seats": 3})
    couch.act("room:ready")
    win(couch)
    view = go_on(couch).view()
    assert (view["couch"], view["covered"], view["relaxed"], len(view["seats"])) == (True, True, True, 3)


def test_a_device_that_comes_late_follows_unless_its_seat_was_given_away(site):
    a, b = started(site)
    win(a)
    word, ahead = b.view()["word"], go_on(a)
    assert go_on(site.join(a.code, word=word)).view()["seat"] == "B"
    site.wait(MINUTE)
    knock = site.http.post(f"/api/rooms/{ahead.code}/knocks", json={"seat": "B"}).json()
    ahead.act("room:answerKnock", knockId=knock["id"], allow=True)
    assert refused(ask_next(b)) == refused(ask_next(site.join(a.code, word=word))) == (409, "room_full")
    assert refused(ask_next(Seated(site, a.code, "a-stranger"))) == (401, "bad_token")


def test_a_lessons_table_goes_on_only_if_the_teacher_allows_it(site):
    staff = teacher(site)

    def finished_table(**fields):
        lesson = Class(site, staff, DEALT, seats=2, **fields)
        pupil, _ = lesson.join(), lesson.join()
        lesson.order("start")
        win(pupil)
        return lesson, pupil

    assert refused(ask_next(finished_table()[1])) == (403, "host_only")
    lesson, pupil = finished_table(nextGame=True)
    lesson.order("pause")
    assert refused(ask_next(pupil)) == (409, "paused")
    lesson.order("start")
    win(second := go_on(pupil))
    third = go_on(second)
    assert (go_on(pupil).code, lesson.join(playerToken=pupil.token).code) == (second.code, third.code)
    verdicts = {name: team["verdict"] for name, team in lesson.teams().items()}
    assert verdicts == {"Table 1": "won", "Table 1 (2)": "won", "Table 1 (3)": None}
    lesson.order("end")
    assert refused(ask_next(third)) == (403, "host_only")


def test_two_nodes_agree_on_the_days_deal_and_on_the_next_room(tmp_path, postgres):
    options = {"clock": Clock(), "database": postgres.new_database()}
    with dealt_site(tmp_path, **options) as one, dealt_site(tmp_path, **options) as two:
        a, b = started(one, daily=True)
        assert win(a)["number"] == todays(two)["number"]
        with while_dealing(one, lambda: go_on(a)) as reply:
            far = go_on(b.at(two))
        assert reply.result().code == far.code
