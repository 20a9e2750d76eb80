"""The protocol that every engine follows. `authoring.py` has its other half."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import TypeAdapter

from twokeys.rules.authoring import Authoring, GameT
from twokeys.rules.capabilities import AnswerHasher, LevelEditor, OfflineGame, WorkRecord
from twokeys.rules.clock import TimeLimit
from twokeys.rules.dealing import Dealer
from twokeys.rules.locks import LockProgress
from twokeys.rules.model import Action, Model, Seat, State
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal


class SharedPart(Model):
    """A part of a view that a cached function draws. It is made into values once, for all who see it."""

    @cached_property
    def values(self) -> dict[str, Any]:
        return self.as_values()


class PlayView(Model):
    """All that one seat may know of the game now. Built from named fields, never by deleting secrets."""

    step: str
    """Changes with each chapter, proposal, device and question."""

    shared: ClassVar[frozenset[str]] = frozenset()
    """The one-word fields that hold a `SharedPart`, a list of them, or None."""

    def as_values(self) -> dict[str, Any]:
        values: dict[str, Any] = self.__pydantic_serializer__.to_python(
            self, mode="json", by_alias=True, exclude=set(self.shared) or None
        )
        for name in self.shared:
            part = getattr(self, name)
            values[name] = [each.values for each in part] if isinstance(part, list) else part and part.values
        return values


class NoOptions(Model):
    pass


class Reply(Model):
    """What the acting player is told at once."""

    correct: bool | None = None
    message: str | None = None


@dataclass(frozen=True)
class Move:
    seat: Seat
    action: Action
    wait_ms: int = 0
    """How long to let the clock run first."""


@dataclass(frozen=True)
class Upgrade:
    """Rewrites a stored game and a stored state, in place, from one format to the next."""

    game: Callable[[dict[str, Any]], None]
    state: Callable[[dict[str, Any]], None]


StateT = TypeVar("StateT", bound=State)
ActionT = TypeVar("ActionT", bound=Action)


class Engine(Authoring[GameT], Generic[GameT, StateT, ActionT]):
    """The rules of one kind of game: no I/O, no clock and no randomness but what the `PlayContext` brings.

    Methods that take a context change the state that they are handed. It is a draft: when they raise a
    Refusal, or the save fails, the room throws it away.
    """

    name: ClassVar[str]
    state_model: type[StateT]
    view_model: ClassVar[type[PlayView]]
    actions: TypeAdapter[ActionT]
    options_model: ClassVar[type[Model]] = NoOptions
    upgrades: ClassVar[Sequence[Upgrade]] = ()
    """The format of stored games and states is 1, plus one for each of these."""
    clock_needs: ClassVar[Literal["anyone", "everyone"]] = "anyone"
    """Who must be online for the clock to run. `everyone` also stops it while a device is being passed."""
    leaving_is_a_pause: ClassVar[bool] = False
    """Where the players may not pause, the clock then runs on without them."""

    # Optional capabilities

    editor: LevelEditor[GameT] | None = None
    dealer: Dealer[GameT] | None = None
    hasher: AnswerHasher | None = None
    has_leaderboard: ClassVar[bool] = False
    has_save_files: ClassVar[bool] = False
    """For a game of one seat: Save pauses the room, and gives a file that leads back to it."""
    keeps_work: ClassVar[bool] = False
    offline_model: ClassVar[type[OfflineGame] | None] = None

    def work_records(self, state: StateT) -> Mapping[str, WorkRecord]:
        """With `keeps_work`: by lock, where the room keeps a team's unfinished work."""
        raise NotImplementedError

    def offline(self, game: GameT, to_html: Callable[[str], str]) -> OfflineGame:
        """An `offline_model`, for a game whose card says `downloadable`. `to_html` renders Markdown."""
        raise NotImplementedError

    # Play

    @abstractmethod
    def start(self, game: GameT, options: Any, ctx: PlayContext) -> StateT:
        """`options` is an `options_model`. Store what is generated, not only its seed."""

    @abstractmethod
    def act(self, game: GameT, state: StateT, seat: Seat, action: ActionT, ctx: PlayContext) -> Reply: ...

    @abstractmethod
    def view(self, game: GameT, state: StateT, seat: Seat) -> PlayView:
        """It takes no time, so a view changes only when the state does: send instants, not countdowns."""

    @abstractmethod
    def current_step(self, game: GameT, state: StateT, seat: Seat) -> str:
        """The `step` of that seat's view."""

    def admit(self, game: GameT, options: Any) -> None:
        """Refuses options that do not suit this game, before a room is made."""

    def has_notepad(self, game: GameT) -> bool:
        return True

    def time_limit(self, game: GameT) -> TimeLimit | None:
        """A limit on the whole game, penalties included. The room enforces it."""
        return None

    def deadline(self, game: GameT, state: StateT) -> int | None:
        """The time played at which `expire` is due."""
        return None

    def expire(self, game: GameT, state: StateT, ctx: PlayContext) -> None:
        """Called at the deadline's own instant. It must clear the deadline or move it on."""
        raise NotImplementedError

    # Results and teaching

    @abstractmethod
    def verdict(self, game: GameT, state: StateT) -> Literal["won", "lost"] | None:
        """None until the game is over."""

    @abstractmethod
    def progress(self, game: GameT, state: StateT) -> list[LockProgress]: ...

    @abstractmethod
    def outcome(self, game: GameT, state: StateT, verdict: Verdict) -> Outcome: ...

    def grant_hint(self, game: GameT, state: StateT, lock_id: str, ctx: PlayContext) -> None:
        """Shows a lock's next hint, with no penalty."""
        raise Refusal("no_hints.game")

    def only_seat_at(self, game: GameT, lock_id: str) -> Seat | None:
        """The one seat that may hear of a lock, where the other must not."""
        return None

    @abstractmethod
    def waive(self, game: GameT, state: StateT, lock_id: str, ctx: PlayContext) -> None:
        """Lets the players past an open lock, named as in `progress`."""

    @abstractmethod
    def solve(self, game: GameT, state: StateT, ctx: PlayContext) -> Move:
        """The next move of a winning line, from any state that is not over. No player can reach it."""


AnyEngine = Engine[Any, Any, Any]
