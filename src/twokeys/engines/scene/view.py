"""What one seat may know of a scene game."""

from typing import Literal

from twokeys.engines.scene.drawing import Figure, Symbol
from twokeys.engines.scene.game import RUNGS, Arrow, Box, Closeup, SceneGame
from twokeys.engines.scene.locks import Lock, LockType, lit
from twokeys.engines.scene.play import Visit
from twokeys.engines.scene.script import CROSSING
from twokeys.engines.scene.state import Notice, SceneState, cleared, place_of, unlocked
from twokeys.rules.engine import PlayView
from twokeys.rules.model import Model, Seat
from twokeys.rules.pairs import partner


class PropView(Model):
    id: str
    name: str
    art: str | None
    at: Box
    hit: Box | None
    """None for scenery."""
    arrow: Arrow | None


class ItemView(Model):
    id: str
    name: str
    art: str
    text: str
    readable: bool


class Face(Model):
    alt: str
    art: str | None
    colour: str | None


class PanelView(Model):
    id: str
    title: str
    type: LockType
    text: str
    picture: Figure | None
    faces: list[Face]
    labels: list[Face]
    columns: int
    size: int
    """The length of a full setting."""
    setting: list[int]
    """For lights, those that are on."""
    solution: list[int] | None
    """Once the last hint is taken. For lights, the cells to press."""
    retry_at: int


class HintCard(Model):
    kind: Literal["beat", "exit", "wait"]
    title: str | None
    rungs: list[str]
    """Those reached. With no beat to work on, the author's last word, if there is one."""


class PlaceView(Model):
    id: str
    title: str
    scene_id: str
    scene_title: str
    description: str
    art: str
    props: list[PropView]
    items: list[ItemView]
    selected: str | None
    said: str | None
    notice: Notice | None
    closeup: Closeup | None
    panel: PanelView | None
    beats: list[bool]
    """Which are done."""
    rung: int
    """How far the ladder has been climbed for the beat in hand."""
    rungs: int
    hint: HintCard | None
    outro: str | None
    """Set once the level is cleared, or this room's bolt is thrown."""


class LevelView(Model):
    id: str
    title: str
    status: Literal["locked", "open", "cleared"]
    intro: str | None
    art: str | None
    done: int
    total: int


class DoorView(Model):
    my_bolt: bool
    their_bolt: bool


class SceneView(PlayView):
    hard: bool
    levels: list[LevelView]
    """The menu. Empty where there are two rooms."""
    place: PlaceView | None
    """None in the menu."""
    door: DoorView | None


def step(game: SceneGame, state: SceneState, seat: Seat) -> str:
    index = place_of(game, state, seat)
    return "menu" if index is None else str(index)


def scene_view(game: SceneGame, state: SceneState, seat: Seat) -> SceneView:
    index = place_of(game, state, seat)
    visit = None if index is None else Visit(game, state, index)
    return SceneView(
        step=step(game, state, seat),
        hard=state.hard,
        levels=[_level(Visit(game, state, i)) for i in range(len(game.levels))],
        place=_place(visit) if visit else None,
        door=DoorView(
            my_bolt=CROSSING[seat][1] in visit.facts, their_bolt=CROSSING[partner(seat)][1] in visit.facts
        )
        if visit and game.rooms
        else None,
    )


def _level(visit: Visit) -> LevelView:
    level, where = visit.level, (visit.game, visit.state, visit.index)
    is_open = unlocked(*where)
    return LevelView(
        id=level.id,
        title=level.title,
        status="cleared" if cleared(*where) else "open" if is_open else "locked",
        intro=level.intro if is_open else None,
        art=level.scenes[0].seen(visit.facts).art if is_open else None,
        done=level.beats_done(visit.facts),
        total=len(level.beats),
    )


def _place(visit: Visit) -> PlaceView:
    level, place, facts, beat = visit.level, visit.place, visit.facts, visit.beat
    scene = level.scene[place.scene]
    look = scene.seen(facts)
    return PlaceView(
        id=level.id,
        title=level.title,
        scene_id=scene.id,
        scene_title=scene.title,
        description=look.description or "",
        art=look.art or "",
        props=[PropView.taken_from(p, hit=p.hit or p.at if p.does else None) for p in scene.present(facts)],
        items=[
            ItemView(id=item.id, name=item.name, art=item.art, text=item.text, readable=item.show is not None)
            for item in map(level.item.__getitem__, place.items)
        ],
        selected=place.selected,
        said=place.said,
        notice=place.notice,
        closeup=level.closeup[place.closeup] if place.closeup else None,
        panel=_panel(visit, level.lock[place.panel]) if place.panel else None,
        beats=[each.flags <= facts for each in level.beats],
        rung=place.rung if beat and beat.id == place.asked else 0,
        rungs=visit.rungs,
        hint=_hint(visit) if place.card else None,
        outro=level.outro if cleared(visit.game, visit.state, visit.index) else None,
    )


def faces(symbols: list[Symbol]) -> list[Face]:
    return [Face(alt=symbol.alt, art=symbol.art, colour=symbol.colour) for symbol in symbols]


def _panel(visit: Visit, lock: Lock) -> PanelView:
    record = visit.place.beats[visit.level.beat_of[lock.id].id]
    setting, columns, lights = visit.setting(lock), lock.width(hard=visit.state.hard), lock.type == "lights"
    solution = setting if lights else lock.solution
    return PanelView(
        id=lock.id,
        title=lock.title,
        type=lock.type,
        text=lock.text,
        picture=lock.picture,
        faces=faces(lock.faces),
        labels=faces(lock.labels),
        columns=columns,
        size=len(solution),
        setting=lit(setting, columns) if lights else setting,
        solution=solution if record.hints == RUNGS else None,
        retry_at=record.retry_at,
    )


def _hint(visit: Visit) -> HintCard:
    level, place = visit.level, visit.place
    beat = next((beat for beat in level.beats if beat.id == place.asked), None)
    if beat:
        return HintCard(kind="beat", title=beat.title, rungs=beat.hints[: place.rung])
    if level.beats_done(visit.facts) < len(level.beats) or cleared(visit.game, visit.state, visit.index):
        return HintCard(kind="wait", title=None, rungs=[])
    return HintCard(kind="exit", title=None, rungs=[level.exit_hint] if level.exit_hint else [])
