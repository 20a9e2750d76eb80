"""Write a query. It runs in the browser, and is judged on the rows that it is said to have given."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from twokeys.engines.stations.challenges.base import Authored, Hash, Setting, Station
from twokeys.engines.stations.values import Cell, Lines, Value
from twokeys.rules.capabilities import CodeRunner
from twokeys.rules.findings import Problem
from twokeys.rules.model import Model
from twokeys.rules.refusal import Invalid


def _script(value: object) -> object:
    if isinstance(value, list) and all(isinstance(statement, str) for statement in value):
        return "\n".join(map(_ended, value))
    return value


def _ended(statement: str) -> str:
    statement = statement.rstrip()
    if statement.endswith(";"):
        return statement
    return statement + ("\n;" if "--" in statement.rpartition("\n")[2] else ";")


Script = Annotated[str, BeforeValidator(_script, json_schema_input_type=str | list[str])]


class SqlConfig(Authored):
    tables: Script = Field(validation_alias="schema", serialization_alias="schema")
    """SQL that makes the tables: text, or a list of statements."""
    seed: Script = ""
    """SQL that fills them."""
    starter: Lines = ""
    ignore_order: bool = False
    expected_result_hash: Hash | None = None


class SqlChallenge(Model):
    """`value` is the last query's rows, each a list of texts, numbers and nulls. A blob is its hex digits."""

    type: Literal["sql"] = "sql"
    tables: str = Field(validation_alias="schema", serialization_alias="schema")
    seed: str
    starter: str
    ignore_order: bool


def _cell(value: Cell) -> str:
    """A number is written as JavaScript writes it, so `2.0` is `2`."""
    if not isinstance(value, float):
        return "NULL" if value is None else str(value)
    number = Decimal(repr(value)).normalize()
    if not number:
        return "0"
    return f"{number:f}" if 1e-6 <= abs(value) < 1e21 else f"{number:e}"


class SqlStation(Station):
    hash_field = ("config", "expectedResultHash")
    runs_code = True

    type: Literal["sql"]
    config: SqlConfig

    @property
    def expected_hash(self) -> str | None:
        return self.config.expected_result_hash

    def challenge(self, setting: Setting) -> SqlChallenge:
        return SqlChallenge.taken_from(self.config)

    def hashed_form(self, value: Value) -> str:
        if not isinstance(value, str | list):
            raise Invalid("invalid.wants_rows")
        rows = value.splitlines() if isinstance(value, str) else value
        lines = [row if isinstance(row, str) else "|".join(map(_cell, row)) for row in rows]
        if self.config.ignore_order:  # JavaScript's order, so that a level hashed there works here.
            lines.sort(key=lambda line: line.encode("utf-16-be", errors="replace"))
        return "\n".join(lines)

    def run(self, code: str, runner: CodeRunner) -> Value:
        return runner.sql(self.config.tables, self.config.seed, code)

    def describe(self, noted: str, language: str) -> str:
        return noted.replace("|", " · ")

    def problems(self, salt: str) -> Iterator[Problem]:
        if not self.config.tables.strip():
            yield Problem(("config", "schema"), "no_tables")
