"""Small levels, built from editor's copies."""

import json

from tests.support.table import Table
from twokeys.engines.stations.values import NetworkSetup
from twokeys.library.editors_copies import build_file
from twokeys.library.files import art_beside, shipped_folder

TEMPLATE_ANSWERS = {
    "stations": {
        name: {"solution": {"answer": answer}}
        for name, answer in {"pc_01": "8", "pc_02": "00001101", "teacher_pc": "47"}.items()
    }
}
DOOR = {"type": "keypad", "config": {"length": 4}, "solution": {"answer": "0042"}}


def editors_copy(station=None, **fields):
    """`station` is at pc_01, and the door needs it."""
    station = station or {"type": "text", "solution": {"answer": "cpu"}}
    return {
        "roomCode": "TEST",
        "title": "Test",
        "salt": "pepper",
        "stations": {"pc_01": station, "teacher_pc": DOOR},
        "exit": {"station": "teacher_pc", "requires": ["pc_01"], "message": "Out at last."},
    } | fields


def building(copy):
    data = json.dumps(copy, indent=1).encode()
    return build_file(f"{copy['roomCode']}.draft.json", data, art_beside(shipped_folder() / "TEST.json"))


def edition_of(copy):
    built = building(copy)
    assert built.edition, [str(problem) for problem in built.problems]
    return built.edition


class Team(Table):
    @classmethod
    def at(cls, station=None, *, seed="seed", relaxed=False, **fields) -> "Team":
        return cls.started(edition_of(editors_copy(station, **fields)), seed=seed, relaxed=relaxed)

    def submit(self, value, station="pc_01") -> dict:
        return self.send("team", "station:submit", stationId=station, value=value)

    def accepts(self, value) -> bool:
        """Tries it in a copy of the room."""
        return Team(self.edition, self.stored).submit(value)["correct"]

    def station(self, name="pc_01") -> dict:
        return next(station for station in self.view("team")["play"]["stations"] if station["id"] == name)


def wrong_value(station):
    """Well formed, and wrong at every shipped station. A clue has none."""
    return {"clue": None, "network": NetworkSetup(), "binary": "0"}.get(station.type, "certainly not")
