"""twokeys import"""

import asyncio
import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from twokeys.cli.storage import DatabaseOption, DataOption, open_database, read_settings
from twokeys.rules.phrases import Phrase, did_you_mean
from twokeys.rules.refusal import Refusal

if TYPE_CHECKING:
    from twokeys.authoring.questions.found import ColumnRole, Found
    from twokeys.rules.questions import Question
    from twokeys.web.settings import Settings

_STANDARD_INPUT = "-"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def import_questions(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A file of questions, or - for standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the questions as JSON.")] = False,
    columns: Annotated[
        str | None, typer.Option(metavar="ROLES", help="What each column holds, as in prompt,right,wrong.")
    ] = None,
    teacher: Annotated[
        str | None, typer.Option(metavar="NAME", help="Keep the questions as a new set of this teacher's.")
    ] = None,
    title: Annotated[str | None, typer.Option(help="The kept set's title. The file's by default.")] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Read questions from a spreadsheet, or from Quizlet, GIFT, Aiken or Moodle XML."""
    from twokeys.authoring.questions.reading import read_questions

    if title is not None and teacher is None:
        raise Refusal("import_refused.title")
    name = "" if file == _STANDARD_INPUT else file
    found = read_questions(name, _contents(file), None if columns is None else _roles(columns))
    if as_json:
        typer.echo(json.dumps(_as_values(found), ensure_ascii=False))
    elif found.questions or found.skipped:
        typer.echo(_CONTROL.sub("\ufffd", _as_text(found)))
    if not found.questions:
        raise _nothing_read(found)
    if teacher is not None:
        title = title or found.title or Path(name).stem
        typer.echo(_keep(found, teacher, title, read_settings(data=data, database=database)), err=as_json)


def _contents(file: str) -> bytes:
    from twokeys.authoring.questions.intake import MOST_BYTES

    if file == _STANDARD_INPUT:
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with Path(file).open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal("file_fault.read", file=file, reason=error.strerror) from None


def _roles(columns: str) -> "list[ColumnRole]":
    from twokeys.authoring.questions.found import ColumnRole

    known = {role.lower(): role for role in get_args(ColumnRole)}
    words = [word.strip() for word in columns.split(",")]
    for word in words:
        if word.lower() not in known:
            fix = did_you_mean(word, known.values()) or Phrase("use_one_of", names=list(known.values()))
            raise Refusal("import_refused.role", role=word, fix=fix)
    return [known[word.lower()] for word in words]


def _is_unclear(found: "Found") -> bool:
    return any(column.role is None for column in found.columns)


def _nothing_read(found: "Found") -> Refusal:
    from twokeys.authoring.questions.found import ColumnRole

    if not _is_unclear(found):
        return Refusal("import_refused.nothing")
    listed = (
        Phrase(
            "import_column",
            place=place,
            role=column.role or "?",
            cells=_first_cells(column.heading, column.samples),
        )
        for place, column in enumerate(found.columns, 1)
    )
    return Refusal(
        "import_refused.columns",
        columns="\n".join(each.worded() for each in listed),
        so_far=",".join(column.role or "?" for column in found.columns),
        roles=get_args(ColumnRole),
    )


def _first_cells(heading: str, samples: list[str]) -> list[str]:
    return [cell for cell in (heading, *samples) if cell][:3]


def _keep(found: "Found", teacher: str, title: str, settings: "Settings") -> str:
    from twokeys.authoring import question_sets
    from twokeys.authoring.question_models import TITLE_LENGTH, SetContents
    from twokeys.store import teachers

    if not title.strip():
        raise Refusal("import_refused.no_title")
    contents = SetContents(
        title=title.strip()[:TITLE_LENGTH], questions=[read.question for read in found.questions]
    )
    with open_database(settings) as store:
        account = asyncio.run(store.read(teachers.called, teacher))
        if account is None:
            raise Refusal("no_such_login", name=teacher, database=store.backend.name)
        kept = asyncio.run(
            store.write(
                lambda connection: question_sets.add(
                    connection, account.id, contents, store.backend.date(connection)
                )
            )
        )
    return f"Kept “{kept.title}” for {account.name}, in {store.backend.name}."


def _as_values(found: "Found") -> dict[str, Any]:
    values: dict[str, Any] = {
        "questions": [_in_reading_order(read.question) for read in found.questions],
        "skipped": [{"line": each.line, "reason": each.reason.worded()} for each in found.skipped],
    }
    doubts = [
        {"question": index, "line": read.line, "reason": read.doubt.worded()}
        for index, read in enumerate(found.questions)
        if read.doubt
    ]
    if doubts:
        values["doubts"] = doubts
    if _is_unclear(found):
        values["columns"] = [vars(column) for column in found.columns]
    return values


def _in_reading_order(question: "Question") -> dict[str, Any]:
    values = question.as_values()
    explanation = values.pop("explanation")
    return {"kind": question.kind, **values, "explanation": explanation}


def _as_text(found: "Found") -> str:
    lines = []
    for number, read in enumerate(found.questions, 1):
        details = _answers(read.question)
        if read.question.explanation:
            details.append(f"Why: {read.question.explanation}")
        if read.doubt:
            details.append(f"Check: {read.doubt.worded()}")
        heading = f"{number}. {read.question.prompt} ({read.question.kind}, line {read.line})"
        lines += ["\n".join([heading, *details]).replace("\n", "\n   "), ""]
    for each in found.skipped:
        words = f", {Phrase('import_words', text=each.text).worded()}" if each.text else ""
        lines.append(f"Skipped line {each.line}{words}: {each.reason.worded()}")
    return "\n".join([*lines, f"{len(found.questions):,} read, {len(found.skipped):,} skipped."])


def _answers(question: "Question") -> list[str]:
    if question.kind == "order":
        return [f"Step {place}: {step}" for place, step in enumerate(question.right, 1)]
    if question.kind == "match":
        pairs = [f"Pair: {left} -> {right}" for left, right in question.right]
        return pairs + [f"Spare: {half}" for half in question.wrong]
    if question.kind == "number" and question.tolerance:
        return [f"Right: {question.right[0]} ± {question.tolerance:.15g}"]
    wrong = question.wrong if question.kind == "choice" or question.kind == "multi" else []
    return [f"Right: {text}" for text in question.right] + [f"Wrong: {text}" for text in wrong]
