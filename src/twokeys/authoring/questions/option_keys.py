"""Which options a cell such as `B`, `1,3` or `Paris` calls right."""

import re
from collections.abc import Sequence

from twokeys.authoring.questions.cells import Cell
from twokeys.authoring.questions.headings import heading, truth

_BETWEEN_PLACES = re.compile(r"[\s,;.|/&+()>→]+")
_JOINERS = {"and", "or", "et", "und", "y", "en", "option", "answer", "choice"}
_PLACE = re.compile(r"[a-t]|[0-9]{1,2}")
_RUN_OF_LETTERS = re.compile(r"[A-H]{2,8}")
_LABELLED = re.compile(r"\(?([a-tA-T])[).:]\s+(\S.*)", re.DOTALL)


def by_place(key: Cell, options: Sequence[Cell]) -> list[int]:
    """Nothing unless each letter or number has an option."""
    if labelled := _LABELLED.fullmatch(key.text):
        place = _index(labelled[1].lower())
        if place < len(options) and _loose(options[place].text) == _loose(labelled[2]):
            return [place]
    places = places_named(key, options)
    return places if all(0 <= place < len(options) and options[place] for place in places) else []


def places_named(key: Cell, options: Sequence[Cell] = ()) -> list[int]:
    if _RUN_OF_LETTERS.fullmatch(key.text) and not by_words(key, options):
        names = list(key.text.lower())
    elif heading(key.text) in ("option", "numbered answer") and key.text[-2:-1] == " ":
        names = [key.text[-1].lower()]
    else:
        names = [name for name in _BETWEEN_PLACES.split(key.text.lower()) if name and name not in _JOINERS]
    return list(dict.fromkeys(map(_index, names))) if all(map(_PLACE.fullmatch, names)) else []


def by_words(key: Cell, options: Sequence[Cell]) -> list[int]:
    if not key or (whole := _named(key.text, options)):
        return whole if key else []
    for separator in ("|", "\n", ";", ", "):
        names = key.text.split(separator)
        if 1 < len(names) <= len(options) and all(each := [_named(name.strip(), options) for name in names]):
            return list(dict.fromkeys(place for places in each for place in places))
    return []


def unlabelled(options: Sequence[Cell]) -> Sequence[Cell]:
    """Without `A) `, `B) ` and so on, which would be wrong once the options are shuffled."""
    labels = {place: _LABELLED.fullmatch(option.text) for place, option in enumerate(options) if option}
    words = {
        place: found[2] for place, found in labels.items() if found and _index(found[1].lower()) == place
    }
    initials = len(words) < 3 and any(options[place].text[1] == "." for place in words)
    if len(words) < len(labels) or initials:
        return options
    return [
        Cell(words.get(place, ""), option.source, doubt=option.doubt) for place, option in enumerate(options)
    ]


def _named(name: str, options: Sequence[Cell]) -> list[int]:
    if exact := [
        place for place, option in enumerate(options) if option and name in (option.text, option.source)
    ]:
        return exact
    wanted = _loose(name)
    near = [place for place, option in enumerate(options) if option and _loose(option.text) == wanted]
    return near if len(near) == 1 else []


def _loose(text: str) -> str:
    return truth(text) or " ".join(text.casefold().split())


def _index(name: str) -> int:
    return int(name) - 1 if name.isdigit() else ord(name) - ord("a")
