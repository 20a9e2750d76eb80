"""Proves that a maze can be solved, that the Explorer can be found in it, and that it needs both players."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import mean

from twokeys.engines.labyrinth.fresh import players
from twokeys.engines.labyrinth.fresh.deal import Leg, MazeDeal, Sketch
from twokeys.engines.labyrinth.fresh.levels import STANDARDS
from twokeys.engines.labyrinth.fresh.survey import Survey
from twokeys.engines.labyrinth.maze import Cell

LONE_TRIES = 20


class Unfair(Exception):
    """Its argument names the first thing that could not be proved."""


@dataclass(frozen=True)
class Proof:
    pair: players.PairsGame
    longest_search: int
    """In moves, from the worst chamber of all."""
    blind_forks: int
    lone_traps: float


def prove(deal: MazeDeal) -> Proof:
    standard = STANDARDS[deal.level]
    _require(_can_be_drawn(deal), "broken")
    survey = Survey(deal)
    # Corridors go both ways, and traps and chutes end in chambers, so this covers every position.
    _require(len(survey.routes(deal.legs[0].start, lambda way: way.safe)) == len(deal.chambers), "cut off")

    twinned = all(any(other.cell != pose.cell for other in survey.alike(pose)) for pose in survey.looks)
    _require(twinned, "no twin")
    first = players.start_of(survey, deal.legs[0])
    too_soon = players.found_within(survey, first, survey.alike(first), standard.first_search - 1)
    _require(not too_soon, "found too soon")
    longest = 0
    for pose in survey.looks:
        search = players.locate(survey, pose)
        _require(search is not None, "cannot be found")
        longest = max(longest, len(search or []))

    sketched = all(leg.sketch and _fitting(survey, leg.sketch) == [leg.goal] for leg in deal.legs[:-1])
    _require(sketched, "misleading sketch")
    blind_forks = len({cell for leg in deal.legs for cell in _blind_forks(survey, leg)})
    _require(blind_forks >= standard.blind_forks, "few blind forks")
    pair = players.play_as_pair(survey, deal.legs)
    _require(pair.decisions in standard.decisions, "wrong length")
    _require(pair.surprises >= standard.surprises, "no surprise")
    rng = Random(0)
    lone_traps = mean(players.traps_sprung_alone(survey, deal.legs, rng) for _ in range(LONE_TRIES))
    _require(lone_traps >= standard.lone_traps, "easy alone")
    return Proof(pair, longest, blind_forks, lone_traps)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise Unfair(fault)


def _can_be_drawn(deal: MazeDeal) -> bool:
    """No corridor jumps, crosses anything, or ends nowhere without a trap."""
    chambers = {chamber.cell for chamber in deal.chambers}
    used = [*chambers]
    for corridor in deal.corridors:
        first, *between, last = corridor.path
        used += between if last in chambers else [*between, last]
        joined = all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(corridor.path))
        if not (joined and first in chambers and (last in chambers or corridor.trap)):
            return False
    placed = all(leg.start != leg.goal and {leg.start, leg.goal} <= chambers for leg in deal.legs)
    return placed and len(used) == len(set(used))


def _fitting(survey: Survey, sketch: Sketch) -> list[Cell]:
    return [
        cell
        for cell, exits in survey.exits.items()
        if sketch.here in (None, survey.landmarks[cell])
        and all(
            any(survey.landmarks.get(way.to) == near for way in exits.values()) for near in sketch.next_door
        )
    ]


def _blind_forks(survey: Survey, leg: Leg) -> list[Cell]:
    """Chambers that every safe route must pass, and where a trapped arch looks just like the way on."""

    def unavoidable(cell: Cell) -> bool:
        round_it = survey.routes(leg.start, lambda way: way.safe and way.to != cell)
        return cell == leg.start or leg.goal not in round_it

    trapped = (cell for cell, exits in survey.exits.items() if any(way.trap for way in exits.values()))
    return [cell for cell in trapped if cell != leg.goal and unavoidable(cell)]
