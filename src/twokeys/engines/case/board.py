"""The shared board: what the table has established, and what it has only been told or has pencilled in."""

from collections.abc import Iterator
from typing import Literal

from twokeys.engines.case.case import Case, Claim
from twokeys.engines.case.play import people_in, time_of
from twokeys.engines.case.state import CaseState
from twokeys.rules.model import Model

Source = Literal["sworn", "exhibit", "story", "pencil"]
_PLACING = ("at", "alone", "noticed", "heard", "seen", "only", "pair")


class Mark(Model):
    """Where a suspect was, or else who with. A `story` is only their word."""

    suspect: str
    time: int
    room: str | None
    companion: str | None = None
    alone: bool = False
    source: Source


class DatedEvent(Model):
    name: str
    time: int


class Board(Model):
    marks: list[Mark]
    events: list[DatedEvent]
    """Those that a broken lie has put on the table."""
    death: int | None
    """As pencilled."""


def board(state: CaseState) -> Board:
    case, evidence = state.case, state.evidence()
    marks: list[Mark] = []
    events: dict[str, int] = {}
    for entry in state.log:
        if entry.type == "shown" and not entry.mismatch:
            suspect, shown = case.suspect(entry.suspect), evidence[entry.evidence][0].claim
            marks += _marks(case, shown, "exhibit")
            marks += [
                m
                for line in suspect.lines
                if line.id != suspect.lie
                for m in _marks(case, line.claim, "sworn")
            ]
            marks += _marks(case, suspect.story.claim, "story")
            events |= {shown.event: case.truth.events[shown.event]} if shown.event else {}
    sure = {(mark.suspect, mark.time, mark.room, mark.companion) for mark in marks if mark.source != "story"}
    marks = [m for m in marks if m.source != "story" or (m.suspect, m.time, m.room, m.companion) not in sure]
    marks += [Mark(suspect=m.suspect, time=m.time, room=m.room, source="pencil") for m in state.pencil]
    dated = [DatedEvent(name=name, time=time) for name, time in events.items()]
    return Board(marks=marks, events=dated, death=state.pencilled_death)


def _marks(case: Case, claim: Claim, source: Source) -> Iterator[Mark]:
    time, people = time_of(case, claim), people_in(case, claim)
    if time is not None and claim.kind == "with":
        for one, other in [people] if source == "story" else [people, people[::-1]]:
            yield Mark(suspect=one, time=time, room=None, companion=other, source=source)
    elif time is not None and claim.kind in _PLACING:
        for person in people:
            alone = claim.kind in ("alone", "only")
            yield Mark(suspect=person, time=time, room=claim.room, alone=alone, source=source)
