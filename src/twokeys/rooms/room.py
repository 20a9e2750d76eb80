"""A room as it is stored: everything about one playing of a game."""

import json
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from twokeys.rules.clock import DAY, Clock
from twokeys.rules.engine import Reply
from twokeys.rules.events import Event, Toast
from twokeys.rules.model import Model, Seat, State
from twokeys.rules.outcome import Verdict

Phase = Literal["lobby", "playing", "paused", "finished"]
EVENTS_KEPT = 8
KEPT_IDLE_MS = 30 * DAY
KEPT_PAUSED_MS = 90 * DAY


class Policy(Model):
    """What the players may decide. The rest is left to a host, such as a teacher."""

    players_start: bool = True
    players_pause: bool = True
    players_admit: bool = True
    """Whether they answer knocks."""
    locked: bool = False
    """The room's code, its private links and its saved files admit nobody."""
    ranked: bool = True
    solutions: bool = True


class Ack(Reply):
    version: int


class Player(State):
    """One secret token."""

    token_hash: str
    invite_hash: str
    seat: Seat
    online_at: list[str] = []
    """The nodes that hold a lease for this player."""
    acks: dict[str, str] = {}
    """The latest action ids, oldest first, each with its reply as JSON."""


class Knock(State):
    """Someone with the code but no token, asking for a seat."""

    id: str
    token_hash: str
    invite_hash: str
    seat: Seat
    at: int


def _as_text(event: object) -> object:
    return json.dumps(event, separators=(",", ":")) if isinstance(event, dict) else event


class Feed(State):
    """The count of changes to one view, and its latest events."""

    version: int = 0
    digest: str = ""
    events: list[Annotated[str, BeforeValidator(_as_text)]] = []
    """Each is an `Event` as JSON, since it is written once and sent many times. An object also loads."""


class Notepad(Model):
    text: str = ""
    seat: Seat | None = None
    """Who wrote last."""
    revision: int = 0
    """How many times it has been written."""


class Couch(State):
    covered: bool = False
    passed: bool = False
    """Covered by its player for the other, and not just because both may be looking."""


class Room(State):
    format: Literal[1] = 1
    id: str
    code: str
    seed: str
    turns: int = 0
    """Calls into the engine so far. With the seed, it gives each its own random numbers."""
    created_at: int
    now: int
    """The latest instant that the room has seen. Its time never runs back before this."""
    active_at: int
    policy: Policy = Policy()
    relaxed: bool = False
    couch: Couch | None = None
    team: str | None = None
    lang: str | None = None
    options: dict[str, Any] = {}

    players: list[Player] = []
    replaced: list[str] = []
    """Hashes of tokens whose seat went to a knocker, so that their devices can be told why."""
    moved_to: str | None = None
    """The code of the room to which a host has moved these players. Their tokens work there."""
    knocks: list[Knock] = []
    ready: list[Seat] = []
    feeds: dict[Seat, Feed]
    """One for each seat. A couch's player sees one view at a time, so there all go to the first."""
    orders: list[str] = []
    """The ids of the host's latest orders."""

    phase: Phase = "lobby"
    held: bool = False
    """The pause is the host's."""
    clock: Clock = Clock()
    notepad: Notepad = Notepad()
    play_format: int = 1
    play: Any = None
    """The engine's state, once play has started."""
    verdict: Verdict | None = None
    ratings: dict[Seat, int] = {}

    @property
    def seats(self) -> list[Seat]:
        return list(self.feeds)

    @property
    def expires_at(self) -> int:
        return self.active_at + (KEPT_PAUSED_MS if self.phase == "paused" else KEPT_IDLE_MS)

    def feed_of(self, seat: Seat) -> Seat:
        return self.seats[0] if self.couch else seat

    def seated(self, seat: Seat) -> list[Player]:
        return [player for player in self.players if self.couch or player.seat == seat]

    def online(self, seat: Seat) -> bool:
        return any(player.online_at for player in self.seated(seat))

    def tell(self, event: Event, *, only: Seat | None = None) -> None:
        if only and self.couch and (self.couch.covered or self.players[0].seat != only):
            return
        fields = event.model_dump_json(exclude={"version"}, ensure_ascii=True).removeprefix("{")
        for seat in {self.feed_of(seat) for seat in ([only] if only else self.feeds)}:
            feed = self.feeds[seat]
            stamped = f'{{"version":{feed.version + 1},{fields}'
            feed.events = [*feed.events, stamped][-EVENTS_KEPT:]

    def toast(self, code: str, message: str) -> None:
        self.tell(Toast(code=code, message=message))
