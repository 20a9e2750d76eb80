"""A one-seat game as the offline file holds it. Codes are already parsed, so the browser only compares."""

from twokeys.engines.scene.drawing import Figure
from twokeys.engines.scene.game import Beat, Closeup, Item, Level, Scene, SceneGame
from twokeys.engines.scene.locks import Lock, LockType
from twokeys.engines.scene.script import Effects
from twokeys.engines.scene.view import Face, faces
from twokeys.rules.capabilities import OfflineGame
from twokeys.rules.game import Theme
from twokeys.rules.model import Model


class Deal(Model):
    """How a lock is first found."""

    setting: list[int]
    columns: int


class NearMiss(Model):
    setting: list[int]
    reply: str


class BundledLock(Model):
    id: str
    title: str
    type: LockType
    text: str
    picture: Figure | None
    faces: list[Face]
    labels: list[Face]
    normal: Deal
    hard: Deal
    choices: list[int]
    solution: list[int]
    near_misses: list[NearMiss]
    effects: Effects


class BundledLevel(Model):
    id: str
    title: str
    intro: str
    outro: str
    exit_hint: str | None
    items: list[Item]
    closeups: list[Closeup]
    scenes: list[Scene]
    locks: list[BundledLock]
    beats: list[Beat]
    """Each with its `done` filled in."""


class Bundle(Model):
    title: str
    theme: Theme
    levels: list[BundledLevel]


class OfflineFile(OfflineGame):
    game: Bundle
    intro_html: str
    ending_html: str


def bundle(game: SceneGame) -> Bundle:
    return Bundle(title=game.title, theme=game.theme, levels=[_level(level) for level in game.levels])


def _level(level: Level) -> BundledLevel:
    beats = [beat.model_copy(update={"done": sorted(beat.flags)}) for beat in level.beats]
    return BundledLevel.taken_from(level, locks=[_lock(lock) for lock in level.locks], beats=beats)


def _lock(lock: Lock) -> BundledLock:
    return BundledLock.taken_from(
        lock,
        faces=faces(lock.faces),
        labels=faces(lock.labels),
        normal=Deal(setting=lock.start(hard=False), columns=lock.width(hard=False)),
        hard=Deal(setting=lock.start(hard=True), columns=lock.width(hard=True)),
        near_misses=[
            NearMiss(setting=lock.read(code) or [], reply=reply) for code, reply in lock.near_misses.items()
        ],
        effects=lock.then,
    )
