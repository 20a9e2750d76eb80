"""Moodle XML. Each question is parsed by itself, so that a fault in one loses no other."""

import re
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError, tostring
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException  # type: ignore[import-untyped]
from defusedxml.ElementTree import fromstring  # type: ignore[import-untyped]

from twokeys.authoring.questions import cloze
from twokeys.authoring.questions.found import Found, Skipped
from twokeys.authoring.questions.intake import as_text
from twokeys.authoring.questions.marking import (
    FULL_MARKS,
    GAP,
    Answer,
    Draft,
    Skip,
    Words,
    add,
    decimal,
    title_of,
)
from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import Question
from twokeys.rules.refusal import Invalid

_LANDMARK = re.compile(
    r"<!\[CDATA\[(?:[^\]<]++|\](?!\]>)|<(?!!\[CDATA\[))*+\]\]>|<!--(?:[^<-]++|-(?!->)|<(?!!--))*+-->"
    r"|(?P<start><question(?=[\s>]))|(?P<end></question\s*+>)"
)
_CATEGORY = re.compile(r"""<question\s++type\s*+=\s*+["']category["']""")
_QUIZ = re.compile(r"<quiz[\s>/]")
_NUMBERED_GAP = re.compile(r"\[\[(\d{1,3})\]\]")
_TRUTHS = {"true": True, "false": False}


def read(data: bytes) -> Found:
    return read_text(as_text(data))


def read_text(text: str) -> Found:
    _refuse_entities(text)
    found, categories = Found(), []
    line, counted_to = 1, 0
    for start, end in _question_spans(text):
        line, counted_to = line + text.count("\n", counted_to, start), start
        if _CATEGORY.match(text, start):
            with suppress(Skip):
                categories.append(_parsed(text[start:end], line).findtext("category/text", ""))
        else:
            add(found, line, _question, text[start:end], line)
    if not _QUIZ.search(text):
        if text.strip() and not found.questions:
            raise Invalid("questions_unreadable.not_moodle")
    elif counted_to and "</quiz" not in text[counted_to:]:
        found.skipped.append(Skipped(text.rstrip().count("\n") + 1, Phrase("unread.cut_short")))
    found.title = title_of(categories)
    return found


def _refuse_entities(text: str) -> None:
    """They are declared before the questions, in a part that is never parsed."""
    first = next(_question_spans(text), (len(text), 0))[0]
    if "<!ENTITY" in text[:first] or ("<!DOCTYPE" in text[:first] and "<!ENTITY" in text):
        raise Invalid("questions_unreadable.entities")


def _question_spans(text: str) -> Iterator[tuple[int, int]]:
    start = None
    for mark in _LANDMARK.finditer(text):
        if mark.lastgroup and start is not None:
            yield start, mark.end() if mark["end"] else mark.start()
        if mark.lastgroup:
            start = mark.start() if mark["start"] else None
    if start is not None:
        yield start, len(text)


def _parsed(source: str, line: int) -> Element:
    try:
        element: Element = fromstring(source, forbid_dtd=True)
    except DefusedXmlException:
        raise Invalid("questions_unreadable.entities") from None
    except ParseError as error:
        raise Skip(
            Phrase("unread.xml", line=line + error.position[0] - 1, cause=ErrorString(error.code))
        ) from None
    return element


def _question(draft: Draft, source: str, line: int) -> Question:
    element = _parsed(source, line)
    text = _words(element.find("questiontext"), "html")
    explanation = _words(element.find("generalfeedback"), text.format)
    kind = element.get("type", "")
    if kind in ("cloze", "multianswer"):
        return cloze.read(draft, text, explanation)
    if kind in ("gapselect", "ddwtos"):
        return _missing_word(draft, element, text, explanation)
    draft.ask(text, explanation)
    if element.findtext("image", "").strip():
        draft.doubt = Phrase("check_question.picture")
    return _of_kind(draft, kind, element, text.format)


def _of_kind(draft: Draft, kind: str, element: Element, text_format: str) -> Question:
    match kind:
        case "multichoice":
            return draft.options(_answers(element, text_format), _several(element))
        case "truefalse":
            return _true_or_false(draft, _answers(element, text_format))
        case "shortanswer":
            capitals_count = element.findtext("usecase", "").strip() == "1"
            return draft.spellings(_answers(element, text_format), capitals_count=capitals_count)
        case "numerical":
            if unit := element.findtext("units/unit/unit_name", "").strip():
                draft.doubt = Phrase("check_question.unit", unit=unit)
            return draft.number(_answers(element, text_format))
        case "matching" | "match" | "ddmatch":
            pairs = element.findall("subquestion")
            return draft.pairs(
                [(_words(each, text_format), _words(each.find("answer"), "moodle")) for each in pairs]
            )
        case "ordering":
            # Here `fraction` is a step's place.
            steps = sorted(_answers(element, text_format), key=lambda step: step.share)
            return draft.steps([step.words for step in steps])
    if kind.startswith("calculated"):
        raise Skip(Phrase("unread.calculated"))
    reasons = {"essay": Phrase("unread.essay"), "description": Phrase("unread.description")}
    raise Skip(reasons.get(kind) or Phrase("unread.kind", kind=kind))


def _several(element: Element) -> bool | None:
    return {"true": False, "1": False, "false": True, "0": True}.get(
        element.findtext("single", "").strip().lower()
    )


def _true_or_false(draft: Draft, answers: list[Answer]) -> Question:
    right = [answer for answer in answers if answer.share >= FULL_MARKS]
    if len(right) != 1:
        raise Skip(Phrase("unread.true_or_false"))
    truth = _TRUTHS.get(right[0].words.read()[0].lower())
    # Old files have the two words in their site's language.
    return draft.options(answers) if truth is None else draft.true_or_false(truth, right[0].feedback)


def _missing_word(draft: Draft, element: Element, text: Words, explanation: Words) -> Question:
    draft.ask(Words(_NUMBERED_GAP.sub(GAP, text.source), text.format), explanation)
    gaps = _NUMBERED_GAP.findall(text.source)
    if len(gaps) > 1:
        raise Skip(Phrase("unread.gaps", count=len(gaps)))
    options = element.findall("selectoption") or element.findall("dragbox")
    if not gaps or not 1 <= int(gaps[0]) <= len(options):
        raise Skip(Phrase("unread.no_gap"))
    right = options[int(gaps[0]) - 1]
    group = right.findtext("group")
    offered = [each for each in options if each.findtext("group") == group]
    return draft.options([Answer(_words(each, "moodle"), FULL_MARKS * (each is right)) for each in offered])


def _answers(element: Element, text_format: str) -> list[Answer]:
    answers = []
    for answer in element.findall("answer"):
        words = _words(answer, text_format)
        if tolerance := answer.findtext("tolerance", "").strip():
            words = Words(f"{words.source}:{tolerance}")
        share = float(decimal(answer.get("fraction", "").replace(",", ".") or "0"))
        answers.append(Answer(words, share, _words(answer.find("feedback"), text_format)))
    return answers


def _words(element: Element | None, text_format: str) -> Words:
    if element is None:
        return Words()
    text = element.find("text")
    if text is None:
        return Words(element.text or "", element.get("format", text_format))
    try:
        # Files made by other programs may hold their HTML as elements.
        inner = "".join(tostring(child, encoding="unicode") for child in text)
    except RecursionError:
        raise Skip(Phrase("unread.nesting")) from None
    return Words((text.text or "") + inner, element.get("format", text_format))
