"""Reading, building and trying an editor's copy. These run in a child process, and touch no database."""

import re
from dataclasses import dataclass

from twokeys.authoring.api_models import CheckedDraft, Download, Finding
from twokeys.authoring.art_files import ArtFiles, StorableGame, StoredArtFinder, storable
from twokeys.authoring.wrong_file import refuse_wrong_kind
from twokeys.content.editors_copies import as_text, build_file, parse
from twokeys.content.formats import DRAFT_SUFFIX, editor_for
from twokeys.content.problems import FileProblem, Unreadable
from twokeys.rules.capabilities import Json, LevelDraft
from twokeys.rules.game import Game
from twokeys.rules.languages import ENGLISH, TAG_PATTERN, tidy_tag
from twokeys.rules.model import Model
from twokeys.rules.phrases import Phrase, english
from twokeys.rules.refusal import Invalid

_PROBLEMS_QUOTED = 5


@dataclass(frozen=True)
class Checked:
    reply: CheckedDraft
    source: bytes
    built: tuple[Game, StorableGame] | None
    """None if any problem is more than a warning."""

    def playable(self, refusal: str = "level_broken") -> tuple[Game, StorableGame]:
        if self.built is None:
            faults = [problem for problem in self.reply.problems if not problem.warning][:_PROBLEMS_QUOTED]
            lines = (f"{p.field}: {p.message} {p.suggestion}".strip(": ") for p in faults)
            raise Invalid(refusal, problems="\n".join(lines))
        return self.built


def code_of(draft: Json) -> str:
    """Empty if the draft has none that could name a file."""
    code = str(draft.get("roomCode", "")).strip().upper()
    return code if re.fullmatch(r"[A-Z0-9][A-Z0-9_-]{0,39}", code) else ""


def language_of(draft: Json) -> str:
    language = str(draft.get("language")).strip()
    return tidy_tag(language) if re.fullmatch(TAG_PATTERN, language) else ENGLISH


def file_stem(code: str, language: str) -> str:
    return (code or "LEVEL") + ("" if language == ENGLISH else f".{language}")


def finding(located: FileProblem) -> Finding:
    """Advice that names a command or a folder has other words for the editor, under `KEY:editor`."""
    problem, fix = located.problem, located.problem.fix
    if fix and f"{fix.key}:editor" in english():
        fix = Phrase(f"{fix.key}:editor", **fix.values)
    return Finding(
        path=list(problem.path),
        field=located.field,
        line=located.line,
        code=problem.code,
        values=problem.cause.plain_values(),
        message=problem.message,
        suggestion=fix.worded() if fix else "",
        warning=problem.warning,
    )


def check(draft: Json, available: ArtFiles, translations: list[Game]) -> Checked:
    """A level's languages are saved one at a time, so a difference from `translations` only warns."""
    file, source = file_stem(code_of(draft), language_of(draft)) + DRAFT_SUFFIX, as_text(draft).encode()
    building, editor = build_file(file, source, art := StoredArtFinder(available)), editor_for(draft)
    edition, problems = building.edition, list(building.problems)
    if edition and translations:
        document = parse(file, source)[0]
        for problem in (each for other in translations for each in editor.differences(edition.game, other)):
            problem.warning = True
            problems.append(document.locate(problem))
    reply = CheckedDraft(
        playable=bool(edition), problems=list(map(finding, problems)), level=editor.build(draft).level
    )
    return Checked(reply, source, (edition.game, storable(edition, art)) if edition else None)


def download(draft: Json, available: ArtFiles, answers: bool) -> Download:
    stem = file_stem(code_of(draft), language_of(draft))
    if answers:
        return Download(file_name=stem + DRAFT_SUFFIX, text=as_text(draft))
    checked = check(draft, available, [])
    checked.playable()
    return Download(file_name=f"{stem}.json", text=as_text(checked.reply.level))


def read(data: bytes) -> Json:
    """A level or an editor's copy. What else is wrong with it is for the editor to show."""
    refuse_wrong_kind(data, "level")
    try:
        document, contents = parse("", data)
        faults = document.problems
    except Unreadable as fault:
        faults = [fault.in_file("")]
    for first in faults:
        raise Invalid(
            "not_a_level.at", line=first.line, cause=first.problem.cause, fix=first.problem.fix or ""
        )
    editor_for(contents).admit(contents)
    return contents


def with_answers(draft: Json, earlier: Json) -> Json:
    return editor_for(draft).with_answers(draft, earlier)


def open_files(level: bytes, editors_copy: bytes | None) -> Json:
    """The copy as it was written, unless the level has been changed without it."""
    built, copy = read(level), read(editors_copy or level)
    return copy if editor_for(copy).build(copy).level == built else with_answers(built, copy)


def trial(asked: LevelDraft, available: ArtFiles) -> Model:
    return editor_for(asked.draft).trial(
        asked, lambda draft: check(draft, available, []).playable("station_broken")[0]
    )
