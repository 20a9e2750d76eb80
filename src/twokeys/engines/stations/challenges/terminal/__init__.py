"""Explore a pretend file system, and type what was found."""

import posixpath
from collections.abc import Iterator
from typing import Literal, get_args

from twokeys.engines.stations.challenges.base import AnswerBox, Setting, no_such
from twokeys.engines.stations.challenges.typed import TypedStation
from twokeys.engines.stations.values import Lines
from twokeys.rules.findings import Problem
from twokeys.rules.model import Model, Text

TerminalCommand = Literal["ls", "cd", "cat", "pwd", "clear", "help"]


class TerminalConfig(AnswerBox):
    fs: dict[Text, list[Text]] = {}
    """Each folder's path, with the names in it."""
    files: dict[Text, Lines] = {}
    """Each file's path, with its text."""
    allowed_commands: list[TerminalCommand] = list(get_args(TerminalCommand))
    cwd: Text | None = None
    """The folder to start in. By default, the first in `fs`."""
    user: Text = "student"
    host: Text = "ca02"
    motd: Lines = ""
    """Printed when the terminal opens."""


class TerminalChallenge(Model):
    type: Literal["terminal"] = "terminal"
    fs: dict[str, list[str]]
    """Every folder from `/` down, by absolute path with no slash at the end. Any other name is a file."""
    files: dict[str, str]
    """Every file, by absolute path."""
    allowed_commands: list[TerminalCommand]
    cwd: str
    user: str
    host: str
    motd: str
    placeholder: str
    max_length: int


def _absolute(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))


class TerminalStation(TypedStation):
    type: Literal["terminal"]
    config: TerminalConfig

    def challenge(self, setting: Setting) -> TerminalChallenge:
        config, (folders, files) = self.config, self._tree()
        cwd = _absolute(config.cwd or next(iter(config.fs), "/"))
        return TerminalChallenge.taken_from(config, fs=folders, files=files, cwd=cwd)

    def _tree(self) -> tuple[dict[str, list[str]], dict[str, str]]:
        """The folders and files, with all that the author left implied: parents, listings and empty files."""
        named = {
            _absolute(f"{folder}/{name}"): name for folder, names in self.config.fs.items() for name in names
        }
        texts = {_absolute(path): text for path, text in self.config.files.items()}
        empty = [*map(_absolute, self.config.fs), *(path for path, name in named.items() if name[-1] == "/")]
        folders: dict[str, list[str]] = {path: [] for path in ("/", *empty)}
        for path in (*named, *empty, *texts):
            while path != "/":
                path, name = posixpath.split(path)
                if name not in folders.setdefault(path, []):
                    folders[path].append(name)
        return folders, {path: texts.get(path, "") for path in (*named, *texts) if path not in folders}

    def problems(self, salt: str) -> Iterator[Problem]:
        config, (folders, _) = self.config, self._tree()
        if config.cwd and _absolute(config.cwd) not in folders:
            yield no_such(("config", "cwd"), "unknown_folder.terminal", config.cwd, folders)
        for path in config.files:
            if _absolute(path) in folders:
                yield Problem(("config", "files", path), "file_and_folder", name=path)
        if config.files and "cat" not in config.allowed_commands:
            yield Problem(("config", "allowedCommands"), "files_unreadable", warning=True)
