"""The question that one row's cells make."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter, ValidationError

from twokeys.authoring.questions.cells import ARROW, EMPTY, Cell, read_cell
from twokeys.authoring.questions.headings import truth
from twokeys.authoring.questions.option_keys import by_place, by_words, places_named
from twokeys.rules.model import WHEN_USED
from twokeys.rules.phrases import Phrase
from twokeys.rules.questions import Question
from twokeys.rules.refusal import Invalid

_QUESTION: TypeAdapter[Question] = TypeAdapter(Question, config=WHEN_USED)
_PLUS_OR_MINUS = re.compile(r"±|\+/?-")
_NUMBER = re.compile(r"-?\d{1,60}(\.\d{1,60})?")
_MARGIN = re.compile(r"([0-9]{0,400}\.?[0-9]{1,400}(?:[eE][+-]?[0-9]{1,3})?) ?(%?)")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(,\d{3}|\.\d00)")
"""A thousand in one country is one in the next."""
_GROUPED = re.compile(r"-?\d{1,3}(?P<mark>[ ,.'’])\d{3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]\d+)?")
_NARROWED = str.maketrans("０１２３４５６７８９．，－−", "0123456789.,--")
_WITH_EXPONENT = re.compile(r"-?\d{1,30}(\.\d{1,30})?[eE][+-]?\d\d?")
_KEPT_AS_TYPED = re.compile(rf"0\d+|\d{{16,}}|{_THOUSANDS.pattern}")
_BETWEEN_HALVES = (ARROW, "->", "=>", " = ", "=", " - ", " – ", ":")
_BETWEEN_PAIRS = ("|", "\n", ";", ",")
_BETWEEN_STEPS = ("|", "\n", ARROW, "->", ";", " > ", ", ")
_ASKS_TO_MATCH = re.compile(r"(match|pair|parwch|associe|relie|ordne|empareja|abbina|koppel)", re.IGNORECASE)
_ASKS_TO_ORDER = re.compile(
    r"^(order|sort|arrange|rank)\b"
    r"|\b(in(to)? (\w+ ){0,2}order(?! to)|mewn trefn|l['’]ordre|reihenfolge|ordena)\b",
    re.IGNORECASE,
)
Fields = dict[str, Any]


@dataclass
class Parts:
    """A row's cells, by what they are for. Whatever stops it being a question is raised as `Invalid`."""

    prompt: str
    explanation: str = ""
    kind: str | None = None
    right: list[Cell] = field(default_factory=list)
    also: list[Cell] = field(default_factory=list)
    """Other spellings."""
    wrong: list[Cell] = field(default_factory=list)
    tolerance: Cell = EMPTY
    any_will_do: bool = False
    doubt: Phrase | None = None

    def pick(
        self, options: Sequence[Cell], keys: Sequence[Cell], words: Sequence[Cell], listed: bool
    ) -> None:
        """`listed` says that the options of this table's rows include the right answer."""
        picked: list[int] = []
        for key, is_place in [(key, True) for key in keys] + [(key, False) for key in words]:
            placed, worded = by_place(key, options), by_words(key, options)
            if places := (placed or worded) if is_place else worded:
                picked += places
                if placed and worded and placed != worded and not self.any_will_do:
                    self.doubt = Phrase("cell_doubt.key", key=key.text, option=options[places[0]].text)
            elif is_place or listed:
                raise Invalid("row_skipped.no_such_option", key=key.text)
            else:
                self.right.append(key)
        self.right += [options[place] for place in dict.fromkeys(picked)]
        self.wrong += [option for place, option in enumerate(options) if option and place not in picked]

    def take_as_answers(self, keys: Sequence[Cell]) -> None:
        """For a row with no options, in a table where others have them."""
        for key in keys:
            if self.kind is None and not truth(key.text) and 0 <= max(places_named(key), default=-1) < 4:
                raise Invalid("row_skipped.no_such_option", key=key.text)
            self.right.append(key)

    def question(self) -> Question:
        if not self.prompt:
            raise Invalid("row_skipped.no_prompt")
        if self.kind == "unmarked":
            raise Invalid("row_skipped.unmarked")
        if not self.right:
            raise Invalid("row_skipped.no_answer")
        fields = self._as(self.kind) if self.kind else self._unnamed()
        if set(fields.get("wrong", ())) & set(fields["right"]):
            self.doubt = Phrase("cell_doubt.right_and_wrong")
        try:
            return _QUESTION.validate_python(
                {"prompt": self.prompt, "explanation": self.explanation} | fields
            )
        except ValidationError as error:
            raise _reason(error) from None

    def _as(self, kind: str) -> Fields:
        match kind:
            case "choice" | "multi":
                return self._options(kind)
            case "truefalse":
                if len(self.right) > 1 or not (value := truth(self.right[0].text, short=True)):
                    raise Invalid("row_skipped.not_true_or_false", text=self.right[0].text)
                return {"kind": kind, "right": [value]}
            case "number":
                return self._number()
            case "match":
                pairs = [_pair(cell) for cell in self._listed(_BETWEEN_PAIRS)]
                return {"kind": kind, "right": pairs, "wrong": _texts(self.wrong)}
            case "order":
                if self.wrong:
                    raise Invalid("row_skipped.steps_left_out")
                return {"kind": kind, "right": _texts(self._listed(_BETWEEN_STEPS))}
        spellings = [each for cell in self.right for each in _split(cell, ("|",))]
        return {"kind": "text", "right": _texts(spellings) + self._other_spellings()}

    def _unnamed(self) -> Fields:
        first, alone = self.right[0].text, len(self.right) == 1 and not self.also
        truths = sorted(truth(cell.text) or "" for cell in self.right + self.wrong)
        if self.tolerance and not self.wrong and re.search("[1-9]", self.tolerance.text):
            return self._number()
        # One word and its translation, such as "wahr" and "true", are not a statement and its truth.
        is_word = self.prompt.isalpha() and not self.wrong
        if alone and truths in (["true"], ["false"], ["false", "true"]) and not is_word:
            return self._as("truefalse")
        if listing := self._as_its_prompt_asks():
            return listing
        if self.wrong:
            return self._options("choice" if len(self.right) == 1 or self.any_will_do else "multi")
        value, *margin = _PLUS_OR_MINUS.split(first, maxsplit=1)
        if margin:
            is_number = _NUMBER.fullmatch(_plain(value)) and _MARGIN.fullmatch(_pointed(margin[0]))
        else:
            is_number = None if _KEPT_AS_TYPED.fullmatch(value) else _NUMBER.fullmatch(_pointed(value))
        if alone and is_number:
            return self._number()
        if alone and (";" in first or " / " in first) and len(first) < 60 and not self.right[0].exact:
            self.doubt = Phrase("cell_doubt.one_answer", text=first)
        return self._as("text")

    def _as_its_prompt_asks(self) -> Fields | None:
        if _ASKS_TO_MATCH.match(self.prompt):
            pairs = self._listed(_BETWEEN_PAIRS)
            if len(pairs) > 1 and all(_halves(cell) for cell in pairs):
                return self._as("match")
        if not self.wrong and _ASKS_TO_ORDER.search(self.prompt) and len(self._listed(_BETWEEN_STEPS)) > 2:
            self.doubt = Phrase("cell_doubt.order")
            return self._as("order")
        return None

    def _options(self, kind: str) -> Fields:
        right, wrong = self.right, self.wrong
        if kind == "multi":
            right = self._listed(("|",))
        if len(wrong) == 1:
            wrong = _split(wrong[0], ("|",))
        if len(wrong) == 1 and _marks(wrong[0]) > _marks(right[0]) + 1:
            self.doubt = Phrase("cell_doubt.one_wrong", text=wrong[0].text)
        return {"kind": kind, "right": _texts(right), "wrong": _texts(wrong)}

    def _number(self) -> Fields:
        cell = self.right[0]
        typed, *rest = _PLUS_OR_MINUS.split(cell.text, maxsplit=1)
        margin = rest[0] if rest else _PLUS_OR_MINUS.sub("", self.tolerance.text) or "0"
        value = typed if cell.exact and _NUMBER.fullmatch(typed) else _plain(typed)
        if len(self.right) > 1 or not _NUMBER.fullmatch(value):
            raise Invalid("row_skipped.not_a_number", text=" | ".join(_texts(self.right)))
        if "," in typed and _THOUSANDS.fullmatch(typed.strip()) and not margin.strip().startswith("0,"):
            raise Invalid("row_skipped.thousands", text=typed)
        if "," in margin and _THOUSANDS.fullmatch(margin.strip()):
            raise Invalid("row_skipped.thousands", text=margin)
        if not (found := _MARGIN.fullmatch(_pointed(margin))):
            raise Invalid("row_skipped.not_a_number", text=margin)
        tolerance = Decimal(found[1]) * abs(Decimal(value)) / 100 if found[2] else Decimal(found[1])
        return {"kind": "number", "right": [value], "tolerance": float(tolerance)}

    def _listed(self, separators: Sequence[str]) -> list[Cell]:
        """A list is in a cell each, or all in one."""
        return _split(self.right[0], separators) if len(self.right) == 1 else self.right

    def _other_spellings(self) -> list[str]:
        return [each.text for cell in self.also for each in _split(cell, ("|", "\n", ";", ", "))]


def _split(cell: Cell, separators: Sequence[str]) -> list[Cell]:
    """At the first separator that it has, though not in `|x|` or `P(A|B)`."""
    for separator in () if cell.exact else separators:
        pieces = [piece.strip() for piece in cell.text.removesuffix(";").split(separator)]
        if len(pieces) > 1 and all(piece and piece.count("(") == piece.count(")") for piece in pieces):
            return [Cell(piece, piece) for piece in pieces]
    return [cell]


def _halves(cell: Cell) -> list[str]:
    separator = next((each for each in _BETWEEN_HALVES if cell.source.count(each) == 1), None)
    halves = [read_cell(half).text for half in cell.source.split(separator)] if separator else []
    return halves if all(halves) else []


def _pair(cell: Cell) -> tuple[str, str]:
    if not (halves := _halves(cell)):
        raise Invalid("row_skipped.not_a_pair", text=cell.text)
    return halves[0], halves[1]


def _marks(cell: Cell) -> int:
    """How many of those that could part the items of a list."""
    return sum(map(cell.text.count, (", ", ";", "\n")))


def _pointed(number: str) -> str:
    return number.strip().replace("−", "-").replace(",", ".")


def _plain(number: str) -> str:
    """For what must be a number. Otherwise 1 000 and 1E5 are text."""
    number = " ".join(number.translate(_NARROWED).split())
    grouped = _GROUPED.fullmatch(number)
    if grouped and (grouped["mark"] not in ",." or sum(map(number.count, ",.")) > 1):
        number = number.replace(grouped["mark"], "")
    number = _pointed(number)
    return f"{Decimal(number):f}" if _WITH_EXPONENT.fullmatch(number) else number


def _texts(cells: Sequence[Cell]) -> list[str]:
    return [cell.text for cell in cells]


def _reason(error: ValidationError) -> Invalid:
    first = error.errors()[0]
    limit = first.get("ctx", {}).get("max_length")
    match first["type"]:
        case "string_too_long":
            return Invalid("row_skipped.too_long", limit=limit)
        case "too_long":
            return Invalid("row_skipped.too_many", limit=limit)
        case "too_short":
            return Invalid("row_skipped.no_wrong" if first["loc"][-1] == "wrong" else "row_skipped.too_few")
    return Invalid("row_skipped.unusable")
