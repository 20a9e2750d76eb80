"""Telling an author that a name refers to nothing."""

from collections.abc import Collection
from difflib import get_close_matches

from twokeys.rules.findings import FieldPath, Problem


def closest(name: str, known: Collection[str], otherwise: str) -> str:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    matches = get_close_matches(name[:100].casefold(), by_folded, n=1, cutoff=0.7)
    return f"Did you mean “{by_folded[matches[0]]}”?" if matches else otherwise


def no_such(path: FieldPath, noun: str, name: str, known: Collection[str]) -> Problem:
    otherwise = f"Use one of these: {', '.join(known)}." if known else f"Add the {noun} first."
    return Problem(path, f"There is no {noun} called “{name}”.", closest(name, known, otherwise))
