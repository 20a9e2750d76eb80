"""Edit a Python program. It runs in the browser, and is judged on what it is said to have printed."""

import re
from typing import Literal

from pydantic import Field

from twokeys.engines.stations.challenges.base import Authored, Hash, Setting, Station
from twokeys.engines.stations.hashing import digest
from twokeys.engines.stations.values import Lines, Value, as_list
from twokeys.rules.capabilities import CodeRunner
from twokeys.rules.model import Model


class PythonConfig(Authored):
    starter: Lines = ""
    input: Lines = ""
    """What input() reads, one line for each call."""
    tests: list[Lines] = Field(default=[], max_length=20)
    """One input for each run. Check runs them all."""
    time_limit_seconds: float = Field(default=5, gt=0, le=60)
    expected_output_hash: Hash | None = None


class PythonChallenge(Model):
    """`value` is a list of what each run printed: one run for each of `tests`, or else one with `input`."""

    type: Literal["python"] = "python"
    starter: str
    input: str
    """What Run reads."""
    tests: list[str]
    time_limit_seconds: float


def _tidy(output: str) -> str:
    return "\n".join(line.rstrip() for line in re.split(r"\r?\n", output)).rstrip("\n")


class PythonStation(Station):
    hash_field = ("config", "expectedOutputHash")
    runs_code = True

    type: Literal["python"]
    config: PythonConfig = PythonConfig()

    @property
    def expected_hash(self) -> str | None:
        return self.config.expected_output_hash

    @property
    def inputs(self) -> list[str]:
        return self.config.tests or [self.config.input]

    def challenge(self, setting: Setting) -> PythonChallenge:
        return PythonChallenge.taken_from(self.config, input=self.config.input or self.inputs[0])

    def run(self, code: str, runner: CodeRunner) -> Value:
        return [runner.python(code, typed, self.config.time_limit_seconds) for typed in self.inputs]

    def opens(self, form: str, salt: str) -> bool:
        """Another tool may have hashed an output that starts with spaces, and not trimmed it."""
        return super().opens(form, salt) or digest(salt, form) == self.expected_hash

    def hashed_form(self, value: Value) -> str:
        return "\n---\n".join(map(_tidy, [value] if isinstance(value, str) else as_list(value, "")))
