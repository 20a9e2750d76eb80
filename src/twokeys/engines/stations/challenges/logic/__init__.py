"""Flip the switches of a gate circuit until the bulb is right."""

from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import product
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from twokeys.engines.stations.challenges.base import Authored, Setting, Station, no_such, repeats
from twokeys.engines.stations.values import Value, as_text
from twokeys.rules.findings import Problem
from twokeys.rules.model import Id, Model
from twokeys.rules.phrases import Phrase

GateType = Literal["AND", "OR", "NOT", "NAND", "NOR", "XOR", "XNOR"]
_GATES: dict[GateType, Callable[[list[bool]], bool]] = {
    "AND": all,
    "OR": any,
    "NOT": lambda inputs: not inputs[0],
    "NAND": lambda inputs: not all(inputs),
    "NOR": lambda inputs: not any(inputs),
    "XOR": lambda inputs: sum(inputs) % 2 == 1,
    "XNOR": lambda inputs: sum(inputs) % 2 == 0,
}


class Gate(Authored):
    type: Annotated[GateType, BeforeValidator(lambda name: name.upper() if isinstance(name, str) else name)]
    inputs: list[Id] = Field(min_length=1, max_length=8)
    """The switches and gates that feed it."""


class LogicConfig(Authored):
    inputs: list[Id] = Field(min_length=1, max_length=8)
    """The switches' names."""
    gates: dict[Id, Gate] = Field(min_length=1, max_length=40)
    output: Id | None = None
    """The gate that lights the bulb. Needed only if more than one gate feeds nothing."""
    target_output: Literal[0, 1] = 1
    show_levels: bool = True
    """Whether wires light up before Check."""


class LogicGate(Model):
    id: str
    type: GateType
    inputs: list[str]


class LogicChallenge(Model):
    """`value` is the switches as 1s and 0s, in the order of `inputs`."""

    type: Literal["logic"] = "logic"
    inputs: list[str]
    gates: list[LogicGate]
    """Each comes after those that feed it. XOR is on when an odd number of its inputs are."""
    output: str
    target_output: Literal[0, 1]
    show_levels: bool


class LogicStation(Station):
    type: Literal["logic"]
    config: LogicConfig

    def challenge(self, setting: Setting) -> LogicChallenge:
        return LogicChallenge.taken_from(self.config, gates=self._wired(), output=self._outputs()[0])

    def hashed_form(self, value: Value) -> str:
        return "".join(as_text(value).split())

    def describe(self, noted: str, language: str) -> str:
        names = self.config.inputs
        if len(noted) != len(names) or noted.strip("01"):
            return noted
        switches = zip(names, noted, strict=True)
        states = (Phrase("logic.on" if bit == "1" else "logic.off", name=name) for name, bit in switches)
        return ", ".join(state.worded(language) for state in states)

    def _wired(self) -> list[LogicGate]:
        gates = self.config.gates
        order = TopologicalSorter({name: gate.inputs for name, gate in gates.items()}).static_order()
        return [LogicGate(id=n, type=gates[n].type, inputs=gates[n].inputs) for n in order if n in gates]

    def _outputs(self) -> list[str]:
        if self.config.output:
            return [self.config.output]
        used = {name for gate in self.config.gates.values() for name in gate.inputs}
        return [name for name in self.config.gates if name not in used]

    def patterns(self) -> list[str]:
        """Every setting of the switches that makes the bulb right."""
        gates, output, working = self._wired(), self._outputs()[0], []
        for pattern in product("01", repeat=len(self.config.inputs)):
            levels = {name: bit == "1" for name, bit in zip(self.config.inputs, pattern, strict=True)}
            for gate in gates:
                levels[gate.id] = _GATES[gate.type]([levels[name] for name in gate.inputs])
            if levels[output] == bool(self.config.target_output):
                working.append("".join(pattern))
        return working

    def deduce(self, salt: str) -> Value | None:
        patterns = [] if any(self._wiring_problems()) else self.patterns()
        return next((p for p in patterns if self.opens(p, salt)), next(iter(patterns), None))

    def problems(self, salt: str) -> Iterator[Problem]:
        if faults := list(self._wiring_problems()):
            yield from faults
            return
        patterns, path = self.patterns(), ("config", "gates")
        if not patterns:
            yield Problem(path, "no_working_setting")
            return
        yield from self.unwinnable(salt, patterns, Problem((), "unwinnable.logic"))
        if len(patterns) > 1 and not all(self.opens(pattern, salt) for pattern in patterns):
            yield Problem(path, "several_working_settings", warning=True, count=len(patterns))

    def _wiring_problems(self) -> Iterator[Problem]:
        config = self.config
        yield from repeats(("config", "inputs"), config.inputs)
        for name, gate in config.gates.items():
            yield from self._gate_problems(name, gate)
        try:
            self._wired()
        except CycleError as loop:
            yield Problem(("config", "gates"), "gate_loop", loop=" → ".join(loop.args[1]))
            return
        if config.output and config.output not in config.gates:
            yield no_such(("config", "output"), "unknown_gate", config.output, config.gates)
        elif len(outputs := self._outputs()) > 1:
            yield Problem(("config", "output"), "several_outputs", gates=outputs)

    def _gate_problems(self, name: str, gate: Gate) -> Iterator[Problem]:
        path, known = ("config", "gates", name), [*self.config.inputs, *self.config.gates]
        if name in self.config.inputs:
            yield Problem(path, "switch_and_gate", name=name)
        if (gate.type == "NOT") != (len(gate.inputs) == 1):
            key = "input_count.one" if gate.type == "NOT" else "input_count.several"
            yield Problem((*path, "inputs"), key, gate=gate.type)
        for index, source in enumerate(gate.inputs):
            if source not in known:
                yield no_such((*path, "inputs", index), "unknown_input.logic", source, known)
