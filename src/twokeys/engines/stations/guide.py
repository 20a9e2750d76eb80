"""A level in words: what a team sees at the start, and the answer key."""

from graphlib import TopologicalSorter

from twokeys.engines.stations.challenges.clue import ClueStation
from twokeys.engines.stations.level import Level
from twokeys.engines.stations.values import Value
from twokeys.rules.outcome import Solution


def winning_value(level: Level, name: str) -> Value | None:
    solution = level.solutions.get(name)
    value = solution.value if solution else None
    return level.stations[name].deduce(level.salt) if value is None else value


def in_play_order(level: Level) -> list[str]:
    """Each station after those that lock it, and otherwise as written, with the exit as late as it can be."""
    sorter, order = TopologicalSorter({name: level.needs(name) for name in level.stations}), []
    sorter.prepare()
    places = {name: place for place, name in enumerate(level.stations)}
    ready: list[str] = []
    while sorter.is_active():
        ready = sorted([*ready, *sorter.get_ready()], key=lambda n: (n == level.exit.station, places[n]))
        order.append(ready.pop(0))
        sorter.done(order[-1])
    return order


def solutions(level: Level) -> list[Solution]:
    """Those in the editor's copy, if the level has been given it."""
    worked = []
    for name in in_play_order(level):
        station, solution = level.stations[name], level.solutions.get(name)
        if solution and (value := winning_value(level, name)):
            worked.append(
                Solution(
                    title=level.title_of(name),
                    prompt=station.prompt,
                    answer=solution.code or station.hashed_form(value),
                    explanation=solution.explanation,
                )
            )
    return worked


def preview(level: Level, rounds: int | None) -> str:
    """The prompts that are open in that round of unlocking. The first round is the start."""
    seen: list[str] = []
    for _ in range(rounds or len(level.stations)):
        seen += [name for name in level.stations if name not in seen and set(level.needs(name)) <= set(seen)]
    parts = [f"# {level.title}", level.intro]
    parts += [f"{name}: {display.text}" for name, display in level.displays.items() if display.text]
    parts += [f"{name}: {poster.alt}" for name, poster in level.posters.items() if poster.alt]
    for name in seen:
        parts += _introduced(level, name)
    return "\n\n".join(filter(None, parts)) + "\n"


def walkthrough(level: Level) -> str:
    parts = [f"# {level.title}", f"Room code: {level.code}"]
    for name in in_play_order(level):
        station, solution, value = level.stations[name], level.solutions.get(name), winning_value(level, name)
        parts += _introduced(level, name)
        parts.append("\n".join(f"{number}. Hint: {hint}" for number, hint in enumerate(station.hints, 1)))
        if value is None:
            parts.append("The answer is not in the level's file. It is in the editor's copy.")
        elif answer := (solution and solution.code) or station.hashed_form(value):
            parts.append(f"**Answer**\n\n```\n{answer.rstrip()}\n```")
        parts.append((solution and solution.explanation) or "")
        parts.append(f"Reward: {station.reward}" if station.reward else "")
    return "\n\n".join(filter(None, parts)) + "\n"


def _introduced(level: Level, name: str) -> list[str]:
    station = level.stations[name]
    text = station.config.text if isinstance(station, ClueStation) else ""
    return [f"## {level.title_of(name)} ({name}, {station.type})", station.prompt, text]
