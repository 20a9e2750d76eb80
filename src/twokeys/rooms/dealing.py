"""What a room asks of a dealer. A deal is slow, so an edit that lacks one is given up, and tried again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from twokeys.content.edition import Edition
from twokeys.rules.clock import SECOND
from twokeys.rules.dealing import LAST_NUMBER, LEVELS, Deal, Dealer, DealOptions
from twokeys.rules.game import Game
from twokeys.rules.model import Model
from twokeys.rules.refusal import Invalid, Refusal


class DealTerms(Model):
    """All that may be known of a room's deal before the game ends."""

    level: int
    day: str | None
    """For a daily deal: the date in UTC on which the room was made, as YYYY-MM-DD."""
    chosen: bool
    """It was asked for by its number, so the room is not ranked."""


class DealOrder(NamedTuple):
    seats: int
    level: int
    number: int | None
    day: str | None
    unlike: tuple[str, ...] = ()
    """The traits of the table's latest deals."""


ReadyDeals = list[tuple[DealOrder, Deal]]


class DealsNeeded(Exception):
    def __init__(self, edition: Edition, orders: list[DealOrder]) -> None:
        self.edition, self.orders = edition, orders


def check_options(edition: Edition, asked: Mapping[str, Any]) -> None:
    """Stricter than the model, which would take "7" and true for numbers."""
    given = {name: asked[name] for name in DealOptions.model_fields if name in asked}
    if not edition.card.dealt:
        if given and issubclass(edition.engine.options_model, DealOptions):
            raise Invalid("invalid.unknown_field", field=next(iter(given)))
        return
    number, level, daily = given.get("number"), given.get("level", LEVELS[0]), given.get("daily", False)
    if number is not None and not (type(number) is int and 0 <= number <= LAST_NUMBER):
        raise Invalid("invalid.deal_number", last=LAST_NUMBER)
    if not (type(level) is int and level in LEVELS):
        raise Invalid("invalid.deal_level", first=LEVELS[0], last=LEVELS[-1])
    if type(daily) is not bool:
        raise Invalid("invalid.deal_daily")
    if daily and number is not None:
        raise Invalid("invalid.daily_number")


def terms_of(options: DealOptions, date: int) -> DealTerms:
    day = datetime.fromtimestamp(date / SECOND, UTC).date().isoformat() if options.daily else None
    return DealTerms(level=options.level, day=day, chosen=options.number is not None)


def require(ready: ReadyDeals, edition: Edition, orders: Sequence[DealOrder]) -> None:
    if missing := Counter(orders) - Counter(order for order, _ in ready):
        raise DealsNeeded(edition, list(missing.elements()))


def take(ready: ReadyDeals, edition: Edition, order: DealOrder) -> Deal:
    require(ready, edition, [order])
    return ready.pop([made for made, _ in ready].index(order))[1]


def deal_first(dealer: Dealer[Any], game: Game, numbers: Sequence[int], order: DealOrder) -> Deal:
    """Of the first number that the dealer does not refuse, or else the one least like the table's latest."""
    made: list[tuple[int, Deal]] = []
    for number in numbers:
        try:
            deal = dealer.deal(game, number, order.seats, order.level)
        except Refusal:
            if number == numbers[-1] and not made:
                raise
            continue
        made.append((sum(map(order.unlike.count, deal.traits)), deal))
        if not made[-1][0]:
            break
    return min(made, key=lambda each: each[0])[1]
