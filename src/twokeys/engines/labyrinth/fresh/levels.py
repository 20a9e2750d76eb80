"""What each level is made of, and what a maze must be proved to be before it is dealt."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Recipe:
    columns: int
    rows: int
    loops: int
    """Openings beyond those that join everything up. Traps and rockfalls close most of them again."""
    lanterns: int
    traps: int
    rockfalls: int
    kinds: int
    """Of landmark. With fewer, more must be said to tell two apart."""
    echoes: int
    """Pairs of chambers that still look alike after the only safe move."""
    distances: range
    """From a leg's start to its goal."""
    compass: bool = True
    sketch_shows_goal: bool = True


@dataclass(frozen=True)
class Standard:
    decisions: range
    first_search: int
    """The fewest moves in which the Explorer may first be found."""
    surprises: int
    """The fewest times that a rockfall must spoil the Navigator's route."""
    blind_forks: int
    lone_traps: float


MOST_MOVES_TO_LOCATE = 4

_MIDDLE = Recipe(
    columns=5, rows=6, loops=9, lanterns=3, traps=7, rockfalls=2, kinds=3, echoes=3, distances=range(4, 7)
)
RECIPES = {
    1: Recipe(
        columns=4, rows=5, loops=5, lanterns=2, traps=4, rockfalls=1, kinds=3, echoes=1, distances=range(3, 6)
    ),
    2: _MIDDLE,
    3: replace(_MIDDLE, kinds=2, echoes=4, compass=False, sketch_shows_goal=False),
}
STANDARDS = {
    1: Standard(decisions=range(11, 17), first_search=1, surprises=0, blind_forks=3, lone_traps=2),
    2: Standard(decisions=range(22, 29), first_search=2, surprises=1, blind_forks=6, lone_traps=4),
    3: Standard(decisions=range(22, 29), first_search=2, surprises=1, blind_forks=6, lone_traps=4),
}
