"""What a team may know of a level: before the start, and in play."""

from typing import Literal

from twokeys.engines.stations.challenges import Challenge
from twokeys.engines.stations.challenges.base import Setting
from twokeys.engines.stations.challenges.network import PingResult
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.state import StationsState
from twokeys.engines.stations.values import NetworkSetup
from twokeys.rules.engine import PlayView
from twokeys.rules.game import GameCard
from twokeys.rules.model import Model

STEP = "level"
"""Stations are solved in any order, so an action never goes stale."""
Runtime = Literal["python", "sql"]
_RUNTIMES: tuple[Runtime, ...] = ("python", "sql")


class ScreenView(Model):
    text: str | None
    image: str | None


class StationView(Model):
    """Here and in challenges, a picture is a web address, or `api/art/NAME` from the site's root."""

    id: str
    """Its name in the room model."""
    title: str
    status: Literal["locked", "open", "solved"]
    waiting_for: list[str]
    """The ids of the unsolved stations that lock it."""
    screen: ScreenView | None = None
    prompt: str = ""
    """Markdown."""
    challenge: Challenge | None = None
    """None while locked."""
    hints: list[str] = []
    """Those taken."""
    hints_total: int = 0
    reward: str | None = None
    """None until solved."""
    wrong_count: int = 0
    retry_at: int = 0
    """The server's time before which the guess limit refuses another."""
    setup: NetworkSetup | None = None
    """For a network: what the team last pinged with."""
    pings: list[PingResult] = []


class ExitView(Model):
    station: str
    requires: list[str]
    solved: int
    """How many of `requires` are solved."""
    message: str | None
    """Markdown. None until the team has escaped."""


class DisplayView(Model):
    id: str
    show: Literal["timer", "text", "leaderboard"]
    text: str


class PosterView(Model):
    id: str
    image: str | None
    """None if the picture is missing."""
    alt: str


class StationsView(PlayView):
    room_code: str
    language: str
    model: str | None
    """The address of the room's .glb. None if it is missing, which leaves the list view."""
    stations: list[StationView]
    exit: ExitView
    displays: list[DisplayView]
    posters: list[PosterView]
    runtimes: list[Runtime]
    hint_penalty_seconds: float
    """0 in a relaxed room, as is the next."""
    focus_penalty_seconds: float
    hints_used: int
    times_away: int
    escaped: bool


class LevelWarning(Model):
    code: Literal["missing_model", "missing_picture", "not_in_model"]
    name: str
    """The model, the station or poster whose picture is missing, or the name that the model lacks."""


class LevelStart(Model):
    """What the start screen needs."""

    card: GameCard
    room_code: str
    title: str
    intro: str
    """Markdown."""
    language: str
    languages: list[str]
    """Every language that the level has been written in."""
    time_limit_minutes: float | None
    hint_penalty_seconds: float
    focus_penalty_seconds: float
    station_count: int
    model: str | None
    runtimes: list[Runtime]
    """What to start loading in the lobby."""
    warnings: list[LevelWarning]


def stations_view(level: Level, state: StationsState) -> StationsView:
    records, way_out = state.stations, level.exit
    escaped = records[way_out.station].solved
    return StationsView(
        step=STEP,
        room_code=level.code,
        language=level.language,
        model=level.url(level.model_path),
        stations=[_station(level, state, name) for name in level.stations],
        exit=ExitView(
            station=way_out.station,
            requires=way_out.requires,
            solved=sum(records[name].solved for name in way_out.requires),
            message=way_out.message if escaped else None,
        ),
        displays=[DisplayView(id=name, show=d.show, text=d.text) for name, d in level.displays.items()],
        posters=[
            PosterView(id=name, image=level.url(p.image), alt=p.alt) for name, p in level.posters.items()
        ],
        runtimes=_runtimes(level),
        hint_penalty_seconds=0 if state.relaxed else level.hint_penalty_seconds,
        focus_penalty_seconds=0 if state.relaxed else level.focus_penalty_seconds,
        hints_used=sum(record.hints for record in records.values()),
        times_away=state.times_away,
        escaped=escaped,
    )


def _station(level: Level, state: StationsState, name: str) -> StationView:
    station, record, title = level.stations[name], state.stations[name], level.title_of(name)
    if record.reached_at is None:
        waiting_for = [other for other in level.needs(name) if not state.stations[other].solved]
        return StationView(id=name, title=title, status="locked", waiting_for=waiting_for)
    screen = station.screen
    return StationView(
        id=name,
        title=title,
        status="solved" if record.solved else "open",
        waiting_for=[],
        screen=ScreenView(text=screen.text, image=level.url(screen.image)) if screen else None,
        prompt=station.prompt,
        challenge=station.challenge(Setting(level.url, record.deal)),
        hints=station.hints[: record.hints],
        hints_total=len(station.hints),
        reward=station.reward if record.solved else None,
        wrong_count=record.wrong_count,
        retry_at=record.retry_at,
        setup=record.setup,
        pings=record.pings,
    )


def _runtimes(level: Level) -> list[Runtime]:
    used = {station.type for station in level.stations.values()}
    return [runtime for runtime in _RUNTIMES if runtime in used]


def level_start(level: Level, languages: list[str]) -> LevelStart:
    missing = level.assets.missing
    owners = dict.fromkeys(str(path[1]) for path, file in level.pictures() if file in missing and path[1:])
    warnings = [LevelWarning(code="missing_picture", name=owner) for owner in owners]
    warnings += [LevelWarning(code="not_in_model", name=name) for name in level.assets.unplaced]
    if level.model_path in missing:
        warnings.insert(0, LevelWarning(code="missing_model", name=level.model))
    return LevelStart(
        card=level.card(),
        room_code=level.code,
        title=level.title,
        intro=level.intro,
        language=level.language,
        languages=languages,
        time_limit_minutes=level.time_limit_minutes or None,
        hint_penalty_seconds=level.hint_penalty_seconds,
        focus_penalty_seconds=level.focus_penalty_seconds,
        station_count=len(level.stations),
        model=level.url(level.model_path),
        runtimes=_runtimes(level),
        warnings=warnings,
    )
