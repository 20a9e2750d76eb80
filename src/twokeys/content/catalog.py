"""The games that a server offers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from twokeys.content.compiled import shipped_readings
from twokeys.content.edition import Edition, Extended
from twokeys.content.files import game_files, read_file, shipped_folder, shown
from twokeys.content.problems import FileProblem
from twokeys.content.reading import Reading, id_clash
from twokeys.rules.findings import Problem
from twokeys.rules.game import GameCard
from twokeys.rules.languages import in_language


def easiest_first(cards: list[GameCard]) -> list[GameCard]:
    return sorted(cards, key=lambda card: (card.difficulty, card.estimated_minutes, card.title))


@dataclass
class _Contents:
    editions: dict[str, dict[str | None, Edition]] = field(default_factory=dict)
    """By id, and then by language. None is the original."""
    art: dict[str, bytes] = field(default_factory=dict)
    files: dict[Edition, Path] = field(default_factory=dict)
    problems: list[FileProblem] = field(default_factory=list)
    unlisted: set[str] = field(default_factory=set)


class Catalog:
    """The shipped games, and those under some folders. Only structure is checked: proofs are too slow."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = [shipped_folder(), *folders]
        self._contents = _Contents()

    @classmethod
    def load(cls, folders: Sequence[Path]) -> "Catalog":
        catalog = cls(folders)
        catalog.reload()
        return catalog

    @property
    def problems(self) -> list[FileProblem]:
        """Why each file that was skipped was skipped, and a warning for each shipped game replaced."""
        return self._contents.problems

    def get(self, game_id: str, lang: str | None = None) -> Edition | None:
        versions = {edition.language: edition for edition in self.versions(game_id)}
        return in_language(versions, lang) if versions else None

    def versions(self, game_id: str) -> list[Edition]:
        """The game in each of its languages."""
        return list(self._contents.editions.get(game_id, {}).values())

    def cards(self, lang: str | None = None) -> list[GameCard]:
        listed = (game_id for game_id in self._contents.editions if game_id not in self._contents.unlisted)
        cards = [edition.card for game_id in listed if (edition := self.get(game_id, lang))]
        return easiest_first(cards)

    def file_of(self, edition: Edition) -> Path | None:
        return self._contents.files.get(edition)

    def art(self, name: str) -> bytes | None:
        return self._contents.art.get(name)

    def reload(self) -> None:
        """Reads every file again. Another thread sees the old games or the new, never a mixture."""
        contents = _Contents()
        shipped = {shown(path) for path in game_files(self.folders[:1])}
        kept: dict[tuple[str, str | None], Reading] = {}
        compiled = shipped_readings() if shipped_folder() in self.folders else {}
        for path in game_files(self.folders):
            reading = compiled.get(path) or read_file(path)
            edition = reading.edition
            if edition is None:
                contents.problems += [problem for problem in reading.problems if not problem.warning]
                continue
            key = (edition.card.id, reading.language)
            if first := kept.get(key):
                replaces = first.file in shipped and reading.file not in shipped
                contents.problems.append(id_clash(read_file(path), first, replaces=replaces))
                if not replaces:
                    continue
            kept[key] = reading
            contents.editions.setdefault(edition.card.id, {})[reading.language] = edition
            contents.files[edition] = path
            contents.art.update(edition.art)
        _join_additions(contents)
        self._contents = contents


def _join_additions(contents: _Contents) -> None:
    """One whose game is not here stays a game of its own."""
    for addition, path in list(contents.files.items()):
        hosts = contents.editions.get(addition.adds_to or "", {})
        host = hosts.get(None)
        if contents.editions[addition.card.id].get(None) is not addition or not addition.adds_to:
            continue
        if host and host.engine is addition.engine and not host.adds_to:
            hosts[None] = Extended.of(host, addition)
            contents.files[hosts[None]] = contents.files[host]
            contents.unlisted.add(addition.card.id)
        else:
            problem = Problem(("addsTo",), "nothing_to_add_to", warning=True, game=addition.adds_to)
            contents.problems.append(FileProblem(shown(path), 1, problem))
