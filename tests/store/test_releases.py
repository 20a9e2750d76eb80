"""What each release stored must open, and play to its end, with the messages that it would have been sent."""

import io
import json
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from tests.support.lessons import Class, answer
from tests.support.school import art_in_play, escape
from tests.support.site import Clock, Seated, open_site, refused
from tests.support.teachers import Staff
from twokeys.rules.clock import DAY, MINUTE
from twokeys.store.backup import checked, restore
from twokeys.store.database import Database

pytestmark = pytest.mark.slow
BACKUPS = sorted((Path(__file__).parent / "releases").glob("*.zip"))


def notes_of(backup):
    return json.loads(backup.with_suffix(".json").read_text(encoding="utf-8"))


def restored(backup, folder, database_url, now):
    with checked(backup) as rows, closing(Database(folder, database_url)) as database:
        restore(rows, database.backend, now, overwrite=True)
    return open_site(folder, database=database_url, clock=Clock(now))


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.stem)
def test_each_room_in_mid_play_is_finished(backup, tmp_path, database_url):
    for notes in notes_of(backup)["rooms"].values():
        with restored(backup, tmp_path, database_url, notes["now"]) as site:
            players = {seat: Seated(site, notes["code"], seat) for seat in ("A", "B", "team")}
            for move in notes["moves"]:
                for player in players.values():
                    player.get("view")  # Some clocks run only while both are there.
                site.wait(move["waitMs"])
                fields = dict(move["message"])
                players[move["seat"]].act(fields.pop("type"), **fields)
            assert players[move["seat"]].view()["result"]["verdict"] == "won"


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.stem)
def test_the_teacher_signs_in_and_finishes_the_lesson(backup, tmp_path, database_url):
    notes = notes_of(backup)["lesson"]
    with restored(backup, tmp_path, database_url, notes["now"] + 7 * DAY) as site:
        lesson = Class(site, Staff.sign_in(site.http), made=notes["id"])
        red, blue = Seated(site, **notes["red"]), lesson.rejoin("Blue")
        lesson.order("start")
        assert answer(red, "0042", "teacher_pc")
        escape(blue)
        report = lesson.report()
        assert (report["won"], report["medianMs"]) == (2, MINUTE)
        assert report["locks"][0]["wrongAnswers"] == [{"answer": "toast", "teams": 1}]
        poster, _ = art_in_play(site)
        assert Image.open(io.BytesIO(poster)).getpixel((0, 0)) == (255, 0, 0)


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.stem)
def test_the_lesson_is_closed_to_a_prying_pupil_until_it_ends(backup, tmp_path):
    notes = notes_of(backup)["lesson"]
    with restored(backup, tmp_path, None, notes["now"] + 7 * DAY) as site:
        lesson, red = Class(site, Staff.sign_in(site.http), made=notes["id"]), Seated(site, **notes["red"])
        assert refused(site.http.post(f"/api/rooms/{red.code}/join")) == (403, "room_locked")
        assert refused(lesson.ask(team="Red", new=False)) == (403, "ask_teacher")
        assert lesson.join("Red", word=red.view()["word"]).code == red.code
        lesson.order("start")
        assert refused(red.post("station:hint", stationId="teacher_pc")) == (403, "hints_not_allowed")
        assert answer(red, "0042", "teacher_pc")
        assert red.view()["result"]["solutions"] == []
        lesson.order("end")
        assert red.view()["result"]["solutions"]
