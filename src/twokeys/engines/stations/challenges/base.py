"""What every type of station has, and what a type may change."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, ConfigDict, Field

from twokeys.engines.stations.hashing import Step, answer_hash, normalised
from twokeys.engines.stations.solution import PlainSolution
from twokeys.engines.stations.values import Lines, Value, as_text
from twokeys.rules.art import Crop
from twokeys.rules.capabilities import CodeRunner
from twokeys.rules.findings import BadValue, FieldPath, Problem
from twokeys.rules.model import Id, Model, State, Text
from twokeys.rules.phrases import Phrase, did_you_mean
from twokeys.rules.refusal import Invalid

MAX_TYPED_LENGTH = 500
MAX_CANDIDATES = 5000
"""The most answers that a check will hash, to see whether any of them opens a station."""


def _sha256(text: str) -> str:
    text = text.strip().lower()
    if len(text) != 64 or text.strip("0123456789abcdef"):  # Never quoted: it may be the answer itself.
        raise BadValue("not_a_hash")
    return text


Hash = Annotated[str, AfterValidator(_sha256)]
Percent = Annotated[float, Field(ge=0, le=100)]
MaxLength = Annotated[int, Field(ge=1, le=MAX_TYPED_LENGTH)]


class Authored(Model):
    """Part of a level file. A number is as good as its digits where text is wanted."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class Screen(Authored):
    text: str | None = None
    image: Text | None = None
    """A path from the level's folder, or an https address."""


@dataclass(frozen=True)
class Setting:
    """What a challenge is drawn from, beside its own config."""

    url: Callable[[str | None], str | None]
    """Where the client finds a picture. None if it is missing."""
    deal: list[int]
    """What `Station.deal` gave this team."""


class Station(Authored):
    hash_field: ClassVar[tuple[str, ...] | None] = ("answerHash",)
    """Where a file keeps this type's hash. None for a type that has no hash."""
    runs_code: ClassVar[bool] = False
    """Whether players write code for it, so that their browsers should fetch what runs it early."""
    feedback_model: ClassVar[type[State] | None] = None
    """Fields, with defaults, that this type adds to a station's record and view, about the latest guess."""

    type: str
    title: str = ""
    prompt: Lines = ""
    """Markdown."""
    hints: list[Text] = Field(default=[], max_length=20)
    """Shown one at a time."""
    normalise: list[Step] | None = None
    """What is done to an answer before it is hashed, in order. With no list, it is trimmed."""
    answer_hash: Hash | None = None
    """sha256(salt + normalised answer). `twokeys hash-station` works it out."""
    other_hashes: list[Hash] = []
    """Other answers that are accepted."""
    reward: str | None = None
    """Shown once the station is solved, such as a digit of the door code."""
    screen: Screen | None = None
    """What the monitor shows in place of the title."""
    locked_by: list[Id] = []
    """The stations to solve first."""

    # Play

    @abstractmethod
    def challenge(self, setting: Setting) -> Any:
        """What the players are sent once the station is unlocked."""

    def deal(self, salt: str, rng: Random) -> list[int]:
        """Whatever differs from team to team."""
        return []

    def hashed_form(self, value: Value) -> str:
        """The exact text that is normalised and hashed. Raises Invalid for what cannot be an answer."""
        return as_text(value)

    def accepts(self, value: Value, salt: str) -> bool:
        return self.opens(self.hashed_form(value), salt)

    def compared(self, value: Value, salt: str) -> str:
        """The same for two wrong values that are one guess. Raises Invalid for what is no guess at all."""
        return normalised(self.hashed_form(value), self.normalise)

    @property
    def expected_hash(self) -> str | None:
        return self.answer_hash

    def opens(self, form: str, salt: str) -> bool:
        return answer_hash(salt, form, self.normalise) in (self.expected_hash, *self.other_hashes)

    def kept_answer(self, value: Value, code: str | None) -> list[str] | None:
        """A right answer as its panel shows it to the whole team afterwards. None if it cannot be shown."""
        if self.runs_code:
            return None if code is None else [code]
        return [self.hashed_form(value)]

    def note_feedback(self, kept: Any, value: Value) -> str | None:
        """Sets the `feedback_model`'s fields after a guess. Returns what to tell the player who made it."""
        return None

    def feedback(self, kept: Any, *, translated: bool, solved: bool) -> dict[str, Any]:
        """Those fields, for the view. With `translated`, the guess was made in another language."""
        return {}

    def possible_translations(self, value: Value) -> Iterable[Sequence[str]]:
        """What a right answer to this station in another language might be in this one."""
        return ()

    # For a reader

    @property
    def text_to_read(self) -> str:
        """Markdown that follows the prompt in a walkthrough."""
        return ""

    def noted(self, value: Value) -> str:
        """A guess as a room keeps it, which is only the start of a long one."""
        return self.hashed_form(value)

    def describe(self, noted: str, language: str) -> str:
        """A noted guess, or a hashed form, as the player saw it."""
        return noted

    def in_words(self, value: Value, language: str) -> str:
        return self.describe(self.noted(value), language)

    def crops(self, url: Callable[[str | None], str | None], language: str) -> dict[str, Crop]:
        """For each answer that is a part of a picture, by its words."""
        return {}

    def key_notes(self, solution: PlainSolution | None, language: str) -> list[str]:
        """Markdown for the answer key and the solutions: what the prompt leaves to the challenge to show."""
        return []

    # Authors' tools. Paths start at the station.

    def hash_forms(self, accepted: Sequence[Value], salt: str) -> list[str]:
        """Its `formHashes`, once its other hashes are set. Raises BadValue."""
        return []

    def solution_warnings(self, solution: PlainSolution) -> Iterator[Problem]:
        """These paths start at the solution."""
        yield from ()

    def pictures(self) -> Iterator[tuple[FieldPath, str]]:
        if self.screen and self.screen.image:
            yield ("screen", "image"), self.screen.image

    def problems(self, salt: str) -> Iterator[Problem]:
        yield from ()

    def deduce(self, salt: str) -> Value | None:
        """An answer that follows from the config alone."""
        return None

    def run(self, code: str, runner: CodeRunner) -> Value:
        """What a player's browser would hand in for this code."""
        raise Invalid("run_failed.no_code", type=self.type)

    def from_command_line(self, answer: str | None, salt: str) -> Value | None:
        """What `twokeys hash-station` is to hash, given what was typed, if anything. Raises BadValue."""
        return self.deduce(salt) if answer is None else answer

    @classmethod
    def derived_config(cls, config: dict[str, Any], solution: PlainSolution, salt: str) -> dict[str, Any]:
        """The fields of `config` that are made from the solution. Raises BadValue."""
        return {}

    def unwinnable(self, salt: str, candidates: Iterable[str], problem: Problem) -> Iterator[Problem]:
        """The problem, at the hash, if none of the answers that a player can give opens the station."""
        for count, form in enumerate(candidates):
            if count >= MAX_CANDIDATES or self.opens(form, salt):
                return
        if self.expected_hash:
            yield problem.at(("answerHash",))


class AnswerBox(Authored):
    placeholder: str = ""
    max_length: MaxLength = 200


def repeats(path: FieldPath, items: list[str]) -> Iterator[Problem]:
    for index, item in enumerate(items):
        if item in items[:index]:
            yield Problem((*path, index), "listed_twice.station", item=item)


def no_such(path: FieldPath, key: str, name: str, known: Collection[str]) -> Problem:
    """A name that refers to nothing. The words for `KEY:fix` are used only when there are no known names."""
    choices = Phrase("known_names.station", names=list(known)) if known else None
    return Problem(path, key, fix=did_you_mean(name, known) or choices, name=name)
