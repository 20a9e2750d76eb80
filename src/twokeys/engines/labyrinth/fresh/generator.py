"""Makes a likely maze. Whether it is fair is for `proof.py` to say."""

from collections import Counter
from itertools import combinations, cycle, permutations, product
from random import Random

from twokeys.engines.labyrinth.fresh.deal import LANDMARKS, Chamber, Corridor, Landmark, Leg, MazeDeal, Sketch
from twokeys.engines.labyrinth.fresh.digging import DeadEnd, Diggings, Path
from twokeys.engines.labyrinth.fresh.levels import RECIPES
from twokeys.engines.labyrinth.maze import COMPASS, Cell


def generate(number: int, level: int, rng: Random) -> MazeDeal | None:
    try:
        return _Builder(level, rng).build(number)
    except DeadEnd:
        return None


class _Builder:
    def __init__(self, level: int, rng: Random) -> None:
        self.level, self.recipe, self.rng = level, RECIPES[level], rng
        self.plan = Diggings(self.recipe, rng)
        self.traps = set(self.plan.pits)
        self.fallen: set[Path] = set()
        self.kept: set[Path] = set()
        """Corridors that must stay safe, since the Explorer is found by them."""
        self.twins: list[list[Cell]] = []
        """Chambers that will look alike."""
        self.single = list(self.plan.arches)
        """Those that have no twin yet."""
        self.landmarks: dict[Cell, Landmark] = {}

    def build(self, number: int) -> MazeDeal:
        starts = self.plant_echoes()
        self.twin_the_rest()
        self.shut_some(self.fallen, self.recipe.rockfalls)
        self.shut_some(self.traps, self.recipe.traps)
        self.place_landmarks()
        legs = self.choose_legs(starts)
        return MazeDeal(
            number=number,
            level=self.level,
            compass="absolute" if self.recipe.compass else "relative",
            chambers=[Chamber(x=x, y=y, landmark=self.landmarks[x, y]) for x, y in self.plan.arches],
            corridors=[
                Corridor(
                    path=list(path if path[0] in self.plan.arches else path[::-1]),
                    trap=path in self.traps,
                    fallen=path in self.fallen,
                )
                for path in self.plan.corridors
            ],
            legs=legs,
        )

    def shuffled(self, cells: list[Cell]) -> list[Cell]:
        return self.rng.sample(cells, len(cells))

    def make_twins(self, cells: list[Cell]) -> None:
        self.twins = [*(twins for twins in self.twins if twins[0] not in cells), cells]
        self.single = [cell for cell in self.single if cell not in cells]

    def behind(self, cells: list[Cell], index: int) -> list[Path]:
        return [self.plan.arches[cell][index].corridor for cell in cells]

    def shut(self, corridor: Path, among: set[Path]) -> bool:
        closed = self.traps | self.fallen
        if corridor in self.kept | closed or not self.plan.holds_together({corridor, *closed}):
            return False
        among.add(corridor)
        return True

    def shut_some(self, among: set[Path], count: int) -> None:
        for corridor in self.rng.sample(self.plan.corridors, len(self.plan.corridors)):
            if len(among) < count:
                self.shut(corridor, among)

    def keep_a_way_on(self, cells: list[Cell], but: int | None = None) -> bool:
        """An arch that is safe in every one of these chambers, whichever of them the Explorer is in."""
        ways = [self.behind(cells, index) for index in range(len(self.plan.arches[cells[0]])) if index != but]
        safe = [way for way in ways if self.traps.isdisjoint(way)]
        self.kept.update(max(safe, key=lambda way: len(self.kept.intersection(way)), default=[]))
        return bool(safe)

    def plant_echoes(self) -> list[Cell]:
        starts: list[Cell] = []
        for one, other in combinations(self.shuffled(self.single), 2):
            if len(starts) < self.recipe.echoes and self.plan.shapes[one] == self.plan.shapes[other]:
                for index in range(len(self.plan.arches[one])):
                    traps, kept = set(self.traps), set(self.kept)
                    if self.echo([one, other], index):
                        starts.append(one)
                        break
                    self.traps, self.kept = traps, kept
        return starts

    def echo(self, pair: list[Cell], index: int) -> bool:
        """Leaves only one arch safe in both of two chambers, and makes twins of those that it leads to."""
        arches, ways = self.plan.arches, self.behind(pair, index)
        beyond = [arches[cell][index].to for cell in pair]
        if len({*pair, *beyond}.intersection(self.single)) < 4 or not self.traps.isdisjoint(ways):
            return False
        entries = {
            (self.plan.shapes[cell], [arch.corridor for arch in arches[cell]].index(way))
            for cell, way in zip(beyond, ways, strict=True)
        }
        self.kept.update(ways)
        if len(entries) > 1 or not self.keep_a_way_on(beyond, but=entries.pop()[1]):
            return False
        for other in range(len(arches[pair[0]])):
            risky = self.behind(self.shuffled(pair), other)
            needs_trap = other != index and self.traps.isdisjoint(risky)
            if needs_trap and not (
                len(self.traps) < self.recipe.traps and any(self.shut(way, self.traps) for way in risky)
            ):
                return False
        self.make_twins(pair)
        self.make_twins(beyond)
        return True

    def twin_the_rest(self) -> None:
        while single := self.shuffled(self.single):
            cell = single.pop()
            for twins in [*([other] for other in single), *reversed(self.twins)]:
                if self.plan.shapes[twins[0]] == self.plan.shapes[cell] and self.keep_a_way_on(
                    [*twins, cell]
                ):
                    self.make_twins([*twins, cell])
                    break
            else:
                raise DeadEnd

    def place_landmarks(self) -> None:
        """Chambers of different shapes may share a landmark too, so that the arches must be asked about."""
        of_each_kind = []
        for kind in self.rng.sample(list(LANDMARKS), self.recipe.kinds):
            forms = list(product(*LANDMARKS[kind]))
            self.rng.shuffle(forms)
            of_each_kind.append([Landmark(kind=kind, feature=one, detail=other) for one, other in forms])
        shapes = Counter(self.plan.shapes[twins[0]] for twins in self.twins)
        wanted = max(*shapes.values(), len(self.twins) - 2, 2 * self.recipe.kinds)
        landmarks = [landmark for row in zip(*of_each_kind, strict=True) for landmark in row][:wanted]
        by_shape = sorted(self.twins, key=lambda twins: self.plan.shapes[twins[0]])
        for twins, landmark in zip(by_shape, cycle(landmarks)):
            self.landmarks |= dict.fromkeys(twins, landmark)

    def choose_legs(self, echoes: list[Cell]) -> list[Leg]:
        others = self.shuffled([cell for cell in self.plan.arches if cell not in echoes])
        starts = [*echoes, *others][: self.recipe.lanterns + 1]
        legs: list[Leg] = []
        for start in starts:
            real = self.plan.distances(start, self.traps | self.fallen)
            mapped = self.plan.distances(start, self.traps)
            used = [leg.goal for leg in legs]
            goals = [cell for cell, far in real.items() if far in self.recipe.distances and cell not in used]
            past_rockfalls_first = sorted(self.shuffled(goals), key=lambda cell: mapped[cell] == real[cell])
            for goal in past_rockfalls_first:
                sketch = None if start == starts[-1] else self.sketch(goal)
                if sketch or start == starts[-1]:
                    legs.append(Leg(start=start, facing=self.rng.choice(COMPASS), goal=goal, sketch=sketch))
                    break
            else:
                raise DeadEnd
        return legs

    def sketch(self, goal: Cell) -> Sketch | None:
        """Two landmarks that are found together nowhere else."""

        def pairs(cell: Cell) -> list[tuple[Landmark, ...]]:
            near = [self.landmarks[arch.to] for arch in self.plan.arches[cell] if arch.to in self.landmarks]
            if self.recipe.sketch_shows_goal:
                return [(self.landmarks[cell], landmark) for landmark in near]
            return [pair for pair in permutations(near, 2) if pair[0] != pair[1]]

        elsewhere = {pair for cell in self.landmarks if cell != goal for pair in pairs(cell)}
        if not (telling := [pair for pair in pairs(goal) if pair not in elsewhere]):
            return None
        first, second = self.rng.choice(telling)
        if self.recipe.sketch_shows_goal:
            return Sketch(here=first, next_door=[second])
        return Sketch(here=None, next_door=[first, second])
