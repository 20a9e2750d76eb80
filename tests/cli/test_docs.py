import re
from pathlib import Path

import pytest
from typer.main import get_command

from twokeys.authoring import child_process, zips
from twokeys.cli import app
from twokeys.content.schema import file_schema
from twokeys.engines import ENGINES
from twokeys.rooms import decoding, requests, seats
from twokeys.rooms.actions import NOTEPAD_LENGTH, ROOM_ACTION_TYPES
from twokeys.rooms.runtime import service
from twokeys.rules.clock import MINUTE
from twokeys.rules.proofs import model as proof_models
from twokeys.teaching import accounts
from twokeys.teaching.lessons.api_models import MESSAGE_LENGTH
from twokeys.teaching.lessons.seating import TEAMS_PER_LESSON
from twokeys.web.limits import WRONG_PASSWORDS
from twokeys.web.settings import Settings
from twokeys.web.transport.player_socket import MESSAGES_PER_SECOND

DOCS = Path(__file__).parents[2] / "docs"


def commands(group, name="twokeys"):
    for word, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} {word}")
        else:
            yield f"{name} {word}", command


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


COMMANDS = dict(commands(get_command(app)))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_a_section_with_all_its_options(name):
    sections = dict(re.findall(r"^## `(.+?)`\n(.*?)(?=^## |\Z)", page("commands.md"), re.M | re.S))
    assert name in sections
    options = {
        word for parameter in COMMANDS[name].params for word in parameter.opts if word.startswith("--")
    }
    assert options <= set(re.findall(r"--[\w-]+", sections[name]))


@pytest.mark.parametrize("engine", ["story", "sync", "labyrinth", "case"])
def test_each_field_of_a_game_is_documented(engine):
    schema = file_schema(ENGINES[engine])
    models = [schema, *(model for name, model in schema["$defs"].items() if not hasattr(proof_models, name))]
    text = page("writing-games.md") + page(f"engines/{engine}.md")
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", text))))
    assert {name for model in models for name in model["properties"]} <= in_code


@pytest.mark.parametrize("name", Settings.model_fields)
def test_each_setting_is_documented(name):
    assert f"`TWOKEYS_{name.upper()}`" in page("hosting.md")


def test_each_action_of_a_room_is_documented():
    assert {name for name in ROOM_ACTION_TYPES if f"`{name}`" not in page("api.md")} == set()


@pytest.mark.parametrize(
    ("row", "value"),
    [
        ("A player's message", decoding.MESSAGE_BYTES // 1024),
        ("A notepad", NOTEPAD_LENGTH),
        ("A team's name", requests.TEAM_NAME_LENGTH),
        ("Devices on a seat", seats.PLAYERS_PER_SEAT),
        ("Knocks waiting", seats.KNOCKS_WAITING),
        ("A player's sockets and waiting polls", service.WATCHERS_PER_PLAYER),
        ("A player's actions that are waiting", service.ACTIONS_WAITING_PER_PLAYER),
        ("A socket's messages", MESSAGES_PER_SECOND),
        ("Wrong codes and tokens from an address", Settings.model_fields["failures_per_address"].default),
        ("New rooms from an address", Settings.model_fields["rooms_per_address"].default),
        ("A sign-in", accounts.SIGNED_IN_MS // (60 * MINUTE)),
        ("A first-login link", accounts.SETUP_LINK_MS // (60 * MINUTE)),
        ("A password", accounts.SHORTEST_PASSWORD),
        ("Wrong passwords", WRONG_PASSWORDS),
        ("Teams in a lesson", TEAMS_PER_LESSON),
        ("A message to pupils", MESSAGE_LENGTH),
        ("A bundle or a game's zip", zips.MAX_ZIP_BYTES >> 20),
        ("Reading an upload", child_process.EDITING.seconds),
        ("Proving a game", child_process.PROOFS.seconds),
    ],
)
def test_the_documented_limits_are_the_real_ones(row, value):
    assert re.search(rf"^\| {row} \| {value:,}\b", page("limits.md"), re.M)


@pytest.mark.parametrize(
    "path", [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"), flags=re.S)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], link
