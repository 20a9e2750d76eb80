import random
import subprocess
import sys
from pathlib import Path

from scripts import guess_by_form
from scripts.guess_by_form import Lineup, scores

SCRIPT = Path(guess_by_form.__file__).with_name("measure_cases.py")


def test_the_script_prints_each_figure_and_fails_on_a_miss():
    """Three deals cannot have four shapes of ending."""
    command = [sys.executable, SCRIPT, "--deals", "3", "--sizes", "2", "6"]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    assert (ran.returncode, ran.stderr) == (1, "")
    for figure in (
        "CPU for a deal",
        "Breaks that need a question back",
        "Guessing by classifier",
        "      Spoiled deals caught: 3 of 3",
        "Shapes of lie",
        "MISS  Shapes of ending",
        "      Different in culprit, method, motive or chain of lies: 3 of 3",
        "      Culprits left to one seat alone",
        "      Culprits left with one seat out",
    ):
        assert ran.stdout.count(figure) == 2, figure
    assert ran.stdout.count("      Words on an opening screen") == 1


def test_a_culprit_who_talks_most_is_found_out_and_one_like_the_rest_is_not():
    rng = random.Random(1)
    forms = [[{"length": length} for length in rng.sample(range(100), 5)] for _ in range(200)]
    wordy = scores([Lineup(each, max(range(5), key=lambda n: each[n]["length"])) for each in forms])
    assert (wordy["most: length"].right, wordy["classifier"].right) == (1, 1)
    assert wordy["classifier"].surprise > 10
    assert (
        max(score.surprise for score in scores([Lineup(it, rng.randrange(5)) for it in forms]).values()) < 3
    )
