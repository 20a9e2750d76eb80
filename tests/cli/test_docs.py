import re
from pathlib import Path

import pytest
from typer.main import get_command

from twokeys.cli import app
from twokeys.engines import ENGINES
from twokeys.library.schema import file_schema
from twokeys.rules.proofs import model as proof_models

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


def test_each_field_of_a_story_is_documented():
    schema = file_schema(ENGINES["story"])
    models = [schema, *(model for name, model in schema["$defs"].items() if not hasattr(proof_models, name))]
    text = page("writing-games.md") + page("engines/story.md")
    in_code = set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", text))))
    assert {name for model in models for name in model["properties"]} <= in_code
