"""A challenge type is one folder on each side."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from twokeys.engines.stations.challenges import TYPES

ROOT = Path(__file__).parents[3]
SERVER, CLIENT = ROOT / "src/twokeys/engines/stations", ROOT / "client/src/engines/stations"
ALLOWED = {
    # An unknown type is played and edited as this one.
    "text": {"challenges/__init__.py", "editor/stationTypes.ts", "editor/checking.ts"},
}
ALSO_FIELD_NAMES = {"text", "image"}


def test_each_type_has_a_panel_and_a_form():
    for part in ("Panel.tsx", "Form.tsx"):
        assert {file.parent.name for file in CLIENT.glob(f"challenges/*/{part}")} == set(TYPES)


@pytest.mark.parametrize("name", TYPES)
def test_no_type_is_named_outside_its_folder(name):
    literal = rf'\btype\b.{{0,16}}"{name}"' if name in ALSO_FIELD_NAMES else f'"{name}"'
    naming = re.compile(rf"{literal}|challenges[./]{name}\b|\.\./{name}/|\b{name.title()}Station\b")
    found = {
        file.relative_to(side).as_posix()
        for side, pattern in ((SERVER, "*.py"), (CLIENT, "*.ts*"))
        for file in side.rglob(pattern)
        if file.parent != side / "challenges" / name
        and file != CLIENT / "api.ts"  # It is generated.
        and naming.search(file.read_text(encoding="utf-8"))
    }
    assert found == ALLOWED.get(name, set())


PLAY = """
import json
from pydantic import TypeAdapter
from twokeys.engines.stations.challenges import Challenge
from twokeys.engines.stations.challenges.base import Setting
from twokeys.engines.stations.check import check_level
from twokeys.engines.stations.editors_copy import build
from twokeys.engines.stations.level import Level

def level(answer):
    stations = {"pc_01": {"type": "dial", "config": {"most": 9}, "solution": {"answer": answer}}}
    draft = {"roomCode": "DIAL", "title": "Dial", "salt": "s", "stations": stations}
    return Level.model_validate(build(draft | {"exit": {"station": "pc_01"}}).level)

station = level("7").stations["pc_01"]
print(json.dumps({
    "problems": [[problem.message for problem in check_level(level(answer))] for answer in ("7", "12")],
    "shown": TypeAdapter(Challenge).validate_python(station.challenge(Setting(str, []))).model_dump(),
    "accepted": [station.accepts(guess, "s") for guess in ("6", "7")],
}))
"""


def test_the_type_in_the_manual_is_played_once_its_folder_is_added(tmp_path):
    manual = (ROOT / "docs/engines/station-types.md").read_text(encoding="utf-8").split("## Adding a type")[1]
    blocks = dict(re.findall(r"```(python|json)\n(.*?)```", manual, re.DOTALL))
    shutil.copytree(ROOT / "src/twokeys", tmp_path / "twokeys", ignore=shutil.ignore_patterns("static"))
    folder = tmp_path / "twokeys/engines/stations/challenges/dial"
    folder.mkdir()
    (folder / "__init__.py").write_text(blocks["python"], encoding="utf-8")
    (folder / "en.json").write_text(blocks["json"], encoding="utf-8")
    ran = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, capture_output=True, check=False)
    assert ran.returncode == 0, ran.stderr.decode()
    assert json.loads(ran.stdout) == {
        "problems": [[], ["The dial stops at 9, so this station cannot be solved."]],
        "shown": {"type": "dial", "most": 9},
        "accepted": [False, True],
    }
