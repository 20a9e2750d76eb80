"""A seat's view as text, for `twokeys deal` and `twokeys preview`. It is made from the view alone."""

from collections.abc import Iterator

from twokeys.engines.case.view import Break, CaseView, Find, Miss
from twokeys.rules.model import Seat

_LINE_NOTES = {"said": "", "pressed": " (pressed)", "lie": " (the lie)", "sworn": " (sworn)"}
_SUSPECT_NOTES = {"unshakeable": " (unshakeable yet)", "shakeable": "", "broken": " (broken)"}


def screen(view: CaseView, seat: Seat) -> str:
    return "\n".join(_lines(view, seat))


def _lines(view: CaseView, seat: Seat) -> Iterator[str]:
    def point(name: str) -> str:
        return " (hinted)" * (name in view.marked)

    yield f"{view.title}. {view.opening}\nCandles: {view.candles}\n\nSuspects:"
    for suspect in sorted(view.suspects, key=lambda suspect: suspect.seat != seat):
        about = suspect.role if suspect.seat == seat else f"{suspect.seat}'s"
        carrying = f". {suspect.belonging}" if suspect.belonging else ""
        yield f"{suspect.name}, {about}{carrying}{_SUSPECT_NOTES[suspect.status]}"
        yield from (f"  “{line.text}”{_LINE_NOTES[line.status]}{point(line.id)}" for line in suspect.lines)
    yield "\nExhibits:"
    yield from (f"{exhibit.title}: {exhibit.text}{point(exhibit.id)}" for exhibit in view.exhibits)
    yield "\nMemories:"
    yield from view.memories
    yield "\nPlaces:"
    for room in (room for room in view.rooms if room.places):
        places = (place.name + " (searched)" * place.searched + point(place.id) for place in room.places)
        yield f"{room.name}: {', '.join(places)}"
    names = {suspect.id: suspect.name for suspect in view.suspects}
    yield from (f"\n{_told(entry, names)}" for entry in view.log)
    yield from (f"\nA lead to follow, from {names[lead.suspect]}: “{lead.text}”" for lead in view.leads)
    yield from (f"\n{view.servant.name}: “{hint}”" for hint in view.hints)


def _told(entry: Break | Miss | Find, names: dict[str, str]) -> str:
    if isinstance(entry, Find):
        return f"{entry.seat} searched: {entry.place}. {entry.remark or 'Something was there.'}"
    shown = f"{entry.seat} answered {names[entry.suspect]}'s “{entry.line.text}” with {entry.evidence.title}"
    if isinstance(entry, Miss):
        return f"{shown}: {entry.evidence.text}\n“{entry.remark}”"
    return f"{shown}: {entry.evidence.text}\n{entry.crack}\n“{entry.story} {entry.secret} {entry.lead}”"
