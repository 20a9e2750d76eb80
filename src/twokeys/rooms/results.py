"""How a finished room did."""

from typing import Literal

from twokeys.content.edition import Edition
from twokeys.rooms.room import Room
from twokeys.rules.clock import MINUTE
from twokeys.rules.game import NIGHTMARE
from twokeys.rules.outcome import Outcome, Verdict
from twokeys.store.leaderboard import Entry

Rank = Literal["soulmate-sleuths", "dream-team", "getting-there", "love-is-patient", "out-of-time"]

RANKS: list[tuple[Rank, int, float]] = [
    ("soulmate-sleuths", 0, 1.0),
    ("dream-team", 3, 1.5),
    ("getting-there", 8, 2.5),
]
"""Each rank, best first, with the most hints and the largest multiple of the estimate that earn it."""
HINTS_FOR_A_MISSED_KEY = 3


class Result(Outcome):
    verdict: Verdict
    level: int | None
    """Of a generated game."""
    day: str | None
    """Of a daily deal, as YYYY-MM-DD."""
    time_ms: int
    """Time played plus penalties."""
    penalty_ms: int
    hints: int
    wrong_guesses: int
    rank: Rank | None
    """None in a relaxed or unranked room, and in one made from a chosen number."""
    nightmare: bool
    """A game of difficulty 5, won with no hints."""


def rank(verdict: Verdict, hints: int, time_ms: int, estimated_minutes: int) -> Rank:
    if verdict == "timeout":
        return "out-of-time"
    if verdict == "won":
        for name, most_hints, multiple in RANKS:
            if hints <= most_hints and time_ms < multiple * estimated_minutes * MINUTE:
                return name
    return "love-is-patient"


def result(room: Room, edition: Edition) -> Result | None:
    if room.verdict is None:
        return None
    engine, game, card = edition.engine, edition.game, edition.card
    outcome = engine.outcome(game, room.play, room.verdict)
    locks = engine.progress(game, room.play)
    hints = sum(lock.hints for lock in locks)
    time_ms = room.clock.banked_ms + room.clock.penalty_ms
    deal = room.deal
    ranked = room.policy.ranked and not (room.relaxed or (deal and deal.chosen)) and room.verdict != "stopped"
    help_needed = hints + HINTS_FOR_A_MISSED_KEY * outcome.keys_missed
    return Result(
        ending=outcome.ending,
        reveal=outcome.reveal if room.policy.solutions else None,
        solutions=outcome.solutions if room.policy.solutions else [],
        keys=outcome.keys,
        keys_total=outcome.keys_total,
        keys_missed=outcome.keys_missed,
        figures=outcome.figures,
        number=outcome.number,
        level=deal.level if deal else None,
        day=deal.day if deal else None,
        verdict=room.verdict,
        time_ms=time_ms,
        penalty_ms=room.clock.penalty_ms,
        hints=hints,
        wrong_guesses=sum(lock.wrong_count for lock in locks) if card.mistakes == "guesses" else 0,
        rank=rank(room.verdict, help_needed, time_ms, card.estimated_minutes) if ranked else None,
        nightmare=ranked and room.verdict == "won" and card.difficulty == NIGHTMARE and hints == 0,
    )


def leaderboard_entry(room: Room, edition: Edition) -> Entry | None:
    earned = result(room, edition) if edition.engine.has_leaderboard else None
    if earned is None or earned.verdict != "won" or earned.rank is None:
        return None
    return Entry(room.id, edition.card.id, room.team, earned.time_ms, earned.hints, room.now)
