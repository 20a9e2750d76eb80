"""Tries every order of play, to find dead ends, missing hints and props that cannot be tapped."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from twokeys.engines.scene.game import Box, Prop
from twokeys.engines.scene.table import Node, Table
from twokeys.engines.scene.world import Outlook, Step
from twokeys.rules.findings import FieldPath, Problem

MAX_STATES = 50_000
"""Each flag that can be set at any moment doubles the states. This many take a few seconds."""


@dataclass(eq=False)
class Spot:
    """A state that the search has reached."""

    node: Node
    came_by: "tuple[Spot, int, Step] | None"
    fair_ways_in: list["Spot"] = field(default_factory=list)
    fair_ways_out: list["Spot"] = field(default_factory=list)

    def story(self) -> str:
        steps, spot = [], self
        while spot.came_by:
            spot, _, step = spot.came_by
            steps.append(str(step))
        return f"after the moves {', '.join(reversed(steps))}" if steps else "at the start"


def search(table: Table, *, hard: bool) -> list[Problem]:
    spots = _explore(table, hard=hard)
    if len(spots) > MAX_STATES:
        message = f"This has more than {MAX_STATES:,} states, which is too many to search."
        return [Problem(_path(table), message, "Use fewer flags that can be set in any order.")]
    return (list(_dead_ends(table, spots)) or list(_hint_gaps(table, spots))) + list(_covered(table, spots))


def _path(table: Table) -> FieldPath:
    return ("rooms",) if table.game.rooms else table.game.path(table.places[0])


def _explore(table: Table, *, hard: bool) -> list[Spot]:
    """Every state, nearest first. Lucky guesses count, since players make them."""

    def key(node: Node) -> tuple[Outlook, ...]:
        return tuple(table.outlook(node, place) for place in table.places)

    spots = [Spot(table.start(hard=hard), None)]
    known = {key(spots[0].node): spots[0]}
    for spot in spots:
        if len(spots) > MAX_STATES:
            break
        for place in () if table.won(spot.node) else table.places:
            for step, position in table.outlook(spot.node, place).changes:
                node = table.moved(spot.node, place, position)
                if (there := known.get(name := key(node))) is None:
                    there = known[name] = Spot(node, (spot, place, step))
                    spots.append(there)
                if table.fair(spot.node, place, step):
                    spot.fair_ways_out.append(there)
                    there.fair_ways_in.append(spot)
    return spots


def _spread(starts: list[Spot], *, backwards: bool) -> list[Spot]:
    found, seen = list(starts), set(starts)
    for spot in found:
        for other in spot.fair_ways_in if backwards else spot.fair_ways_out:
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def _dead_ends(table: Table, spots: list[Spot]) -> Iterator[Problem]:
    hopeful = set(_spread([spot for spot in spots if table.won(spot.node)], backwards=True))
    doomed = next((spot for spot in spots if spot not in hopeful), None)
    if doomed is None:
        return
    furthest = max(_spread([doomed], backwards=False), key=lambda spot: _progress(table, spot))
    causes = list(_clues_out_of_reach(table, furthest)) or [_first_undone(table, furthest)]
    if doomed.came_by is None:
        for path, cause, advice in causes:
            yield Problem(path, f"This cannot be finished: {cause}.", advice)
        return
    _, place, step = doomed.came_by
    yield Problem(
        _step_path(table, place, step),
        f"This leads to a dead end: {doomed.story()}, {causes[0][1]}.",
        "Hold this back with “when” until it is safe, or leave a way to recover.",
    )


def _progress(table: Table, spot: Spot) -> int:
    return sum(len(facts) for facts, _ in spot.node.values())


def _clues_out_of_reach(table: Table, spot: Spot) -> Iterator[tuple[FieldPath, str, str]]:
    waiting: dict[tuple[int, str], str] = {}
    for place in table.places:
        for step, _ in table.outlook(spot.node, place).changes:
            sources = dict.fromkeys(f"“{clue.source}”" for clue in table.unseen(spot.node, place, step))
            if step.lock and sources:
                waiting[place, step.lock.id] = " and ".join(sources)
    mutual = len({place for place, _ in waiting}) > 1
    for (place, lock_id), cited in waiting.items():
        level = table.game.places[place]
        cause = f"the lock “{lock_id}” needs {cited}, which cannot be looked at while it is shut"
        yield (
            (*table.game.path(place), "locks", list(level.lock).index(lock_id), "proof"),
            f"{cause}, and the other room is stuck too, so the rules are locked behind each other"
            if mutual
            else cause,
            "Let the clue be seen before the lock opens, and for as long as it is shut.",
        )


def _first_undone(table: Table, spot: Spot) -> tuple[FieldPath, str, str]:
    advice = "Check the conditions on the props that it needs."
    for place, (facts, _) in spot.node.items():
        for number, beat in enumerate(table.game.places[place].beats):
            if not beat.flags <= facts:
                path = (*table.game.path(place), "beats", number)
                return path, f"the beat “{beat.id}” can never be done", advice
    place = next(place for place, (facts, _) in spot.node.items() if table.game.goal(place) not in facts)
    return table.game.path(place), f"nothing within reach sets “{table.game.goal(place)}”", advice


def _prop_path(table: Table, place: int, scene_id: str, prop_id: str) -> FieldPath:
    level = table.game.places[place]
    prop = [prop.id for prop in level.scene[scene_id].props].index(prop_id)
    return (*table.game.path(place), "scenes", list(level.scene).index(scene_id), "props", prop)


def _step_path(table: Table, place: int, step: Step) -> FieldPath:
    if step.lock:
        return (*table.game.path(place), "locks", list(table.game.places[place].lock).index(step.lock.id))
    rule = (step.prop.does.index(step.rule),) if len(step.prop.does) > 1 else ()
    return (*_prop_path(table, place, step.scene.id, step.prop.id), "does", *rule)


def _hint_gaps(table: Table, spots: list[Spot]) -> Iterator[Problem]:
    told: set[FieldPath] = set()
    helpful: dict[Outlook, bool] = {}
    for spot in (spot for spot in spots if not table.won(spot.node)):
        outlooks = {place: table.outlook(spot.node, place) for place in table.places}
        fresh = [place for place, outlook in outlooks.items() if outlook not in helpful]
        for place in fresh:
            plan = table.worlds[place].hinted_plan(spot.node[place], table.game.goal(place))
            helpful[outlooks[place]] = plan is not None
        stalled = not any(helpful[outlook] for outlook in outlooks.values())
        for place in table.places if stalled else fresh:
            problem = None if helpful[outlooks[place]] else _gap(table, spot, place, stalled=stalled)
            if problem and problem.path not in told:
                told.add(problem.path)
                yield problem


def _gap(table: Table, spot: Spot, place: int, *, stalled: bool) -> Problem | None:
    world, position = table.worlds[place], spot.node[place]
    level, beats = world.level, (*table.game.path(place), "beats")
    if beat := level.beat_in_hand(position[0]):
        return Problem(
            (*beats, level.beats.index(beat)),
            f"The hint for “{beat.id}” makes no progress {spot.story()}: something else must be done first.",
            "Add to its “need”, or put the other beat earlier.",
        )
    done = level.beats_done(position[0])
    can_go_on = world.plan(position, lambda facts: level.beats_done(facts) > done)
    if can_go_on or (stalled and table.game.goal(place) not in position[0]):
        message = f"There is no hint {spot.story()}: no beat that is left has its “need” met."
        return Problem(beats, message, "Loosen a beat's “need”, or add a beat for the next move.")
    return None  # This room is waiting for the other.


def _covered(table: Table, spots: list[Spot]) -> Iterator[Problem]:
    for place, world in table.worlds.items():
        hidden: dict[tuple[str, str], Spot] = {}
        seen: dict[str, set[int]] = defaultdict(set)
        for spot in spots:
            outlook = table.outlook(spot.node, place)
            for scene_id in outlook.scenes:
                layout = id(world.steps(outlook.facts, scene_id))  # One list for each way a scene can look.
                if layout not in seen[scene_id]:
                    seen[scene_id].add(layout)
                    for prop in _buried(world.level.scene[scene_id].present(outlook.facts)):
                        hidden.setdefault((scene_id, prop.id), spot)
        for (scene_id, prop_id), spot in sorted(hidden.items(), key=lambda entry: entry[0]):
            yield Problem(
                _prop_path(table, place, scene_id, prop_id),
                f"The prop “{prop_id}” cannot be tapped {spot.story()}: later props wholly cover it.",
                "Move it, list it later, or hide it with “when” until it is uncovered.",
            )


def _buried(props: list[Prop]) -> Iterator[Prop]:
    usable = [prop for prop in props if prop.does]
    for number, prop in enumerate(usable):
        showing = [prop.hit or prop.at]
        for above in usable[number + 1 :]:
            showing = [piece for box in showing for piece in _without(box, above.hit or above.at)]
        if not showing:
            yield prop


def _without(box: Box, cover: Box) -> list[Box]:
    x, y, width, height = box
    left, right = max(x, cover[0]), min(x + width, cover[0] + cover[2])
    top, bottom = max(y, cover[1]), min(y + height, cover[1] + cover[3])
    if left >= right or top >= bottom:
        return [box]
    pieces = [
        (x, y, width, top - y),
        (x, bottom, width, y + height - bottom),
        (x, top, left - x, bottom - top),
        (right, top, x + width - right, bottom - top),
    ]
    return [piece for piece in pieces if min(piece[2:]) > 1e-6]
