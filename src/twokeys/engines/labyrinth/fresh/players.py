"""The players that a proof imagines: a careful pair, and an Explorer with no Navigator."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from random import Random

from twokeys.engines.labyrinth.fresh.deal import Leg
from twokeys.engines.labyrinth.fresh.levels import MOST_MOVES_TO_LOCATE
from twokeys.engines.labyrinth.fresh.survey import Exit, Pose, Survey
from twokeys.engines.labyrinth.maze import Cell


def start_of(survey: Survey, leg: Leg) -> Pose:
    return Pose(leg.start, "nesw".index(leg.facing) if survey.turns else 0)


def _safe_sides(survey: Survey, candidates: list[Pose]) -> list[int]:
    arches = [survey.arches(pose) for pose in candidates]
    return [side for side in sorted(arches[0]) if not any(each[side].trap for each in arches)]


def _after(survey: Survey, candidates: list[Pose], side: int) -> dict[Hashable, list[Pose]]:
    """The candidates that would be left by each thing that the Explorer might say next."""
    left = defaultdict(list)
    for pose in candidates:
        after, said = survey.step(pose, side)
        left[said].append(after)
    return left


def _at_worst(survey: Survey, candidates: list[Pose], side: int, limit: int) -> int:
    """By the map alone, the moves that it takes to be sure, starting with this one. Capped at `limit`."""
    worst = 1
    for left in _after(survey, candidates, side).values():
        if len(left) > 1 and limit > 1:
            then = (_at_worst(survey, left, onward, limit - 1) for onward in _safe_sides(survey, left))
            worst = max(worst, 1 + min(then, default=limit - 1))
    return worst


def locate(survey: Survey, pose: Pose) -> list[Exit] | None:
    """The moves by which a Navigator who risks no trap becomes sure, knowing only the map and the talk."""
    candidates = survey.alike(pose)
    moves: list[Exit] = []
    while len(candidates) > 1:
        arches = survey.arches(pose)
        sides = [side for side in _safe_sides(survey, candidates) if not arches[side].fallen]
        if not sides or len(moves) == MOST_MOVES_TO_LOCATE:
            return None
        _, side = min((_at_worst(survey, candidates, side, MOST_MOVES_TO_LOCATE + 1), side) for side in sides)
        moves.append(arches[side])
        pose, said = survey.step(pose, side)
        candidates = _after(survey, candidates, side)[said]
    return moves


def found_within(survey: Survey, pose: Pose, candidates: list[Pose], moves: int) -> bool:
    """Whether any safe moves at all, however luckily chosen, leave one candidate so soon."""
    if len(candidates) == 1 or moves == 0:
        return len(candidates) == 1
    for side in _safe_sides(survey, candidates):
        after, said = survey.step(pose, side)
        left = _after(survey, candidates, side)[said]
        if not survey.arches(pose)[side].fallen and found_within(survey, after, left, moves - 1):
            return True
    return False


@dataclass
class PairsGame:
    moves: list[Exit] = field(default_factory=list)
    decisions: int = 0
    """Moves from a chamber with more than one arch."""
    searches: list[int] = field(default_factory=list)
    """For each leg, the moves that it takes to find the Explorer."""
    surprises: int = 0
    """Times that a rockfall spoiled the route."""


def play_as_pair(survey: Survey, legs: list[Leg]) -> PairsGame:
    """They find the Explorer, and then take the map's shortest way, round any rockfall they have seen."""
    game = PairsGame()
    rubble: set[int] = set()

    def route(at: Cell, goal: Cell) -> list[Exit]:
        return survey.routes(at, lambda way: not way.trap and way.corridor not in rubble)[goal]

    for leg in legs:
        at, plan = leg.start, locate(survey, start_of(survey, leg)) or []
        game.searches.append(len(plan))
        while at != leg.goal:
            rubble.update(way.corridor for way in survey.exits[at].values() if way.fallen)
            spoiled = any(way.corridor in rubble for way in plan)
            if spoiled or not plan:
                plan = route(at, leg.goal)
            game.surprises += spoiled
            game.decisions += len(survey.exits[at]) > 1
            game.moves.append(plan.pop(0))
            at = game.moves[-1].to
    return game


def traps_sprung_alone(survey: Survey, legs: list[Leg], rng: Random) -> int:
    """By an Explorer who forgets nothing, is never fooled by a twin, and tries the nearest untried arch."""
    tried: set[int] = set()
    traps = 0
    for leg in legs:
        at = leg.start
        while leg.goal not in (known := survey.routes(at, lambda way: way.safe and way.corridor in tried)):
            for cell in known:
                ways = [
                    way for way in survey.exits[cell].values() if not (way.fallen or way.corridor in tried)
                ]
                if ways:
                    break
            way = rng.choice(ways)
            tried.add(way.corridor)
            traps += way.trap
            at = leg.start if way.trap else way.to
    return traps
