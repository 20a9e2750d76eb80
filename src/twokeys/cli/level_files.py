"""The work of `build-level` and `hash-station` on a level's files."""

import os
from pathlib import Path

import typer

from twokeys.cli.output import fail, print_problem, writing
from twokeys.cli.run_solution import Workers
from twokeys.content.editors_copies import as_text, build_file, draft_path, level_name, parse
from twokeys.content.files import art_beside, read_file, shown
from twokeys.content.formats import DRAFT_SUFFIX, editor_for, is_draft, level_engine
from twokeys.content.parsing.text import decode
from twokeys.content.problems import Unreadable, field_name
from twokeys.rules.capabilities import BrokenPart, Json, required
from twokeys.rules.refusal import Refusal


def build_beside(draft: Path, *, run: bool) -> bool:
    if not is_draft(draft):
        raise Refusal("editors_copy_wanted", file=shown(draft), suffix=DRAFT_SUFFIX)
    if run:
        _record_outputs(draft)
    building = build_file(shown(draft), _read(draft), art_beside(draft))
    for problem in building.problems:
        print_problem(problem, err=True)
    if building.text:
        level = draft.with_name(level_name(draft.name))
        _write(level, building.text)
        typer.echo(f"Wrote {shown(level)}")
    return building.text is not None


def _record_outputs(draft: Path) -> None:
    contents = _contents(draft)
    before = as_text(contents)
    try:
        editor_for(contents).record_outputs(contents, Workers())
    except Refusal as refusal:
        raise Refusal("file_fault", file=shown(draft), cause=refusal.phrase) from None
    if as_text(contents) != before:
        _write(draft, as_text(contents))


def rehash(path: Path, name: str, answer: str | None, *, write: bool) -> None:
    if is_draft(path):
        raise Refusal("editors_copy_given")
    contents = _contents(path)
    try:
        hasher = required(level_engine(contents.get("engine")).hasher)
        rehashed = hasher.rehash(Path(shown(path)), contents, name, answer, Workers(), _code)
    except BrokenPart as broken:
        for problem in read_file(path).problems:
            if problem.field.startswith(field_name(broken.path)):
                print_problem(problem, err=True)
        raise typer.Exit(1) from None
    for warning in rehashed.warnings:
        typer.echo(f"warning: {warning.message} {warning.suggestion}", err=True)
    typer.echo(f"Answer: {rehashed.answer}", err=True)
    typer.echo(rehashed.hash)
    if write:
        _save(path, rehashed.level)


def _save(path: Path, contents: Json) -> None:
    _write(path, as_text(contents))
    typer.echo(f"Saved in {shown(path)}.", err=True)
    if draft_path(path).exists():
        typer.echo(f"Change {draft_path(path).name} too, or build-level will undo this.", err=True)


def _code(answer: str) -> str:
    if not (answer.endswith((".py", ".sql")) or os.path.isfile(answer)):  # noqa: PTH113 (this one never raises)
        return answer
    try:
        return decode(_read(Path(answer)))
    except Unreadable as fault:
        fail(str(fault.in_file(answer)))


def _contents(path: Path) -> Json:
    try:
        document, contents = parse(shown(path), _read(path))
    except Unreadable as fault:
        fail(str(fault.in_file(shown(path))))
    if document.problems:  # Writing the file back would lose one of two fields with the same name.
        fail("\n".join(map(str, document.problems)))
    return contents


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Refusal("file_fault.read", file=shown(path), reason=error.strerror) from None


def _write(path: Path, text: str) -> None:
    """Whole or not at all."""
    target = path.resolve()
    spare = target.with_name(f".{target.name}.new")
    with writing(shown(path)):
        spare.write_text(text, encoding="utf-8", newline="\n")
        spare.replace(target)
