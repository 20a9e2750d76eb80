"""One lesson and its rooms, for the length of one transaction."""

from dataclasses import dataclass, replace

from pydantic import JsonValue

from twokeys.content.edition import Edition
from twokeys.rooms.codes import hashed
from twokeys.rooms.editable import EditableRoom
from twokeys.rooms.room import Policy
from twokeys.rooms.runtime.batch import Batch
from twokeys.rooms.view import door
from twokeys.rules.clock import Clock
from twokeys.rules.model import State
from twokeys.rules.names import fold_name
from twokeys.rules.refusal import NotFound, Refusal
from twokeys.store import codes, lessons
from twokeys.store.lessons import LessonRow, TeamRow
from twokeys.store.rooms import RoomRow
from twokeys.teaching.lessons import roster
from twokeys.teaching.lessons.api_models import GridView, Grouping, LessonPhase, LockName, TeamRecord
from twokeys.teaching.lessons.report_words import in_teachers_words


class Plan(State):
    """What the teacher has decided, and enough of the game to list the lesson without loading it."""

    name: str
    title: str
    cover: str | None
    lang: str | None
    relaxed: bool
    timed: bool
    grouping: Grouping
    seats: int | None = None
    """How many pupils are dealt to a table."""
    level: int | None = None
    """Of a game that is dealt."""
    next_game: bool = False
    locks: list[LockName]
    phase: LessonPhase = "waiting"
    clock: Clock = Clock()
    added_ms: int = 0
    """The time that everyone has been given, which a team that starts late gets too."""
    teams_made: int = 0
    former_names: dict[str, int] = {}
    """The key of each name that the teacher took away, with its team's number."""
    unstarted: list[int] = []
    """The teams that were still waiting to start when the lesson ended."""
    orders: list[str] = []
    """The ids of the latest orders."""

    @property
    def deals(self) -> bool:
        """Pupils are given their seats, and do not pick a team."""
        return self.grouping in ("pairs", "tables")

    def options(self, seats: int | None) -> dict[str, JsonValue]:
        return {"seats": seats} if self.level is None else {"seats": seats, "level": self.level}

    @property
    def policy(self) -> Policy:
        own_deal = self.level is not None  # Then no table's hints or solutions are of use to another.
        return Policy(
            players_start=False,
            players_pause=False,
            players_admit=False,
            ranked=self.grouping == "teams",  # Levels have a leaderboard. Other ranks are named for couples.
            vouched=own_deal,
            solutions=own_deal or self.phase == "ended",
            next_game=self.next_game,
        )


def name_key(name: str) -> str:
    """The same for names that differ only in case or spacing. A hash, so that a rude name is not kept."""
    return hashed(fold_name(name).replace(" ", ""))[:16]


@dataclass
class Team:
    row: TeamRow
    room: RoomRow | None


class Lesson:
    def __init__(self, batch: Batch, row: LessonRow, edition: Edition, only: list[int] | None = None) -> None:
        """With `only`, it is for reading, and has just the teams with those numbers."""
        self.batch, self.row, self.edition = batch, row, edition
        self.plan = Plan.model_validate_json(row.plan)
        batch.give_back_outages(self.plan.clock)
        self._every = [Team(*found) for found in lessons.teams(batch.connection, row.id, only)]

    @property
    def teams(self) -> list[Team]:
        return [team for team in self._every if not team.row.merged]

    @property
    def live_teams(self) -> list[Team]:
        return [team for team in self.teams if self.is_live(team)]

    def is_live(self, team: Team) -> bool:
        return team.room is not None and team.room.expires_at > self.batch.now

    def numbered(self, number: int) -> Team:
        for team in self.teams:
            if team.row.number == number:
                return team
        raise NotFound("unknown_team.gone")

    def named(self, name: str) -> Team | None:
        key = name_key(name)
        return next((team for team in self.teams if name_key(team.row.name) == key), None)

    def draft(self, team: Team) -> EditableRoom:
        """A fresh one each time. It is lost unless it is saved."""
        if team.room is None or not self.is_live(team):
            raise Refusal("team_expired")
        return self.batch.open(team.room, self.edition)

    def save(self, team: Team, draft: EditableRoom, *, active: bool = True) -> None:
        """What a stranger can do is not `active`: it keeps neither the room nor the lesson going."""
        assert team.room
        if active:
            draft.room.active_at = draft.room.now
        team.room = self.batch.save(team.room, draft)

    def list_locks(self, draft: EditableRoom) -> None:
        """Deals differ, so the plan lists every lock that any table has, each after the one before it."""
        listed, place = self.plan.locks, 0
        for lock in draft.engine.progress(draft.game, draft.room.play) if draft.room.deal else []:
            if lock.id not in (ids := [name.id for name in listed]):
                listed.insert(place, LockName(id=lock.id, title=lock.title))
                place += 1
            else:
                place = ids.index(lock.id) + 1

    def save_plan(self) -> None:
        lessons.set_plan(self.batch.connection, self.row.id, self.plan.model_dump_json())

    def add(self, number: int, name: str, draft: EditableRoom) -> None:
        team = Team(
            TeamRow(self.row.id, number, name, draft.room.id), self.batch.add(draft, self.row.game_hash)
        )
        lessons.add_team(self.batch.connection, team.row)
        self._every.append(team)

    def change(self, team: Team, row: TeamRow) -> None:
        team.row = row
        lessons.change_team(self.batch.connection, row)

    def merge(self, team: Team) -> None:
        """Takes a team off every list. Its room stays, to tell its pupils where they went."""
        self.change(team, replace(team.row, merged=True))

    def remove(self, team: Team) -> None:
        self.batch.changed += lessons.remove_team(self.batch.connection, team.row)
        self._every.remove(team)

    def retire_expired(self) -> None:
        """Swaps each expired room for a record of how its team did."""
        for team in self._every:
            if team.room and not self.is_live(team):
                record = self._record(team).model_copy(update={"name": ""})  # The row has the name.
                self.change(team, replace(team.row, record=record.model_dump_json()))
                codes.release(self.batch.connection, team.room.code)
                team.room = None

    def board(self) -> GridView:
        plan = self.plan
        board = GridView(
            id=self.row.id,
            code=self.row.code,
            name=plan.name,
            game=self.edition.card,
            lang=plan.lang,
            grouping=plan.grouping,
            phase=plan.phase,
            timed=plan.timed,
            level=plan.level,
            clock=plan.clock,
            created_at=self.row.created_at,
            now=self.batch.now,
            locks=plan.locks,
            teams=[self._record(team) for team in self.teams],
        )
        return in_teachers_words(board, self.edition)

    def _record(self, team: Team) -> TeamRecord:
        if team.room is None:
            assert team.row.record
            return TeamRecord.model_validate_json(team.row.record).model_copy(update={"name": team.row.name})
        draft, expired = self.batch.open(team.room, self.edition), not self.is_live(team)
        room = draft.room
        if expired:
            room.clock.stop(room.now)
        started = room.play is not None and team.row.number not in self.plan.unstarted
        return TeamRecord(
            number=team.row.number,
            name=team.row.name,
            phase=room.phase,
            expired=expired,
            verdict=room.verdict,
            clock=room.clock,
            seats=door(room, self.edition).seats,
            knocks=roster.knocks(room),
            locks=draft.engine.progress(draft.game, room.play) if started else [],
            ratings=list(room.ratings.values()),
            pupils=[] if expired else roster.pupils(room),
            words={} if expired else room.words,
            hints="allowed" if room.policy.vouched else "asked" if room.wants_hints else "unasked",
        )
