"""The editor's unsaved drafts. They hold plain answers, so the server keeps them, and no browser does."""

import asyncio
import json

from sqlalchemy import Connection

from twokeys.authoring.api_models import DraftStamp, DraftSummary, KeepDraft, UnsavedDraft, UnsavedDrafts
from twokeys.authoring.library import Library
from twokeys.rules.names import clean_name
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store import teachers, unsaved

MOST_DRAFTS = 100
_TITLE_LENGTH = 100


async def every(library: Library, teacher_id: str) -> UnsavedDrafts:
    found = await library.database.read(unsaved.owned_by, teacher_id)
    return UnsavedDrafts(drafts=[DraftSummary.taken_from(summary) for summary in found])


async def load(library: Library, teacher_id: str, draft_id: str) -> bytes:
    """An UnsavedDraft, as JSON."""
    data = await library.database.read(unsaved.load, teacher_id, draft_id)
    if data is None:
        raise NotFound("unknown_draft")
    return data


async def keep(library: Library, teacher_id: str, draft_id: str, asked: KeepDraft) -> DraftStamp:
    kept = {field.alias or name: getattr(asked, name) for name, field in UnsavedDraft.model_fields.items()}
    data = (await asyncio.to_thread(json.dumps, kept)).encode()
    title = clean_name(str(asked.draft.get("title") or "")[:_TITLE_LENGTH])

    def write(connection: Connection) -> DraftStamp:
        owner = teachers.called(connection, asked.left_by) if asked.left_by else None
        owner_id = owner.id if owner else teacher_id
        others = {summary.id: summary.kept_at for summary in unsaved.owned_by(connection, owner_id)}
        # Each version has a stamp of its own, whatever the clock does.
        stamp = DraftStamp(id=draft_id, kept_at=max([library.now(), *(at + 1 for at in others.values())]))
        if asked.left_by and (owner is None or draft_id in others):
            return stamp
        if not asked.left_by and asked.replaces and others.get(asked.replaces.id) == asked.replaces.kept_at:
            unsaved.remove(connection, owner_id, asked.replaces.id)
        elif draft_id not in others and len(others) >= MOST_DRAFTS:
            raise Refusal("too_many_drafts", limit=MOST_DRAFTS)
        unsaved.put(connection, owner_id, unsaved.Summary(draft_id, asked.name, title, stamp.kept_at), data)
        return stamp

    return await library.database.write(write)


async def discard(library: Library, teacher_id: str, draft_id: str, kept_at: int | None) -> None:
    def write(connection: Connection) -> None:
        stamps = {summary.id: summary.kept_at for summary in unsaved.owned_by(connection, teacher_id)}
        if kept_at in (None, stamps.get(draft_id)):
            unsaved.remove(connection, teacher_id, draft_id)

    await library.database.write(write)
