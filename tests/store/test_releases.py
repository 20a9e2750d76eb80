"""What each release stored must open, and play to its end, with the messages that it would have been sent."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.site import Clock, Seated, open_site
from twokeys.engines import ENGINES
from twokeys.store.backup import checked, restore
from twokeys.store.database import Database

BACKUPS = sorted((Path(__file__).parent / "releases").glob("*.zip"))


def notes_of(backup):
    return json.loads(backup.with_suffix(".json").read_text(encoding="utf-8"))


def test_every_engine_is_in_some_release():
    assert {engine for backup in BACKUPS for engine in notes_of(backup)} == set(ENGINES)


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.stem)
def test_each_room_in_mid_play_is_finished(backup, tmp_path, database_url):
    for notes in notes_of(backup).values():
        with checked(backup) as rows, closing(Database(tmp_path, database_url)) as database:
            restore(rows, database.backend, notes["now"], overwrite=True)
        with open_site(tmp_path, database=database_url, clock=Clock(notes["now"])) as site:
            players = {seat: Seated(site, notes["code"], seat) for seat in ("A", "B", "team")}
            for move in notes["moves"]:
                for player in players.values():
                    player.get("view")  # Some clocks run only while both are there.
                site.wait(move["waitMs"])
                fields = dict(move["message"])
                players[move["seat"]].act(fields.pop("type"), **fields)
            assert players[move["seat"]].view()["result"]["verdict"] == "won"
