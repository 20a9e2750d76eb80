"""What 2,000 questions cost to read and to export, against 200:  python -m bench.questions"""

import time
from collections.abc import Callable
from functools import partial

from twokeys.authoring.questions import delimited

RUNS = 7


def table(count: int) -> list[list[str]]:
    rows = [
        [f"Who ruled in {year}?", *(f"{name} {year}" for name in ("Ann", "Bob", "Cy")), "B"]
        for year in range(count)
    ]
    return [["Question", "A", "B", "C", "Correct"], *rows]


def jobs(count: int) -> dict[str, Callable[[], object]]:
    text = "\n".join(map(",".join, table(count)))
    questions = [each.question for each in delimited.read(text).questions]
    assert len(questions) == count
    return {"read CSV": partial(delimited.read, text), "export CSV": partial(delimited.write, questions)}


def least_ms(job: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return 1000 * min(times)


if __name__ == "__main__":
    few, many = jobs(200), jobs(2000)
    for name in few:
        small, large = least_ms(few[name]), least_ms(many[name])
        print(f"{name:12} {small:6.1f} ms for 200, {large:6.1f} ms for 2,000: {large / small:.1f} times")
