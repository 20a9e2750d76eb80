"""A labyrinth as YAML, from its drawing."""

from tests.support.game_files import STORY, read
from tests.support.table import Table, shipped

HEADER = STORY[: STORY.index("chapters:")].replace("engine: story", "engine: labyrinth")


def maze_file(drawing, *fields, lanterns=1):
    rows = [f'  - "{row}"' for row in drawing.split()]
    lines = ["successEnding: Out.", *([f"lanternsRequired: {lanterns}"] if lanterns else []), "grid:"]
    return HEADER + "\n".join([*lines, *rows, *fields]) + "\n"


def table_of(drawing, *fields, lanterns=1):
    reading = read(maze_file(drawing, *fields, lanterns=lanterns))
    assert reading.edition, [str(problem) for problem in reading.problems]
    return Table.started(reading.edition)


def dealt_table(number, level):
    return Table.started(shipped().get("fresh-maze"), options={"number": number, "level": level})
