"""Keeping a teacher's sets of questions."""

import asyncio
import secrets
from dataclasses import replace

from pydantic import TypeAdapter
from sqlalchemy import Connection

from twokeys.authoring.library import Library
from twokeys.authoring.question_models import (
    TITLE_LENGTH,
    QuestionSet,
    SaveSet,
    SetContents,
    SetList,
    SetSummary,
)
from twokeys.rules.model import WHEN_USED
from twokeys.rules.names import clean_name
from twokeys.rules.questions import Question
from twokeys.rules.refusal import Invalid, NotFound, Refusal
from twokeys.store import question_sets
from twokeys.store.question_sets import Summary

MOST_SETS = 500
MOST_SET_BYTES = 10 * 1024 * 1024
_QUESTIONS = TypeAdapter(list[Question], config=WHEN_USED)
_COPY = " (copy)"


async def every(library: Library, teacher_id: str) -> SetList:
    found = await library.database.read(question_sets.owned_by, teacher_id)
    return SetList(sets=[SetSummary.taken_from(summary) for summary in found])


async def load(library: Library, teacher_id: str, set_id: str) -> QuestionSet:
    summary, data = await library.database.read(_stored, teacher_id, set_id)
    return QuestionSet.taken_from(summary, questions=await asyncio.to_thread(_QUESTIONS.validate_json, data))


async def keep(library: Library, teacher_id: str, contents: SetContents) -> SetSummary:
    now = library.now()
    return await library.database.write(lambda connection: add(connection, teacher_id, contents, now))


def add(connection: Connection, teacher_id: str, contents: SetContents, now: int) -> SetSummary:
    return _add(connection, teacher_id, *_for_storing(_random_id(), contents, now))


async def save(library: Library, teacher_id: str, set_id: str, asked: SaveSet) -> SetSummary:
    summary, data = await asyncio.to_thread(_for_storing, set_id, asked, library.now())

    def write(connection: Connection) -> None:
        revision = question_sets.revision(connection, teacher_id, set_id)
        if revision is None:
            raise NotFound("unknown_set")
        if revision != asked.revision:
            raise Refusal("conflict.set")
        question_sets.put(connection, teacher_id, summary, data)

    await library.database.write(write)
    return SetSummary.taken_from(summary)


async def copy(library: Library, teacher_id: str, set_id: str) -> SetSummary:
    def write(connection: Connection) -> SetSummary:
        summary, data = _stored(connection, teacher_id, set_id)
        title = summary.title[: TITLE_LENGTH - len(_COPY)] + _COPY
        copied = replace(summary, id=_random_id(), title=title, saved_at=library.now())
        return _add(connection, teacher_id, copied, data)

    return await library.database.write(write)


async def remove(library: Library, teacher_id: str, set_id: str) -> None:
    if not await library.database.write(
        lambda connection: question_sets.remove(connection, teacher_id, set_id)
    ):
        raise NotFound("unknown_set")


def _stored(connection: Connection, teacher_id: str, set_id: str) -> tuple[Summary, bytes]:
    found = question_sets.load(connection, teacher_id, set_id)
    if found is None:
        raise NotFound("unknown_set")
    return found


def _add(connection: Connection, teacher_id: str, summary: Summary, data: bytes) -> SetSummary:
    if question_sets.count(connection, teacher_id) >= MOST_SETS:
        raise Refusal("too_many_sets", limit=MOST_SETS)
    question_sets.put(connection, teacher_id, summary, data)
    return SetSummary.taken_from(summary)


def _for_storing(set_id: str, contents: SetContents, now: int) -> tuple[Summary, bytes]:
    title, subject = clean_name(contents.title), clean_name(contents.subject)
    if not title:
        raise Invalid("invalid.blank_field", field="title")
    data = _QUESTIONS.dump_json(contents.questions)
    if len(data) > MOST_SET_BYTES:
        raise Invalid("too_large.kept_set", mib=MOST_SET_BYTES >> 20)
    # A counter would come round again after a backup is restored, and let a stale tab through.
    revision = _random_id()
    return Summary(set_id, title, subject, contents.language, len(contents.questions), revision, now), data


def _random_id() -> str:
    return secrets.token_hex(8)
