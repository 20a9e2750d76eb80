"""The manual as the Expert gets it, made from the pages that also judge the moves."""

from functools import lru_cache

from twokeys.engines.defuse.blocks import Block, Prose
from twokeys.engines.defuse.casing import MOST_STAMPS
from twokeys.engines.defuse.game import Defuse
from twokeys.rules.engine import SharedPart
from twokeys.rules.model import Model


class PageView(Model):
    id: str
    """A module's kind, or `case` for the first page."""
    title: str
    intro: str
    blocks: list[Block]
    note: str | None


class ManualView(SharedPart):
    title: str
    byline: str
    pages: list[PageView]

    def as_text(self) -> str:
        parts = [f"# {self.title}", self.byline]
        for page in self.pages:
            parts += [f"## {page.title}", page.intro, *(block.as_text() for block in page.blocks)]
            parts.append(f"(In the margin: {page.note})" if page.note else "")
        return "\n\n".join(part.strip() for part in parts if part)


@lru_cache(maxsize=64)
def manual_view(game: Defuse) -> ManualView:
    manual = game.manual
    first = PageView(
        id="case", title="The Case", intro=manual.foreword, blocks=[_case(game)], note=manual.note
    )
    pages = [
        PageView(id=kind, title=page.title, intro=page.intro, blocks=page.blocks(), note=page.note)
        for kind, page in game.pages.items()
    ]
    return ManualView(title=manual.title, byline=manual.byline, pages=[first, *pages])


def _case(game: Defuse) -> Prose:
    features = [
        "- the **parcel number**, which has four digits;",
        f"- the number of **stamps**, from 1 to {MOST_STAMPS}{';' if game.indicators else '.'}",
    ]
    if game.indicators:
        features.append(f"- which **indicators** are lit, out of {', '.join(game.indicators)}.")
    return Prose(
        text="\n".join(
            ["The rules ask about the outside of the case, so begin by asking for:", "", *features]
        )
        + "\n\nEvery module must be made safe, in any order. A wrong move is a **strike**, and each strike "
        "makes the clock run a quarter faster. The last strike sets the device off."
    )
