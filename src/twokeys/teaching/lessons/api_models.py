"""What lessons' routes take and give. Teachers' paths start at /api/admin/."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from twokeys.rooms.requests import KnockTicket, TeamName
from twokeys.rooms.room import Phase
from twokeys.rooms.view import KnockView, SeatView
from twokeys.rules.art import Crop
from twokeys.rules.clock import Clock
from twokeys.rules.game import GameCard
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import WHEN_USED, Id, Model, Seat
from twokeys.rules.outcome import Verdict

LessonPhase = Literal["waiting", "running", "paused", "ended"]
Grouping = Literal["teams", "pairs", "tables", "solo"]
"""Teams for a level, pairs for a game of two seats, tables for one of more, and otherwise a room each."""
TEAMS_PER_LESSON = 200
MESSAGE_LENGTH = 300
MOST_MINUTES_ADDED = 180


# For pupils


class TeamChoice(Model):
    number: int
    name: str
    seats: list[Seat]
    open_seats: list[Seat]
    """Those that take a newcomer with no word and no knock."""


class LessonDoor(Model):
    """GET /api/lessons/CODE: what anyone with the code may know."""

    code: str
    name: str
    game: GameCard
    grouping: Grouping
    phase: LessonPhase
    teams: list[TeamChoice]


class JoinLesson(Model):
    """POST /api/lessons/CODE/join, and /knocks."""

    team: TeamName | None = None
    """Without one, the pupil is dealt to a pair or a table, or gets a numbered team."""
    seat: Seat | None = None
    """In a pair or table that is named. By default, the seat with the fewest pupils."""
    new: bool = True
    """`team` names a new team, and is refused if it is taken. With false, the one of that name is joined."""
    word: str | None = Field(default=None, max_length=80)
    """The rejoin word of a seat in that team, which is then not new."""
    player_token: str | None = Field(default=None, max_length=200)
    """The token that this pupil was given before, so that joining again does not make a second pupil."""


class LessonKnock(KnockTicket):
    code: str
    """The room at which to listen for the answer."""
    team: str


# For teachers


class NewLesson(Model):
    """POST lessons."""

    game_id: Id
    name: TeamName = ""
    lang: str | None = Field(default=None, max_length=35)
    relaxed: bool = False
    seats: int | None = None
    """The size of a table, for a game that takes several. By default, the nearest to four."""
    level: int | None = Field(default=None, strict=True)
    """For a game that is dealt: 1 to 3, and 2 by default. Each table gets a deal of its own."""
    next_game: bool = False
    """In such a game, a table that finishes may go on to another deal, as a new team on the grid."""


class LessonSummary(Model):
    id: str
    code: str
    name: str
    title: str
    cover: str | None
    phase: LessonPhase
    grouping: Grouping
    teams: int
    created_at: int


class LessonList(Model):
    """GET lessons."""

    lessons: list[LessonSummary]


class LockName(Model):
    id: str
    title: str
    exact: bool = False
    """Whether guesses that differ only in capitals or punctuation are different answers."""
    pictures: dict[str, Crop] = {}
    """For each guess that is a part of a picture, by its words."""


class Pupil(Model):
    """One device in a team."""

    id: str
    number: int
    """Also on the pupil's own screens."""
    seat: Seat
    online: bool
    superseded: bool
    """It is offline, and another device has taken its seat since."""


class PupilKnock(KnockView):
    expected: bool = False
    """The seat is missing as many pupils as are knocking, no other is online, and its game is not over."""


class TeamRecord(Model):
    """How a team is doing. It is also what is stored once the team's room has expired."""

    number: int
    name: str
    phase: Phase
    expired: bool
    verdict: Verdict | None
    clock: Clock
    seats: list[SeatView]
    knocks: list[PupilKnock]
    locks: list[LockProgress]
    """Empty before the start."""
    ratings: list[int]
    pupils: list[Pupil] = []
    words: dict[Seat, str] = {}
    """Each seat's rejoin word."""
    hints: Literal["unasked", "asked", "allowed"] = "unasked"


class GridView(Model):
    """GET lessons/ID, and the reply to each order."""

    id: str
    code: str
    name: str
    game: GameCard
    lang: str | None
    grouping: Grouping
    phase: LessonPhase
    timed: bool
    level: int | None
    """Of a game that is dealt."""
    clock: Clock
    """The class's own, without any team's penalties or extra time."""
    created_at: int
    now: int
    locks: list[LockName]
    """In a game that is dealt, a team may lack some of them."""
    teams: list[TeamRecord]


class GridChanges(Model):
    """GET lessons/ID/changes?after=: how the board differs from the one at that version."""

    version: str
    now: int
    board: GridView | None
    """With no teams in it. Null if that part is the same."""
    teams: list[TeamRecord]
    """Those that are new or different."""
    numbers: list[int]
    """Of all the teams, in order."""


class LessonLink(Model):
    """GET lessons/ID/link?base=."""

    url: str
    qr: str
    reach: Literal["public", "network", "this-device"]


# POST lessons/ID/orders


class _Order(Model):
    id: str | None = Field(default=None, min_length=1, max_length=64)
    """A repeated id has no second effect."""


class _ForSome(_Order):
    team: int | None = None
    """A team's number. Without one, the order is for every team that it can apply to."""


class SetPhase(_Order):
    type: Literal["start", "pause", "end"]
    """`start` also resumes."""


class AllowHints(_Order):
    """Only the teacher can tell a real team from one that a pupil made to collect hints."""

    type: Literal["allowHints"]
    teams: list[int] = Field(min_length=1, max_length=TEAMS_PER_LESSON)
    allow: bool = True


class GiveTime(_ForSome):
    type: Literal["addTime"]
    minutes: int = Field(ge=1, le=MOST_MINUTES_ADDED)


class SendMessage(_ForSome):
    type: Literal["message"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MESSAGE_LENGTH)]


class HelpWithLock(_ForSome):
    type: Literal["hint", "waive"]
    lock_id: str = Field(max_length=200)


class RenameTeam(_Order):
    type: Literal["rename"]
    team: int
    name: TeamName


class RemoveTeam(_Order):
    type: Literal["remove"]
    team: int


class AdmitPupil(_Order):
    type: Literal["answerKnock"]
    team: int
    knock_id: str = Field(max_length=10)
    allow: bool


class KnockAt(Model):
    team: int
    knock_id: str = Field(max_length=10)


class AdmitPupils(_Order):
    """Passes over those that are no longer waiting."""

    type: Literal["answerKnocks"]
    knocks: list[KnockAt] = Field(min_length=1, max_length=2000)
    allow: bool


class _ForPupil(_Order):
    team: int
    pupil: str = Field(max_length=64)
    """A pupil's `id`. The seat that they leave gets a new rejoin word."""


class EjectPupil(_ForPupil):
    type: Literal["eject"]


class MovePupil(_ForPupil):
    type: Literal["move"]
    to: int
    seat: Seat | None = None
    """By default, the seat with the fewest pupils."""


LessonOrder = Annotated[
    SetPhase
    | AllowHints
    | GiveTime
    | SendMessage
    | HelpWithLock
    | RenameTeam
    | RemoveTeam
    | AdmitPupil
    | AdmitPupils
    | EjectPupil
    | MovePupil,
    Field(discriminator="type"),
]
ORDERS: TypeAdapter[LessonOrder] = TypeAdapter(LessonOrder, config=WHEN_USED)
REQUESTS = (JoinLesson, NewLesson)
REPLIES = (LessonDoor, LessonKnock, LessonList, GridView, GridChanges, LessonLink)
