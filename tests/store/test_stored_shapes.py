"""The corners of migration 0007 that the release's own files do not reach."""

import hashlib
import json
from contextlib import closing

import pytest

from tests.support.lessons import Class, answer
from tests.support.levels import DOOR, editors_copy
from tests.support.school import art_in_play, illustrated, listed, save, school_catalog
from tests.support.site import open_site, succeeded
from tests.support.teachers import Staff, teacher
from twokeys.rules.clock import MINUTE
from twokeys.store import games, teacher_games
from twokeys.store.database import Database

ANY_CASE = ["trim", "lower"]
STATIONS = {
    "pc_01": {"type": "text", "normalise": ANY_CASE, "solution": {"answer": "Việt Nam – 1955–1975…"}},
    "pc_02": {"type": "text", "solution": {"answer": "Hunter–2"}},
    "pc_03": {"type": "text", "normalise": ANY_CASE, "solution": {"answer": "print(x);"}},
    "teacher_pc": DOOR,
}


@pytest.fixture
def reopen(tmp_path, database_url):
    """After `change(connection)`, if given, the database is as migration 0007 finds it."""

    def opened(clock=None, change=None):
        if change:
            with closing(Database(tmp_path, database_url)) as old, old.backend.engine.begin() as connection:
                change(connection)
                for newer in ("installation", "question_sets"):
                    connection.exec_driver_sql(f"DROP TABLE {newer}")
                connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0006'")
        return open_site(tmp_path, catalog=school_catalog(), database=database_url, clock=clock)

    return opened


def drop_form_hashes(connection):
    version = teacher_games.every(connection)["TEST"].versions["en"]
    record = json.loads(games.load(connection, version.game_hash))
    for station in record["game"]["stations"].values():
        station.pop("exact", None), station.pop("formHashes", None)
    data = json.dumps(record).encode()
    name = hashlib.sha256(data).hexdigest()
    games.keep(connection, name, data, {}, record["game"]["assets"]["art"].values())
    teacher_games.point(connection, "TEST", "en", name, name)


def started(site):
    player = site.create("TEST")
    player.act("room:ready")
    return player


def test_a_level_gains_forgiveness_and_what_was_exact_stays_so(reopen):
    with reopen() as site:
        staff = teacher(site)
        revision = save(staff, illustrated(staff, stations=STATIONS))["revision"]
        site.run(site.services.database.write, drop_form_hashes)
        art, in_progress = art_in_play(site), started(site)
        assert not answer(in_progress, "viet nam 1955-1975")
        assert answer(in_progress, "Việt Nam - 1955-1975...")

    with reopen(site.clock, drop_form_hashes) as site:
        team = started(site)
        assert answer(team, "viet nam 1955-1975")
        assert [answer(team, guess, "pc_02") for guess in ("hunter-2", "Hunter-2")] == [False, True]
        assert [answer(team, guess, "pc_03") for guess in ("print x", "PRINT(x);")] == [False, True]
        site.run(site.services.database.write, games.drop_unused)
        assert art_in_play(site) == art
        opened = succeeded(teacher(site).get("levels/TEST"))
        assert opened["revision"] == revision
        exact = [name for name, each in opened["draft"]["stations"].items() if each.get("exact")]
        assert exact == ["pc_02", "pc_03"]


def test_a_level_with_no_plain_answer_still_opens(reopen):
    with reopen() as site:
        hashed = {"type": "text", "answerHash": hashlib.sha256(b"peppercpu").hexdigest()}
        save(teacher(site), editors_copy(hashed))
    with reopen(site.clock, drop_form_hashes) as site:
        assert answer(started(site), "cpu")


def test_a_lessons_clock_has_the_games_limit_and_not_one_teams(reopen):
    with reopen() as site:
        staff = teacher(site)
        save(staff, editors_copy(timeLimitMinutes=10))
        waiting, running = Class(site, staff, "TEST"), Class(site, staff, "TEST")
        running.join("Red"), running.join("Blue"), running.order("start")
        site.wait(2 * MINUTE)
        running.order("addTime", minutes=5, team=1)
    with reopen(site.clock, lambda connection: None) as site:  # It works each clock out afresh.
        clocks = [succeeded(staff.at(site).get(lesson.path))["clock"] for lesson in (waiting, running)]
        found = [(clock["limit"]["ms"], clock["bankedMs"], clock["runningSince"]) for clock in clocks]
        assert found == [(10 * MINUTE, 0, None), (10 * MINUTE, 2 * MINUTE, site.clock.now)]


def test_two_logins_whose_names_now_fold_alike_both_sign_in(reopen):
    plain, coloured = "ann ❤", "ann ❤\N{VARIATION SELECTOR-16}"
    with reopen() as site:
        teacher(site, plain), teacher(site, "other")
    rename = f"UPDATE teachers SET name = '{coloured}', folded_name = '{coloured}' WHERE name = 'other'"
    with reopen(site.clock, lambda connection: connection.exec_driver_sql(rename)) as site:
        for typed, name in ((plain, plain), (coloured, coloured), ("ANN ❤", plain)):
            assert succeeded(Staff.sign_in(site.http, typed).get("session"))["name"] == name


def test_a_private_level_without_a_link_is_given_one_that_opens_it(reopen):
    with reopen() as site:
        save(teacher(site), editors_copy(roomCode="OURS"))

    with reopen(site.clock, lambda c: teacher_games.change(c, "OURS", private=True)) as site:
        key = listed(teacher(site))["OURS"]["link"].removeprefix("level/")
        assert site.http.get("/api/levels/OURS").status_code == 404
        assert succeeded(site.http.get(f"/api/levels/{key}"))["roomCode"] == "OURS"
