"""The toy engine, with its digits dealt from a number."""

import os
import random
from contextlib import contextmanager
from pathlib import Path

from tests.support.site import open_site
from tests.support.toy import write_games
from tests.toy.server import SafeState, ToyEngine
from twokeys.content.catalog import Catalog
from twokeys.rules.dealing import Deal, Dealer, DealOptions
from twokeys.rules.locks import LockRecord
from twokeys.rules.refusal import Refusal

DEALT, WRITTEN = "safe-for-all", "safe-for-three"
UNLUCKY = 13


class Digits(Deal):
    digits: str
    dealt_by: int
    """A process's id."""


class DealtState(SafeState):
    deal: Digits


class SafeDealer(Dealer):
    def deals(self, game):
        return game.id == DEALT

    def deal(self, game, number, seats, level):
        if number == UNLUCKY:
            raise Refusal("no_hints.game")
        digits = "".join(random.Random(f"{number} {level}").choices("0123456789", k=seats))
        return Digits(number=number, level=level, digits=digits, dealt_by=os.getpid())

    def screen(self, game, state, seat):
        return f"Your digit is {state.digits[seat]}."

    def answers(self, game, deal):
        return {"combination": deal.digits}


class DealtEngine(ToyEngine):
    state_model = DealtState
    options_model = DealOptions
    dealer = SafeDealer()

    def start(self, game, options, ctx):
        digits = dict(zip(ctx.seats, ctx.deal.digits, strict=True))
        return DealtState(digits=digits, lock=LockRecord(reached_at=0), deal=ctx.deal)

    def progress(self, game, state):
        """A lock for each seat, so that tables differ in how many they have."""
        dials = [LockRecord().progress(f"dial{seat}", f"Dial {seat}") for seat in state.digits]
        return [*dials, *super().progress(game, state)]

    def outcome(self, game, state, verdict):
        return super().outcome(game, state, verdict).model_copy(update={"number": state.deal.number})


@contextmanager
def dealt_site(folder: Path, **options):
    catalog, games = Catalog([]), folder / "games"
    catalog.folders = [games if games.exists() else write_games(games)]
    catalog.reload()
    with open_site(folder, catalog=catalog, **options) as site:
        yield site


def deal_of(player) -> Digits:
    return player.site.run(player.site.services.rooms.inspect, player.code).room.play.deal


def started(site, seats=2, **options):
    players = gather(site, seats, **options)
    for player in players:
        player.act("room:ready")
    return players


def gather(site, seats=2, **options):
    host = site.create(DEALT, options=options)
    return [host, *(site.join(host.code) for _ in range(seats - 1))]


def win(player) -> dict:
    assert player.act("toy:dial", value=deal_of(player).digits)["correct"]
    return player.view()["result"]
