"""A defuse game as text: one seat's preview, and the spoiler guide."""

from twokeys.engines.defuse.game import Defuse, Level
from twokeys.engines.defuse.manual import manual_view
from twokeys.engines.defuse.play import deal
from twokeys.engines.defuse.state import EXPERT
from twokeys.engines.defuse.view import device_view
from twokeys.rules.clock import SECOND, minutes_and_seconds
from twokeys.rules.guides import chapters_shown, page
from twokeys.rules.model import Seat
from twokeys.rules.play_context import PlayContext


def preview(game: Defuse, seat: Seat, chapter: int | None) -> str:
    reached = chapters_shown(chapter, len(game.levels), "unknown_chapter.defuse")
    parts = [f"# {game.title}: {game.roles.of(seat).name}", game.intro]
    for index, level in enumerate(game.levels[:reached]):
        parts += [f"## {_heading(index, level)}", level.briefing]
        if seat != EXPERT:
            device = deal(game, index, PlayContext(now=0, elapsed=0, seed=f"preview {index}"))
            parts += ["A device such as this:", device_view(game, device).as_text()]
        if index < reached - 1:
            parts.append(level.success_text)
    if seat == EXPERT:
        parts.append(manual_view(game).as_text())
    return page(parts)


def walkthrough(game: Defuse) -> str:
    parts = [f"# {game.title}", "Every device is dealt afresh, so the manual below is the whole solution."]
    for index, level in enumerate(game.levels):
        modules = ", ".join(game.pages[kind].title for kind in level.modules)
        parts += [
            f"## {_heading(index, level)}",
            f"{modules}. Earns the {level.key_name}.",
            level.success_text,
        ]
    manual = "\n".join(
        f"#{line}" if line.startswith("#") else line for line in manual_view(game).as_text().split("\n")
    )
    return page([*parts, "## Ending", game.success_ending, manual])


def _heading(index: int, level: Level) -> str:
    time = minutes_and_seconds(level.seconds * SECOND)
    return f"Level {index + 1}: {level.title} ({time}, goes off at strike {level.strikes})"
