"""What a team may know of a level: before the start, and in play."""

from collections.abc import Set
from typing import Literal

from twokeys.engines.stations.challenges import Challenge, Feedback
from twokeys.engines.stations.challenges.base import Setting
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.state import StationsState
from twokeys.rules.engine import PlayView
from twokeys.rules.game import GameCard
from twokeys.rules.model import Model

STEP = "level"
"""Stations are solved in any order, so an action never goes stale."""


class ScreenView(Model):
    text: str | None
    image: str | None


class StationView(Model, Feedback):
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
    hints_given: int = 0
    """How many of `hints` came free, from a teacher."""
    reward: str | None = None
    """None until solved."""
    answer: list[str] | None = None
    """What solved it: the ticked options, the flagged parts or the lines in order; else one text or program.

    A clue and a network have no parts. None if it is unsolved or waived, or the answer was not kept.
    """
    answered_in: str | None = None
    """The language of `answer` and `challenge`, where that is not this view's."""
    waived: bool = False
    wrong_count: int = 0
    repeated: bool = False
    """The latest guess had been tried before, so it was not counted."""
    retry_at: int = 0
    """The server's time before which the guess limit refuses another."""


class ExitView(Model):
    station: str
    requires: list[str]
    to_go: int
    """How many more stations must be solved for the door to open, this one included."""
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


class LevelWords(Model):
    """The parts of the view that differ by language."""

    language: str
    stations: list[StationView]
    exit: ExitView
    displays: list[DisplayView]
    posters: list[PosterView]


class StationsView(LevelWords, PlayView):
    translations: dict[str, LevelWords]
    """By language. A team shares one view, and each device shows its own player's."""
    room_code: str
    model: str | None
    """The address of the room's .glb. None if it is missing, which leaves the list view."""
    runtimes: list[str]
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
    """Every language that the players of one room can read it in."""
    time_limit_minutes: float | None
    hint_penalty_seconds: float
    focus_penalty_seconds: float
    station_count: int
    door_needs: int
    """How many of those must be solved, the exit included."""
    model: str | None
    runtimes: list[str]
    """What to start loading in the lobby."""
    warnings: list[LevelWarning]


def stations_view(level: Level, state: StationsState) -> StationsView:
    return StationsView(
        **dict(_words(level, level, state)),
        translations={
            language: _words(level, other, state) for language, other in level.translations.items()
        },
        step=STEP,
        room_code=level.code,
        model=level.url(level.model_path),
        runtimes=_runtimes(level),
        hint_penalty_seconds=0 if state.relaxed else level.hint_penalty_seconds,
        focus_penalty_seconds=0 if state.relaxed else level.focus_penalty_seconds,
        hints_used=sum(record.hints for record in state.stations.values()),
        times_away=state.times_away,
        escaped=state.stations[level.exit.station].solved,
    )


def _words(level: Level, version: Level, state: StationsState) -> LevelWords:
    """`version` is the level itself, or one of its translations."""
    records, way_out = state.stations, version.exit
    return LevelWords(
        language=version.language,
        stations=[_station(level, version, state, name) for name in level.stations],
        exit=ExitView(
            station=way_out.station,
            requires=way_out.requires,
            to_go=len(_door_needs(level, {name for name, record in records.items() if record.solved})),
            message=way_out.message if records[way_out.station].solved else None,
        ),
        displays=[DisplayView(id=name, show=d.show, text=d.text) for name, d in version.displays.items()],
        posters=[
            PosterView(id=name, image=version.url(p.image), alt=p.alt) for name, p in version.posters.items()
        ],
    )


def _door_needs(level: Level, solved: Set[str] = frozenset()) -> set[str]:
    """The exit, the stations that lock it, those that lock them, and so on, less any that are solved."""
    needed, waiting = set(), [level.exit.station]
    while waiting:
        if (name := waiting.pop()) not in needed and name not in solved:
            needed.add(name)
            waiting += level.needs(name)
    return needed


def _station(level: Level, version: Level, state: StationsState, name: str) -> StationView:
    station, record, title = version.stations[name], state.stations[name], version.title_of(name)
    if record.reached_at is None:
        waiting_for = [other for other in level.needs(name) if not state.stations[other].solved]
        return StationView(id=name, title=title, status="locked", waiting_for=waiting_for)
    # An answer that does not fit this version's challenge is shown with the one that it solved.
    unfit = record.answers and version.language not in record.answers
    asked = level.in_language(record.language) if unfit else version
    deal = record.translated_deals.get(asked.language, record.deal)
    screen, hints = station.screen, level.stations[name].hints
    translated = record.language not in (None, version.language)
    return StationView(
        id=name,
        title=title,
        status="solved" if record.solved else "open",
        waiting_for=[],
        screen=ScreenView(text=screen.text, image=version.url(screen.image)) if screen else None,
        prompt=station.prompt,
        challenge=asked.stations[name].challenge(Setting(asked.url, deal)),
        hints=[*station.hints, *hints[len(station.hints) :]][: record.hints],
        hints_total=len(hints),
        hints_given=record.hints_given,
        reward=station.reward if record.solved else None,
        answer=record.answers.get(asked.language),
        answered_in=asked.language if unfit else None,
        waived=record.waived,
        wrong_count=record.wrong_count,
        repeated=record.repeated,
        retry_at=record.retry_at,
        **({} if record.waived else station.feedback(record, translated=translated, solved=record.solved)),
    )


def _runtimes(level: Level) -> list[str]:
    return sorted({station.type for station in level.stations.values() if station.runs_code})


def level_start(level: Level) -> LevelStart:
    missing = level.assets.missing
    owners = dict.fromkeys(str(path[1]) for path, file in level.pictures() if file in missing and path[1:])
    warnings = [LevelWarning(code="missing_picture", name=owner) for owner in owners]
    warnings += [LevelWarning(code="not_in_model", name=name) for name in level.assets.unplaced]
    if level.model_path in missing:
        warnings.insert(0, LevelWarning(code="missing_model", name=level.model))
    return LevelStart.taken_from(
        level,
        card=level.card(),
        room_code=level.code,
        languages=sorted([level.language, *level.translations]),
        time_limit_minutes=level.time_limit_minutes or None,
        station_count=len(level.stations),
        door_needs=len(_door_needs(level)),
        model=level.url(level.model_path),
        runtimes=_runtimes(level),
        warnings=warnings,
    )
