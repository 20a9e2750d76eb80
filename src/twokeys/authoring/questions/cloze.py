"""Moodle's embedded answers, such as `{1:MULTICHOICE:=Paris~Rome}`. One gap makes one of our questions."""

import re

from twokeys.authoring.questions.marking import (
    FULL_MARKS,
    GAP,
    MOST_ANSWERS,
    Answer,
    Draft,
    Skip,
    Words,
    check_parts,
    decimal,
)
from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import Question

OPENING = re.compile(r"\{\d*+:([A-Z_]++):")
_ANSWERS = re.compile(r"((?:\\.|[^\\}])*+)\}", re.DOTALL)
_ANSWER = re.compile(r"\s*+(?:(=)|%(-?[\d.,]++)%)?((?:\\.|[^\\#])*+)#?(.*)", re.DOTALL)
_BETWEEN_ANSWERS = re.compile(r"(?<!\\)~")
_ESCAPE = re.compile(r"""\\([}#~/"\\])""")


def read(draft: Draft, text: Words, explanation: Words) -> Question:
    draft.ask(text)
    openings = list(OPENING.finditer(text.source))
    if len(openings) > 1:
        raise Skip(Phrase("unread.gaps", count=len(openings)))
    gap = _ANSWERS.match(text.source, openings[0].end()) if openings else None
    if not gap:
        raise Skip(Phrase("unread.no_gap"))
    prompt = text.source[: openings[0].start()] + GAP + text.source[gap.end() :]
    draft.ask(Words(prompt, text.format), explanation)
    sources = _BETWEEN_ANSWERS.split(gap[1])
    check_parts(sources, MOST_ANSWERS)
    answers = [_answer(each, text.format) for each in sources if each.strip()]
    kind = openings[0][1]
    if kind in ("NUMERICAL", "NM"):
        return draft.number(answers)
    if kind.startswith(("SHORTANSWER", "SA", "MW")):
        return draft.spellings(answers, capitals_count=kind.endswith("C"))
    if kind.startswith(("MULTICHOICE", "MC")):
        return draft.options(answers, several=False)
    if kind.startswith(("MULTIRESPONSE", "MR")):
        # Moodle scales these shares so that they add up.
        share = FULL_MARKS / max(1, sum(answer.share > 0 for answer in answers))
        scaled = [Answer(each.words, share * (each.share > 0), each.feedback) for each in answers]
        return draft.options(scaled, several=True)
    raise Skip(Phrase("unread.kind", kind=kind))


def _answer(source: str, text_format: str) -> Answer:
    parts = _ANSWER.match(source)
    assert parts
    share = FULL_MARKS if parts[1] else float(decimal(parts[2] or "0"))
    words, feedback = (Words(_ESCAPE.sub(r"\1", part), text_format) for part in parts.group(3, 4))
    return Answer(words, share, feedback)
