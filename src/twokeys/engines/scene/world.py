"""A level as a graph: from any position, what can be seen and what can be changed."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from twokeys.engines.scene.game import Level, Prop, Scene
from twokeys.engines.scene.locks import Lock
from twokeys.engines.scene.script import Facts, Rule, carried, choose, subject

Position = tuple[Facts, str]
"""What is true, and the scene that the player stands in."""


@dataclass(frozen=True, eq=False)
class Step:
    """A click. With `lock`, the click that opens its panel and then the right answer."""

    scene: Scene
    prop: Prop
    rule: Rule
    lock: Lock | None = None

    @property
    def to(self) -> str:
        return (self.lock and self.lock.then.go) or self.rule.go or self.scene.id

    def after(self, facts: Facts) -> Facts:
        facts = self.rule.after(facts) if self.rule.gains or self.rule.losses else facts
        return self.lock.then.after(facts | {self.lock.id}) if self.lock else facts

    def __str__(self) -> str:
        if self.lock:
            return f"open “{self.lock.id}”"
        return f"use “{self.rule.use}” on “{self.prop.id}”" if self.rule.use else f"click “{self.prop.id}”"


@dataclass(frozen=True, eq=False)
class Outlook:
    """All that is within a walk, while nothing changes."""

    facts: Facts
    scenes: frozenset[str]
    steps: list[Step]
    changes: list[tuple[Step, Position]]
    """The steps that change something, and the walks with no way back."""


class World:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._tested = {scene.id: _tested(scene) for scene in level.scenes}
        self._steps: dict[Position, list[Step]] = {}
        self._outlooks: dict[Position, Outlook] = {}

    def steps(self, facts: Facts, scene_id: str) -> list[Step]:
        key = (facts & self._tested[scene_id], scene_id)
        if key not in self._steps:
            self._steps[key] = list(self._clicks(self.level.scene[scene_id], facts))
        return self._steps[key]

    def _clicks(self, scene: Scene, facts: Facts) -> Iterator[Step]:
        for prop in scene.present(facts):
            tools = (rule.use for rule in prop.does if rule.use and carried(rule.use) in facts)
            for rule in (choose(prop.does, facts, tool) for tool in dict.fromkeys([None, *tools])):
                if rule:
                    yield Step(scene, prop, rule)
                if rule and rule.open:
                    yield Step(scene, prop, rule, self.level.lock[rule.open])

    def walks(self, facts: Facts, scene_id: str) -> dict[str, Step | None]:
        """Each scene within a walk, with the first step of the shortest way there."""
        ways: dict[str, Step | None] = {scene_id: None}
        queue = deque([scene_id])
        while queue:
            here = queue.popleft()
            for step in self.steps(facts, here):
                if step.to not in ways and step.after(facts) == facts:
                    ways[step.to] = ways[here] or step
                    queue.append(step.to)
        return ways

    def outlook(self, position: Position) -> Outlook:
        """Positions that are a walk from each other, there and back, share one."""
        if position not in self._outlooks:
            facts, start = position
            scenes = frozenset(self.walks(facts, start))
            steps = [step for s in self.level.scenes if s.id in scenes for step in self.steps(facts, s.id)]
            results = [(step, (step.after(facts), step.to)) for step in steps]
            home = _leading_to(
                start, [(step.scene.id, to) for step, (after, to) in results if after == facts]
            )
            changes = [
                (step, result) for step, result in results if result[0] != facts or result[1] not in home
            ]
            outlook = Outlook(facts, scenes, steps, changes)
            self._outlooks.update({(facts, scene): outlook for scene in home})
        return self._outlooks[position]

    def plan(self, position: Position, reached: Callable[[Facts], bool]) -> list[Step] | None:
        """The fewest changes that get there, without finishing some other beat first."""
        start = self.outlook(position)
        done = self.level.beats_done(start.facts)
        plans: dict[Outlook, list[Step]] = {start: []}
        queue = deque([start])
        while queue:
            here = queue.popleft()
            for step, (facts, _) in here.changes:
                if reached(facts):
                    return [*plans[here], step]
            for step, result in here.changes:
                if self.level.beats_done(result[0]) == done and (there := self.outlook(result)) not in plans:
                    plans[there] = [*plans[here], step]
                    queue.append(there)
        return None

    def hinted_plan(self, position: Position, goal: str) -> list[Step] | None:
        """What the last hint tells a player to do."""
        beat = self.level.beat_in_hand(position[0])
        if beat:
            return self.plan(position, beat.flags.issubset)
        if goal in position[0] or self.level.beats_done(position[0]) < len(self.level.beats):
            return None
        return self.plan(position, lambda facts: goal in facts)


def _tested(scene: Scene) -> Facts:
    """The only facts that can alter what a scene offers."""
    found: set[str] = set()
    for prop in scene.props:
        found.update(prop.when, *(look.when for look in prop.looks), *(rule.when for rule in prop.does))
        found.update(carried(rule.use) for rule in prop.does if rule.use)
        found.update(rule.open for rule in prop.does if rule.open)
    return frozenset(map(subject, found))


def _leading_to(scene: str, walks: list[tuple[str, str]]) -> set[str]:
    found = {scene}
    while more := {start for start, end in walks if end in found and start not in found}:
        found |= more
    return found
