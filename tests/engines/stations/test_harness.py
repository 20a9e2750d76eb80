import json

import pytest

from twokeys.cli.running import RunFailed, run_sql
from twokeys.engines.stations import harness


def run(code, typed=""):
    return json.loads(harness.run(code, typed))


def test_input_is_shown_as_typed():
    assert run('print(int(input("N: ")) * 2, end="")', "4")["output"] == "N: 4\n8"


def test_each_run_starts_afresh():
    run("x = 7")
    assert "NameError" in run("print(x)")["error"]["text"]
    assert [run("print(1); exit()") for _ in range(2)] == [
        {"output": "1\n", "truncated": False, "error": None}
    ] * 2


def test_output_is_capped():
    result = run("for _ in range(20_000): print(1)")
    assert (len(result["output"]), result["truncated"]) == (10_000, True)


@pytest.mark.parametrize(
    ("code", "kind", "says"),
    [
        ("x = 1\nprint(“hi”)", "curly_quotes", "straight quotes"),
        ("x = 1\ninput()", "no_input", "no input left"),
        ("x = 1\nx / 0", "exception", "x / 0"),
    ],
)
def test_an_error_gives_the_pupils_own_line(code, kind, says):
    error = run(code)["error"]
    assert (error["kind"], error["line"]) == (kind, 2)
    assert says in error["text"]
    assert "harness" not in error["text"]


def test_the_last_query_is_judged_even_if_it_is_empty():
    assert run_sql([], "SELECT 1; SELECT 2 WHERE 0;") == []
    assert run_sql([], "SELECT 1; SELECT 'a;b' -- done") == [["a;b"]]


def test_curly_quotes_in_a_query_are_pointed_out():
    with pytest.raises(RunFailed, match="straight quotes"):
        run_sql(["CREATE TABLE t (name)"], "SELECT * FROM t WHERE name = ‘Ann’")
