"""How commands print. Text goes out as it is: never wrapped, and never read as markup."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import typer
from typer.core import TyperGroup

from twokeys.rules.refusal import Refusal

if TYPE_CHECKING:
    from twokeys.content.problems import FileProblem


def write_any_text() -> None:
    """Pipes and files get UTF-8 whatever the locale. A terminal gets an escape for what it cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def print_problem(problem: "FileProblem", *, err: bool = False) -> None:
    typer.secho(str(problem), fg="yellow" if problem.warning else "red", err=err)


def fail(message: str) -> NoReturn:
    typer.secho(message, fg="red", err=True)
    raise typer.Exit(1)


@contextmanager
def writing(file: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("file_fault.write", file=file, reason=error.strerror) from None


class Commands(TyperGroup):
    """A command says no by raising a Refusal, which is put into words here."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            fail(refusal.message)
