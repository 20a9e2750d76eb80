"""Joining a lesson, and what its teacher can order."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.lessons import Class, answer, toasts
from tests.support.levels import editors_copy
from tests.support.school import art_in_play, escape, illustrated, save, school_catalog
from tests.support.site import Clock, Seated, open_site, refused, succeeded
from tests.support.table import shipped
from tests.support.teachers import teacher
from tests.support.tiny import OPEN, played_ms, state_where
from twokeys.engines import ENGINES
from twokeys.rooms.runtime.batch import Batch
from twokeys.rules.clock import DAY, MINUTE
from twokeys.store.errors import Unavailable


@pytest.fixture
def level(school, first):
    station = {"type": "text", "hints": ["Inside the box."], "solution": {"answer": "cpu"}}
    save(first, editors_copy(station, timeLimitMinutes=10, hintPenaltySeconds=30))
    return Class(school, first, "TEST")


@pytest.fixture
def story(school, first):
    return Class(school, first, "tiny")


def test_a_team_is_joined_by_picking_it_and_never_by_typing_its_name(school, level):
    assert succeeded(school.http.get(f"/api/codes/{level.code.lower()}")) == {"kind": "lesson"}
    red, also, unnamed = level.join("Red Kites"), level.join(" red\u200b  KITES\t", new=False), level.join()
    assert red.code == also.code != unnamed.code
    assert [team["name"] for team in level.door()["teams"]] == ["Red Kites", "Team 2"]
    for twin in ("red kites", "Red Kites\u200d"):
        assert refused(level.ask(team=twin)) == (409, "name_taken")
    assert refused(level.ask(team="\u3164")) == (422, "name_empty")
    assert refused(level.ask(team="Blue", new=False)) == (404, "unknown_team")
    assert refused(level.ask(team="Red Kites", seat="A", new=False)) == (422, "no_roles")
    assert refused(school.http.post("/api/lessons/NOPE/join")) == (404, "unknown_code")


def test_only_the_teacher_starts_pauses_and_ends(school, level):
    red, blue = level.join("Red"), level.join("Blue")
    red.act("room:ready")
    assert red.view()["phase"] == "lobby"
    assert refused(red.post("room:relax", relaxed=True)) == (403, "host_only")
    level.order("start")
    assert refused(red.post("room:pause")) == (403, "host_only")
    school.wait(MINUTE)
    level.order("pause")
    late = level.join("Late")
    school.wait(30 * MINUTE)
    assert refused(blue.post("room:resume")) == (403, "host_only")
    assert [(p.view()["phase"], p.view()["play"]) for p in (red, late)] == [("paused", None), ("lobby", None)]
    level.order("start")
    assert [played_ms(pupil.view()) for pupil in (red, blue, late)] == [MINUTE, MINUTE, 0]
    assert level.join("Later").view()["phase"] == "playing"
    level.order("end")
    assert {pupil.view()["result"]["verdict"] for pupil in (red, blue, late)} == {"stopped"}
    assert refused(level.post("start")) == refused(level.ask(team="Last")) == (409, "lesson_over")


def test_time_messages_hints_and_waivers_reach_one_team_or_all(school, level):
    red, blue = level.join("Red"), level.join("Blue")
    level.order("start")
    for _ in range(2):
        level.order("addTime", minutes=5, id="resent")
    level.order("addTime", minutes=1, team=2)
    assert [pupil.view()["clock"]["limit"]["ms"] for pupil in (red, blue)] == [15 * MINUTE, 16 * MINUTE]

    level.order("message", text="Look up, <b>Red</b>", team=1)
    assert [[a["text"] for a in p.view()["announcements"]] for p in (red, blue)] == [
        ["Look up, <b>Red</b>"],
        [],
    ]

    level.order("hint", lockId="pc_01", team=1)
    assert ["Inside the box." in pupil.get("view").text for pupil in (red, blue)] == [True, False]
    assert red.view()["clock"]["penaltyMs"] == 0
    assert refused(level.post("hint", lockId="pc_01", team=1)) == (409, "no_more_hints")
    assert refused(level.post("hint", lockId="teacher_pc")) == (409, "not_at_lock")

    assert answer(blue, "cpu")
    level.order("waive", lockId="pc_01")
    assert [team["locks"][0]["status"] for team in level.teams().values()] == ["waived", "solved"]
    assert all(answer(pupil, "0042", "teacher_pc") for pupil in (red, blue))
    board = succeeded(school.http.get("/api/levels/TEST/leaderboard"))
    assert [entry["team"] for entry in board["entries"]] == ["Blue"]


def test_solutions_show_when_the_teacher_ends_the_lesson(level):
    done, busy = level.join("Done"), level.join("Busy")
    level.order("start")
    assert escape(done)["solutions"] == []
    level.order("pause")
    assert done.view()["result"]["solutions"] == []
    level.order("end")
    for pupil in (done, busy):
        assert [solution["answer"] for solution in pupil.view()["result"]["solutions"]] == ["cpu", "0042"]


def test_a_name_that_the_teacher_took_away_cannot_come_back(school, level):
    rude, ruder = level.join("Rude"), level.join("Ruder")
    level.order("start")
    escape(rude), escape(ruder)
    assert refused(level.post("rename", team=1, name="RUDER")) == (409, "name_taken")
    level.order("rename", team=1, name="Polite")
    level.order("remove", team=2)
    assert level.join("rude", word=rude.view()["word"]).view()["team"] == "Polite"
    assert refused(ruder.get("view")) == (404, "unknown_code")
    assert refused(level.ask(team="ruder")) == (403, "name_removed")
    board = succeeded(school.http.get("/api/levels/TEST/leaderboard"))
    assert [entry["team"] for entry in board["entries"]] == list(level.teams()) == ["Polite"]


def test_an_odd_pupil_and_latecomers_share_seats(school, story):
    assert refused(story.post("start")) == (409, "nobody_here")
    *paired, odd = [story.join() for _ in range(5)]
    assert [pupil.view()["seat"] for pupil in paired] == ["A", "B", "A", "B"]
    story.order("start")
    moved = Seated(school, odd.view()["movedTo"], odd.token)
    assert moved.act("lock:submit", **OPEN)["correct"]
    assert story.devices() == [[2, 1], [1, 1]]
    assert refused(story.ask()) == (403, "ask_teacher")
    late, knocks = zip(*(story.knock() for _ in range(3)), strict=True)
    story.order("answerKnocks", knocks=knocks, allow=True)
    assert story.devices() == [[2, 2], [2, 2]]
    assert {pupil.view()["phase"] for pupil in late} == {"playing"}


def test_a_lesson_carries_over_a_restart_to_pupils_who_kept_nothing(tmp_path):
    clock = Clock()
    with open_site(tmp_path, catalog=school_catalog(), clock=clock) as monday:
        story = Class(monday, teacher(monday), "tiny")
        pupils = [story.join() for _ in range(4)]
        story.order("start")
        pupils[2].act("lock:submit", **OPEN)
        story.order("pause")
    clock.now += 60 * DAY
    with open_site(tmp_path, catalog=school_catalog(), clock=clock) as later:
        story.site, story.staff = later, teacher(later)
        back = [story.rejoin("Pair 2", "B"), story.rejoin("Pair 2", "A"), story.rejoin("Pair 1", "A")]
        story.order("start")
        seen = [(view["seat"], view["play"]["keys"]) for view in (pupil.view() for pupil in back)]
        assert seen == [("B", ["Hall Key"]), ("A", ["Hall Key"]), ("A", [])]


def test_an_order_that_is_cut_short_reaches_nobody_and_can_be_sent_again(level, monkeypatch):
    pupils, whole = [level.join() for _ in range(3)], Batch.save
    level.order("start")

    def fail_at_the_last(batch, before, draft):
        if len(batch.changed) == 2:
            raise Unavailable
        return whole(batch, before, draft)

    with monkeypatch.context() as patch:
        patch.setattr(Batch, "save", fail_at_the_last)
        assert level.post("addTime", minutes=5, id="once").status_code == 503
    assert {pupil.view()["clock"]["limit"]["ms"] for pupil in pupils} == {10 * MINUTE}
    level.order("addTime", minutes=5, id="once")
    assert {pupil.view()["clock"]["limit"]["ms"] for pupil in pupils} == {15 * MINUTE}


def test_a_lesson_keeps_its_level_art_and_answer_key_when_the_level_is_deleted(school, first):
    save(first, illustrated(first))
    poster, _ = art_in_play(school)
    lesson = Class(school, first, "TEST")
    succeeded(first.delete("games/TEST"))
    lesson.order("start")
    pupil = lesson.join()
    assert school.http.get(f"/{pupil.view()['play']['posters'][0]['image']}").content == poster
    assert escape(pupil)["verdict"] == "won"
    assert "0042" in succeeded(first.get(f"{lesson.path}/answers"))["markdown"]


def test_a_game_of_every_engine_can_be_taught(site):
    staff, cards = teacher(site), shipped().cards()
    games = {(card.engine, len(card.seats)): card for card in reversed(cards)}
    assert {engine for engine, _ in games} == set(ENGINES)
    for (engine, seats), card in games.items():
        lesson = Class(site, staff, card.id)
        pupils = [lesson.join(), lesson.join()]
        board = lesson.order("start")
        alone = "teams" if engine == "stations" else "solo"
        assert board["grouping"] == {1: alone, 2: "pairs"}.get(seats, "tables")
        assert len({pupil.code for pupil in pupils}) == len(board["teams"]) == (2 if seats == 1 else 1)
        lock = next(lock for lock in board["teams"][0]["locks"] if lock["status"] == "open")
        hint = lesson.post("hint", lockId=lock["id"], team=1)
        if engine in ("story", "stations", "scene"):
            assert hint.is_success, hint.text
            assert lock["title"] in toasts(pupils[0])[-1]
        else:
            assert hint.status_code in (200, 409)
        lesson.order("waive", lockId=lock["id"], team=1)
        lesson.order("end")
        assert {row["id"]: row["waived"] for row in lesson.report()["locks"]}[lock["id"]] == 1
        assert lesson.csv()[0]["Result"] == "Stopped"


def test_two_nodes_deal_32_pupils_who_join_at_once_and_obey_one_teacher(tmp_path, postgres):
    options = {"catalog": school_catalog(), "clock": Clock(), "database": postgres.new_database()}
    with open_site(tmp_path, **options) as one, open_site(tmp_path, **options) as two:
        story = Class(one, teacher(one), "tiny")
        with ThreadPoolExecutor(32) as pool:
            pupils = list(pool.map(lambda n: story.join(at=(one, two)[n % 2]), range(32)))
        assert len({(pupil.code, pupil.view()["seat"]) for pupil in pupils}) == 32
        assert story.devices() == [[1, 1]] * 16
        far = pupils[1]
        with far.socket() as socket:
            state_where(socket, bool)
            story.order("start")
            name = state_where(socket, lambda view: view["phase"] == "playing")["team"]
        far.act("lock:submit", lockId="hall-door", value="1111")
        assert story.teams()[name]["locks"][0]["wrongGuesses"] == ["1111"]
        succeeded(story.staff.delete(story.path))
        assert refused(far.get("view")) == (404, "unknown_code")


@pytest.mark.parametrize("help_given", ["hint", "waive"])
def test_help_in_one_of_two_rooms_tells_the_other_nothing(site, help_given):
    card = next(card for card in shipped().cards() if card.engine == "scene" and len(card.seats) == 2)
    lesson = Class(site, teacher(site), card.id)
    a, b = lesson.join(), lesson.join()
    lock = next(lock for lock in lesson.order("start")["teams"][0]["locks"] if lock["status"] == "open")
    before = b.view()["events"]
    lesson.order(help_given, lockId=lock["id"])
    assert lock["title"] in toasts(a)[-1]
    assert b.view()["events"] == before
