"""The commands. Each has a module, and imports what is slow only when it runs."""

import os

import typer

from twokeys.cli.admin import admin
from twokeys.cli.backup import backup, restore
from twokeys.cli.check import check
from twokeys.cli.deal import deal
from twokeys.cli.export import export
from twokeys.cli.hide_message import hide_message
from twokeys.cli.import_questions import import_questions
from twokeys.cli.levels import build_level, hash_answer, hash_station
from twokeys.cli.new import new
from twokeys.cli.optimize_model import optimize_model
from twokeys.cli.output import Commands, write_any_text
from twokeys.cli.preview import preview
from twokeys.cli.rejoin_words import words
from twokeys.cli.schema import schema
from twokeys.cli.serve import serve
from twokeys.cli.walkthrough import walkthrough

app = typer.Typer(
    cls=Commands,
    help="Two Keys: games that people solve by talking.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(check)
app.command()(new)
app.command()(preview)
app.command()(walkthrough)
app.command()(deal)
app.command("import")(import_questions)
app.command()(export)
app.command()(schema)
app.command()(build_level)
app.command("hash")(hash_answer)
app.command()(hash_station)
app.command()(hide_message)
app.add_typer(admin, name="admin")
app.command()(words)
app.command()(backup)
app.command()(restore)
app.command()(optimize_model)


def main() -> None:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them slows every start.
    write_any_text()
    app(prog_name="twokeys")
