"""A room as it is stored: everything about one playing of a game."""

from typing import Any, Literal

from twokeys.rooms.dealing import DealTerms
from twokeys.rooms.rejoin_words import WordTries
from twokeys.rules.clock import DAY, Clock
from twokeys.rules.engine import Reply
from twokeys.rules.events import Event, Toast
from twokeys.rules.model import Model, Seat, State
from twokeys.rules.outcome import Verdict
from twokeys.rules.phrases import Phrase

Phase = Literal["lobby", "playing", "paused", "finished"]
EVENTS_KEPT = 8
KEPT_IDLE_MS = 30 * DAY
KEPT_PAUSED_MS = 90 * DAY


class Policy(Model):
    """What the players may decide. The rest is left to a host, such as a teacher."""

    players_start: bool = True
    players_pause: bool = True
    players_admit: bool = True
    """Without it the room is a host's: its code, its private links and its saved files admit nobody,
    a player answers knocks only for their own seat, and hints wait until it is `vouched` for."""
    vouched: bool = False
    """A host knows who is playing, so nothing keeps hints from them."""
    ranked: bool = True
    solutions: bool = True
    next_game: bool = False
    """In a host's room: a table that has finished may go on to another game, as any other room may."""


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
    superseded: bool = False
    """In a host's room: a newcomer took the seat while this one was away, and is probably the same person."""


class Knock(State):
    """Someone with the code but no token, asking for a seat."""

    id: str
    token_hash: str
    invite_hash: str
    seat: Seat
    at: int


class Feed(State):
    """The count of changes to one view, and its latest events."""

    version: int = 0
    events: list[str] = []
    """Each is an `Event` as JSON, since it is written once and sent many times."""


class Notepad(Model):
    text: str = ""
    seat: Seat | None = None
    """Who wrote last."""
    revision: int = 0
    """How many times it has been written."""


class Announcement(Model):
    number: int
    at: int
    text: str


class Couch(State):
    covered: bool = False
    passed: bool = False
    """Covered by its player for the next, and not just because everyone may be looking."""


class SignIn(State):
    """That of the teacher who is test-playing. It ends the room, whose code alone shares no seat."""

    teacher_id: str
    token_hash: str
    until: int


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
    sign_in: SignIn | None = None
    relaxed: bool = False
    couch: Couch | None = None
    team: str | None = None
    lang: str | None = None
    options: dict[str, Any] = {}
    deal: DealTerms | None = None
    dealt_traits: list[list[str]] = []
    """Those of the table's latest deals, and once it has started, of this one."""

    players: list[Player] = []
    replaced: list[str] = []
    """Hashes of tokens whose seat went to a knocker, so that their devices can be told why."""
    moved_to: str | None = None
    """The code of the room to which a host has moved these players. Their tokens work there."""
    next_room: str | None = None
    """The code of the room to which the table went on when this game was over."""
    last_room: str | None = None
    sent_away: dict[str, str | None] = {}
    """Hashes of tokens that a host took out, each with the code of the room that it now opens, if any."""
    words: dict[Seat, str] = {}
    """Each seat's rejoin word."""
    word_tries: WordTries = WordTries()
    knocks: list[Knock] = []
    ready: list[Seat] = []
    feeds: dict[Seat, Feed]
    """One for each seat. A couch's player sees one view at a time, so there all go to the first."""
    most_seats: int | None = None
    """In a lobby that takes whoever comes: how many seats it can grow to."""
    announcements: list[Announcement] = []
    announced: int = 0
    wants_hints: bool = False
    """Its players asked for a hint before their host had vouched for them."""
    embargoed: bool = False
    """Its game is under an embargo, so it gives no hints and shows no solutions."""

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
        if self.sign_in:
            return self.sign_in.until
        return self.active_at + (KEPT_PAUSED_MS if self.phase == "paused" else KEPT_IDLE_MS)

    def feed_of(self, seat: Seat) -> Seat:
        return self.seats[0] if self.couch else seat

    def word_of(self, seat: Seat) -> str:
        return self.words[self.feed_of(seat)]

    def level_feeds(self) -> None:
        """For when a player changes seat, and so feed, and must not see its version go back."""
        latest = max(feed.version for feed in self.feeds.values())
        for feed in self.feeds.values():
            feed.version, feed.events = latest + 1, []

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

    def toast(self, phrase: Phrase) -> None:
        self.tell(Toast.of(phrase))
