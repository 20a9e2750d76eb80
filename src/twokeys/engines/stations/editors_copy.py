"""The editor's copy of a level: the same JSON, with a plain `solution` for each station in place of its hash.

Nothing here runs a solution's code.
"""

import copy
from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from twokeys.engines.stations.challenges import TYPES, AnyStation
from twokeys.engines.stations.challenges.base import Station
from twokeys.engines.stations.hashing import answer_hash
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.solution import PlainSolution
from twokeys.engines.stations.values import Value
from twokeys.rules.capabilities import Built, Json
from twokeys.rules.findings import BadValue, Problem
from twokeys.rules.model import WHEN_USED
from twokeys.rules.phrases import Phrase, did_you_mean
from twokeys.rules.refusal import Refusal

STATION: TypeAdapter[Station] = TypeAdapter(AnyStation, config=WHEN_USED)


@dataclass
class BuiltLevel(Built):
    solutions: dict[str, PlainSolution] = field(default_factory=dict)


def build(draft: Json) -> BuiltLevel:
    """Hashes answers, solves circuits, encrypts messages and scrambles orders.

    A station with no solution keeps the hash that it has.
    """
    built = BuiltLevel(copy.deepcopy(draft))
    salt = str(built.level.get("salt", ""))
    for name, station in stations_in(built.level).items():
        path = ("stations", name, "solution")
        written = station.pop("solution", None)
        try:
            solution = PlainSolution.model_validate(written or {}, by_name=False)
            _answer(station, solution, salt)
        except ValidationError as error:
            built.problems.append(_misshapen(path, error))
        except BadValue as fault:
            fault.problem.fix = fault.problem.fix or Phrase("bad_solution:fix")
            built.problems.append(fault.problem.at(path))
        except Refusal as refusal:
            built.problems.append(Problem(path, "bad_solution", cause=refusal.phrase))
        else:
            if written:
                built.solutions[name] = solution
                warnings = parsed.solution_warnings(solution) if (parsed := _parsed(station)) else ()
                built.warnings += [warning.at((*path, *warning.path)) for warning in warnings]
    return built


def _bare(station: Json | None) -> Json:
    """A station hashed by the recipe alone has the same answers as one with `formHashes`."""
    return {key: value for key, value in (station or {}).items() if key != "formHashes"}


def to_editors_copy(level: Json, earlier: Json | None = None) -> Json:
    """Goes back. Each solution in an `earlier` copy that still builds its station replaces the hash."""
    result = copy.deepcopy(level)
    salt, before = str(result.get("salt", "")), stations_in(earlier or {})
    for name, station in stations_in(result).items():
        as_it_was = build({"salt": salt, "stations": {name: before.get(name)}})
        if not as_it_was.problems and _bare(as_it_was.level["stations"][name]) == _bare(station):
            result["stations"][name] = copy.deepcopy(before[name])
            continue
        written = before.get(name, {}).get("solution")
        rebuilt = build({"salt": salt, "stations": {name: station | {"solution": written}}})
        if (
            written
            and _parsed(station)
            and not rebuilt.problems
            and _bare(rebuilt.level["stations"][name]) == _bare(station)
        ):
            _forget(station, rebuilt.solutions[name], salt)
            station["solution"] = copy.deepcopy(written)
    return result


def with_solutions(level: Level, draft: Json) -> Level:
    """For `solve` and the answer key. A room made from this shows them at the end, if its policy allows."""
    solutions = {n: s for n, s in build(draft).solutions.items() if _solves(level, n, s)}
    return level.model_copy(update={"solutions": solutions})


def _solves(level: Level, name: str, solution: PlainSolution) -> bool:
    """A copy may have been changed since the level was built from it."""
    try:
        station = level.stations[name]
        return solution.value is None or station.accepts(solution.value, level.salt)
    except (KeyError, Refusal):
        return False


def stations_in(level: Json) -> dict[str, Json]:
    stations = level.get("stations")
    return {n: s for n, s in stations.items() if isinstance(s, dict)} if isinstance(stations, dict) else {}


def _parsed(station: Json) -> Station | None:
    try:
        return STATION.validate_python(station, by_name=False)
    except ValidationError:
        return None


def _derived(station: Json, solution: PlainSolution, salt: str) -> Json:
    kind, config = TYPES.get(str(station.get("type"))), station.get("config") or {}
    return kind.derived_config(config, solution, salt) if kind and isinstance(config, dict) else {}


def _answer(written: Json, solution: PlainSolution, salt: str) -> None:
    if derived := _derived(written, solution, salt):
        written["config"] = (written.get("config") or {}) | derived
    station = _parsed(written)
    if station is None:
        return  # The level's own check says what is wrong.
    value = station.deduce(salt) if solution.value is None else solution.value
    if value is None:
        if solution.code and not station.expected_hash:
            raise BadValue("not_run")
        return
    if station.hash_field is None:
        if not any(not problem.warning for problem in station.problems(salt)) and not station.accepts(
            value, salt
        ):
            raise BadValue("does_not_solve")
        return
    _write_hashes(written, station, [value, *solution.also], salt, keep_others=solution.value is None)


def _write_hashes(
    written: Json, station: Station, accepted: list[Value], salt: str, keep_others: bool
) -> None:
    assert station.hash_field
    first, *others = (_hash(station, answer, salt) for answer in accepted)
    *parents, key = station.hash_field
    holder = written
    for parent in parents:
        holder[parent] = holder.get(parent) or {}
        holder = holder[parent]
    holder[key] = first
    if others := [other for other in dict.fromkeys(others) if other != first]:
        written["otherHashes"] = others
    elif not keep_others:
        written.pop("otherHashes", None)
    written.pop("formHashes", None)
    if forms := STATION.validate_python(written).hash_forms(accepted, salt):
        written["formHashes"] = forms


def _hash(station: Station, value: Value, salt: str) -> str:
    return answer_hash(salt, station.hashed_form(value), station.normalise)


def _forget(station: Json, solution: PlainSolution, salt: str) -> None:
    """Removes what `build` will put back."""
    if solution.value is None:
        return
    for key in ("answerHash", "otherHashes", "formHashes"):
        station.pop(key, None)
    kind = TYPES.get(str(station.get("type")), Station)
    for key in (*(kind.hash_field or ())[1:], *_derived(station, solution, salt)):
        (station.get("config") or {}).pop(key, None)


def _misshapen(path: tuple[str, ...], error: ValidationError) -> Problem:
    details, fields = error.errors()[0], PlainSolution.model_fields
    if not details["loc"]:
        return Problem(path, "bad_solution.not_fields")
    name = str(details["loc"][0])
    if name not in fields:
        fix = did_you_mean(name, fields)
        return Problem((*path, name), "unknown_field.solution", fix=fix, name=name, fields=", ".join(fields))
    return Problem((*path, name), "bad_solution.form")
