"""A room being changed, with its game to hand. Nothing here does I/O: the draft is saved or thrown away."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from twokeys.content.edition import Edition
from twokeys.rooms import dealing
from twokeys.rooms.dealing import DealOrder, ReadyDeals
from twokeys.rooms.room import Room
from twokeys.rooms.view import Common, View, common, own, shows_play
from twokeys.rules.dealing import LAST_NUMBER, Deal
from twokeys.rules.model import Seat
from twokeys.rules.outcome import Verdict
from twokeys.rules.phrases import Phrase
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Refusal

_NOT_PLAYING = {"lobby": "not_started", "paused": "paused", "finished": "finished"}


class EditableRoom:
    def __init__(self, room: Room, edition: Edition) -> None:
        self.room = room
        self.edition = edition
        self.engine = edition.engine
        self.game = edition.game
        self.just_finished = False
        self.deals: ReadyDeals | None = None
        """Those that a server has made for this edit. With no server, a start deals on the spot."""
        self._loaded_from: str | None = None
        self._views: dict[Seat, View] = {}
        """Each feed's view, as it was last published."""
        self._published = False
        self._common: tuple[dict[str, Any], View] = ({}, {})
        """What the part that all seats share was last drawn from, and that part."""
        self._plays: dict[Seat, View] = {}
        """The engine's views. Its state changes only in an engine call, so they last until the next."""

    @classmethod
    def load(cls, stored: str, edition: Edition) -> "EditableRoom":
        room = Room.model_validate_json(stored)
        if room.play is not None:
            for upgrade in edition.engine.upgrades[room.play_format - 1 :]:
                upgrade.state(room.play)
            room.play = edition.engine.state_model.model_validate(room.play)
        room.play_format = edition.format
        draft = cls(room, edition)
        draft._loaded_from = stored
        return draft

    def stored(self) -> str:
        return self.room.as_json().decode()

    def publish(self) -> dict[Seat, View]:
        """Draws each feed's view, and counts a version for those that changed. Change no view after this."""
        if not self._published:
            if self._loaded_from:
                self._views = EditableRoom.load(self._loaded_from, self.edition)._draw()
            before, self._views = self._views, self._draw()
            for name, view in self._views.items():
                if view != before.get(name):
                    self.room.feeds[name].version = view["version"] = view["version"] + 1
            self._loaded_from, self._published = None, True
        return self._views

    def reopen(self) -> None:
        """Lets a published draft be changed again."""
        self._published = self.just_finished = False

    def _draw(self) -> dict[Seat, View]:
        room = self.room
        if (fields := common(room, self.edition)) != self._common[0]:
            self._common = fields, Common(**fields).as_values() | {"game": self.edition.card_values}
        shared = self._common[1]
        showing = {room.seats[0]: room.players[0].seat} if room.couch else {seat: seat for seat in room.feeds}
        return {
            name: {"version": room.feeds[name].version, **shared, **own(room, seat), "play": self._play(seat)}
            for name, seat in showing.items()
        }

    def _play(self, seat: Seat) -> View | None:
        if not shows_play(self.room):
            return None
        if seat not in self._plays:
            self._plays[seat] = self.engine.view(self.game, self.room.play, seat).as_values()
        return self._plays[seat]

    # The life of a room

    def require_playing(self) -> None:
        if self.room.phase != "playing":
            raise Refusal(_NOT_PLAYING[self.room.phase])

    def start(self) -> None:
        room = self.room
        room.phase = "playing"
        room.clock.limit = None if room.relaxed else self.engine.time_limit(self.game)
        if room.couch:
            room.couch.covered = True  # Both are looking at the lobby.
        options = self.engine.options_model.model_validate(room.options)
        with self.engine_call() as ctx:
            if order := self.deal_order():
                ctx.deal = self._deal(order, ctx)
                room.dealt_traits = [*room.dealt_traits[-7:], ctx.deal.traits]
            room.play = self.engine.start(self.game, options, ctx)

    def deal_order(self) -> DealOrder | None:
        room, terms = self.room, self.room.deal
        if terms is None:
            return None
        # The later a deal, the more often its traits count.
        unlike = tuple(
            trait for n, traits in enumerate(room.dealt_traits) for trait in traits * round(1.5**n)
        )
        return DealOrder(len(room.seats), terms.level, room.options["number"], terms.day, unlike)

    def _deal(self, order: DealOrder, ctx: PlayContext) -> Deal:
        if self.deals is not None:
            return dealing.take(self.deals, self.edition, order)
        assert self.engine.dealer
        number = ctx.rng.randint(0, LAST_NUMBER) if order.number is None else order.number
        return self.engine.dealer.deal(self.game, number, order.seats, order.level)

    def pause(self) -> None:
        if self.room.phase != "paused":
            self.require_playing()
            self.room.phase = "paused"
            self.room.toast(Phrase("paused.toast"))
            self.sync_clock()

    def resume(self) -> None:
        if self.room.phase == "paused":
            self.room.phase = "playing"
            if self.room.couch:
                self.room.couch.covered = True  # Both are looking at the pause screen.
            self.room.toast(Phrase("resumed.toast"))
            self.sync_clock()
        self.require_playing()

    def finish(self, verdict: Verdict) -> None:
        self.room.phase, self.room.verdict = "finished", verdict
        self.just_finished = True
        if self.room.couch:
            self.room.couch.covered = False
        self.sync_clock()

    @contextmanager
    def engine_call(self) -> Iterator[PlayContext]:
        """Lends the engine a context, then does what it asked, and ends the game if it is over."""
        room = self.room
        room.turns += 1
        self._plays = {}
        seed = f"{room.seed}:{room.turns}"
        seats, couch = room.seats, room.couch is not None
        away = [seat for seat in seats if not room.online(seat)]
        ctx = PlayContext(room.now, room.clock.elapsed(room.now), seed, room.relaxed, seats, away, couch)
        yield ctx
        if ctx.sold_hint and room.clock.spare_last_minute(ctx.penalty_ms, room.now):
            room.toast(Phrase("last_minute.toast"))
        room.clock.penalty_ms += ctx.penalty_ms
        for seat, event in ctx.events:
            room.tell(event, only=seat)
        if verdict := self.engine.verdict(self.game, room.play):
            self.finish(verdict)
        self.sync_clock()

    # Time

    def sync_clock(self) -> None:
        """Runs the clock or stops it, as the phase and the players' presence require."""
        room, needs = self.room, self.engine.clock_needs
        present = map(room.online, room.feeds)
        passing = room.couch is not None and room.couch.covered
        attended = any(present) if needs == "anyone" else all(present) and not passing
        runs_on = self.engine.leaving_is_a_pause and not room.policy.players_pause
        if room.phase == "playing" and (attended or runs_on):
            room.clock.run(room.now)
        else:
            room.clock.stop(room.now)

    def next_deadline(self) -> int | None:
        """When time runs out or the engine has something due, if the clock is heading there."""
        room = self.room
        if room.phase != "playing":
            return None
        marks = [room.clock.allowance(), self.engine.deadline(self.game, room.play)]
        mark = min((mark for mark in marks if mark is not None), default=None)
        return None if mark is None else room.clock.instant_of(mark, room.now)

    def advance(self, instant: int) -> None:
        """Moves the room's time on, meeting each deadline at its own instant."""
        room = self.room
        instant = max(instant, room.now)
        while (due := self.next_deadline()) is not None and due <= instant:
            room.now = due
            allowance = room.clock.allowance()
            if allowance is not None and room.clock.elapsed(due) >= allowance:
                self.finish("timeout")
            else:
                with self.engine_call() as ctx:
                    self.engine.expire(self.game, room.play, ctx)
        room.now = instant

    def skip(self, start: int, end: int) -> None:
        """Gives back a span in which no node could serve."""
        self.advance(start)
        self.room.clock.stop(self.room.now)
        self.room.now = max(end, self.room.now)
        self.sync_clock()
