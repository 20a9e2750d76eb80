"""Games of any engine that a teacher has written in YAML."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from sqlalchemy import Connection

from twokeys.authoring import saving, zips
from twokeys.authoring.api_models import GameReport
from twokeys.authoring.art_files import ArtFiles, StorableGame, StoredArtFinder, available_to, storable
from twokeys.authoring.child_process import PROOFS, in_child
from twokeys.authoring.level_drafts import finding
from twokeys.authoring.library import Library
from twokeys.authoring.wrong_file import refuse_wrong_kind
from twokeys.content.checking import prove
from twokeys.content.parsing.text import decode
from twokeys.content.parsing.yaml_reader import read_yaml
from twokeys.content.problems import Unreadable
from twokeys.content.reading import read_game
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Invalid, NotFound

_ENDINGS = (".yaml", ".yml")
_PROBLEMS_SHOWN, _LINE_SHOWN = 200, 200


@dataclass(frozen=True)
class Proved:
    report: GameReport
    source: bytes = b""
    game: StorableGame | None = None


async def upload(library: Library, teacher_id: str, file_name: str, data: bytes) -> GameReport:
    """Keeps one that passes. Players go on getting what was published, until this is."""
    available = await library.database.read(available_to, library.catalog, teacher_id)
    proved = await in_child(read_upload, file_name, data, available, lane=PROOFS)
    game = proved.game
    if game is None:
        return proved.report

    def write(connection: Connection) -> None:
        before = saving.claim(connection, library, teacher_id, game)[0].teacher_game
        live_hash = before.versions[""].live_hash if before else None
        saving.put(connection, library, game, proved.source, live_hash)

    await library.database.write(write)
    return proved.report


async def source(library: Library, teacher_id: str, game_id: str) -> tuple[str, bytes]:
    """Its file name and bytes, as last uploaded."""
    found = (await library.find(game_id)).shared_with(teacher_id)
    if not (own := found.owned_by(teacher_id)) or own.is_level:
        raise NotFound("unknown_game.not_uploaded", id=found.id)
    return f"{found.id}.yaml", await library.source(found.id, own.versions[""])


def read_upload(file_name: str, data: bytes, available: ArtFiles) -> Proved:
    refuse_wrong_kind(data, "game")
    folder = None
    if zips.is_zip(data):
        files = zips.unzipped(data)
        found = [path for path in files if path.lower().endswith(_ENDINGS)]
        if len(found) != 1:
            raise Invalid("bad_zip.yaml_count", count=len(found) or Phrase("none"))
        file_name, data, folder = found[0], files[found[0]], zips.Folder(files, found[0])
    lines, game_id = _lines_and_id(data)
    art = StoredArtFinder(available, folder)
    # A browser saves a second download as "game (1).yaml", so the id inside names the file.
    report = prove(read_game(f"{game_id}.yaml", data, art))
    problems = [finding(problem) for problem in report.problems[:_PROBLEMS_SHOWN]]
    edition = report.edition if report.passed else None
    reply = GameReport(
        file=PurePosixPath(file_name).name[:200],
        id=edition.card.id if edition else None,
        problems=problems,
        lines={p.line: lines[p.line - 1][:_LINE_SHOWN] for p in problems if p.line <= len(lines)},
        locks=len(report.locks),
        proved=report.count("proved"),
    )
    return Proved(reply, data, storable(edition, art)) if edition else Proved(reply)


def _lines_and_id(data: bytes) -> tuple[list[str], str]:
    """A file's lines and its id, as far as it can be read."""
    text = game_id = ""
    try:
        text = decode(data)
        game_id = read_yaml("", text).root.text("id") or ""
    except Unreadable:
        pass  # Reading it in full gives the cause.
    return text.split("\n") if text else [], game_id if re.fullmatch(r"[\w-]{1,80}", game_id) else "game"
