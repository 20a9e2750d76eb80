"""A database and a backup that a release wrote open whole. `make_release.py` says what is in them."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.make_release import GAMES
from tests.support.lessons import Class, answer
from tests.support.photos import is_clean, look, photo
from tests.support.school import art_in_play, escape, library, listed
from tests.support.site import Clock, Seated, open_site, refused, succeeded
from tests.support.table import shipped
from tests.support.teachers import Staff
from twokeys.engines import ENGINES
from twokeys.rules.clock import MINUTE, SECOND
from twokeys.store.backup import checked, restore
from twokeys.store.database import FILE_NAME, Database

RELEASES = sorted(path.parent for path in (Path(__file__).parent / "releases").glob("*/notes.json.gz"))
CHANGED = (
    ".version",
    ".clock.bankedMs",
    ".clock.runningSince",
    ".play.step",
    ".policy.locked",
    ".play.exit.solved",
)
"""What a view may show differently. The last two are no longer fields."""


def notes_of(release: Path) -> dict:
    return json.loads(gzip.decompress((release / "notes.json.gz").read_bytes()))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def notes(release):
    return notes_of(release)


@pytest.fixture(params=["file", "backup-sqlite", "backup-postgres"])
def site(request, release, notes, tmp_path):
    """A site on what the release stored, as it was when the release stopped."""
    url = request.getfixturevalue("postgres").new_database() if "postgres" in request.param else None

    if request.param == "file":
        (tmp_path / FILE_NAME).write_bytes(gzip.decompress((release / f"{FILE_NAME}.gz").read_bytes()))
    else:
        with checked(release / "backup.zip") as rows, closing(Database(tmp_path, url)) as database:
            restore(rows, database.backend, notes["now"], overwrite=True)
    with open_site(tmp_path, database=url, clock=Clock(notes["now"])) as opened:
        yield opened


def lost(then, now, path="") -> list[str]:
    """Where `now` lacks something that was shown `then`. It may show more."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in lost(then[key], now.get(key), f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [each for at, item in enumerate(then) for each in lost(item, now[at], f"{path}[{at}]")]
    return [] if then == now else [f"{path}: {then!r} became {now!r}"]


def test_the_next_release_will_keep_a_game_of_every_engine():
    assert {shipped().get(game_id).engine.name for game_id in GAMES} == set(ENGINES)


def test_each_game_in_progress_looks_as_it_did_and_is_won(site, notes):
    # A device's moves are timed to the second, so it is played before any time passes.
    rooms = sorted(notes["rooms"].values(), key=lambda room: (room["engine"] != "defuse", len(room["moves"])))
    tables = [
        {seat: Seated(site, room["code"], token) for seat, token in room["tokens"].items()} for room in rooms
    ]
    for room, players in zip(rooms, tables, strict=True):
        for seat, player in players.items():
            then, now = room["views"][seat], player.view()
            assert now["version"] >= then["version"]
            assert time_played(now) == time_played(then)
            assert [each for each in lost(then, now) if not each.startswith(CHANGED)] == [], room["game"]
    for room, players in zip(rooms, tables, strict=True):
        win(site, players, room["moves"])


def time_played(view) -> int:
    return view["clock"]["bankedMs"] + view["now"] - (view["clock"]["runningSince"] or view["now"])


def win(site, players, moves):
    for move in moves:
        site.wait(2 * SECOND)
        views = [player.view() for player in players.values()]  # Some clocks run only while all are there.
        player, fields = players[move["seat"]], dict(move["message"])
        if views[0]["couch"]:
            player.act("room:pass"), player.act("room:reveal", seat=move["seat"])
        site.wait(move["waitMs"])
        player.act(fields.pop("type"), **fields)
    assert player.view()["result"]["verdict"] == "won"


def test_the_knock_the_save_file_and_the_finished_game_are_there(site, notes):
    knock = notes["knock"]
    host, knocker = (Seated(site, knock["code"], knock[token]) for token in ("token", "knockToken"))
    assert succeeded(knocker.get("knock"))["status"] == "waiting"
    host.act("room:answerKnock", knockId=knock["id"], allow=True)
    assert (knocker.view()["seat"], knocker.view()["game"]["id"]) == ("B", "my-story")

    loaded = site.http.post("/api/saves/load", json=notes["saved"]["file"])
    team = site.seated(loaded)
    assert (team.view()["phase"], team.view()["team"], loaded.json()["edited"]) == (
        "paused",
        "Savers",
        False,
    )
    team.act("room:resume")
    assert escape(team, "Việt Nam - 1955-1975")["verdict"] == "won"

    assert Seated(site, **notes["finished"]).view()["result"]["verdict"] == "won"
    board = succeeded(site.http.get("/api/levels/TEST/leaderboard"))
    assert [entry["team"] for entry in board["entries"]] == ["Quick"]


def test_the_teacher_has_all_of_their_work(site, notes):
    assert succeeded(Staff(site.http, notes["teacher"]["headers"]).get("games"))
    staff = Staff.sign_in(site.http, notes["teacher"]["name"].upper())
    assert {"MINE", "TEST", "my-story"} <= listed(staff).keys()
    assert "my-story" in library(site)
    assert refused(site.http.post("/api/rooms", json={"gameId": "MINE"})) == (404, "unknown_game")
    assert site.create("TEST", lang="cy").view()["game"]["title"] == "Prawf"
    assert site.start_pair("my-story")[0].view()["phase"] == "playing"
    poster, _ = art_in_play(site)
    assert is_clean(poster)
    assert all(look(poster)[key] == look(photo())[key] for key in ("turn", "frames"))

    draft = succeeded(staff.get("levels/MINE"))["draft"]
    assert draft["stations"]["pc_01"]["solution"] == {"answer": "Việt Nam – 1955–1975"}
    lesson = Class(site, staff, "MINE")
    team = lesson.join("Red")
    lesson.order("start")
    assert answer(team, "viet nam 1955-1975")


def test_each_lesson_is_where_it_was_and_is_finished(site, notes):
    staff = Staff.sign_in(site.http, notes["teacher"]["name"])
    for name, phase in {"ended": "ended", "paused": "paused", "locked": "running"}.items():
        kept = notes["lessons"][name]
        lesson = Class(site, staff, made=kept["id"])
        red, blue = Seated(site, **kept["red"]), Seated(site, **kept["blue"])
        board = succeeded(staff.get(lesson.path))
        assert (board["name"], board["phase"]) == (name, phase)
        assert lesson.report()["locks"][0]["wrongAnswers"] == [{"answer": "toast", "teams": 1}]
        assert refused(site.http.post(f"/api/rooms/{red.code}/join"))[0] in (403, 409)
        if phase != "ended":
            if phase == "paused":
                lesson.order("start")
            assert time_played(succeeded(staff.get(lesson.path))) == MINUTE
            assert lesson.rejoin("Blue").code == blue.code
            assert answer(red, "0042", "teacher_pc")
            assert red.view()["result"]["solutions"] == []
            assert escape(blue)["verdict"] == "won"
            lesson.order("end")
            assert lesson.report()["won"] == 2
        assert red.view()["result"]["solutions"]
