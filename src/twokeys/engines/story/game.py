"""A story as its author writes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import Field

from twokeys.rules.answers import Kind, answer_forms, first_opened, readings
from twokeys.rules.art import Picture
from twokeys.rules.game import GameCard
from twokeys.rules.model import Id, Model, Seat, Text
from twokeys.rules.options import Options, named_option
from twokeys.rules.pairs import PairHeader
from twokeys.rules.proofs.model import AccusationProof, Proof

ClueType = Literal[
    "note", "letter", "document", "report", "log", "table", "photo", "map", "transcript", "signal", "diagram"
]
InputType = Literal["code", "text", "number", "choice"]
ACCUSATION_ID = "accusation"


class Clue(Model):
    id: Id
    title: Text
    type: ClueType
    body: str = ""
    """Markdown, with tables and code fences."""
    signal: str | None = None
    """For a `signal` clue: `.` is a short flash, `-` a long one, and `/` the gap between letters."""
    picture: Picture | None = None


class Clues(Model):
    a: list[Clue] = Field(default=[], validation_alias="A", serialization_alias="A")
    b: list[Clue] = Field(default=[], validation_alias="B", serialization_alias="B")
    shared: list[Clue] = []

    def private(self, seat: Seat) -> list[Clue]:
        return self.a if seat == "A" else self.b


class Lock(Model):
    id: Id
    prompt: Text
    input_type: InputType
    format: str = ""
    """Shown under the box, such as "4 digits"."""
    options: Options = []
    """For a `choice` lock."""
    answers: list[str]
    """Any one opens the lock. The first is the one shown in the solutions."""
    hints: list[Text]
    """Three: where to look, the method, and nearly the answer."""
    near_misses: dict[str, Text] = {}
    """Replies to likely wrong guesses."""
    success_text: str = ""
    key_name: Text | None = None
    explanation: str | None = None
    """The worked solution, shown when the game is over."""
    proof: Proof | None = None

    @property
    def kind(self) -> Kind:
        return "text" if self.input_type == "choice" else self.input_type

    def forms(self, text: str) -> list[str]:
        """The forms in which an answer is compared. None for one that can match nothing."""
        if self.input_type != "choice":
            return answer_forms(text, self.kind)
        option = named_option(self.options, text)
        return [option.id] if option else []

    def accepts(self, guess: str) -> bool:
        return self._named(guess, self.answers) is not None

    def near_miss(self, guess: str) -> str | None:
        miss = self._named(guess, self.near_misses)
        return None if miss is None else self.near_misses[miss]

    def canonical(self, guess: str) -> str:
        """One form for the many ways to type a guess. Empty for one that can match nothing."""
        if self.input_type == "choice":
            return "".join(self.forms(guess))
        return min(
            readings(self.answers[0] if self.accepts(guess) else guess, self.kind), key=len, default=""
        )

    def _named(self, guess: str, listed: Iterable[str]) -> str | None:
        if self.input_type != "choice":
            return first_opened(guess, listed, self.kind)
        picked = self.forms(guess)
        return next((each for each in listed if picked and self.forms(each) == picked), None)

    def shown(self, guess: str) -> str:
        """A guess as a player would read it: for a choice, the label."""
        option = named_option(self.options, guess) if self.input_type == "choice" else None
        return option.label if option else guess.strip()


class Chapter(Model):
    id: Id
    title: Text
    narrative: str
    clues: Clues
    lock: Lock


class Suspect(Model):
    id: Id
    name: Text
    role: str = ""
    description: str = ""


class Question(Model):
    id: Id
    label: Text
    options: Options
    answer: Id
    """The id of the right option."""


class _Finale(Model):
    title: Text | None = None
    narrative: str = ""
    prompt: Text
    clues: Clues = Clues()
    success_ending: Text


class Accusation(_Finale):
    type: Literal["accusation"]
    questions: list[Question] = Field(min_length=1)
    """The first asks for the culprit."""
    max_attempts: int = Field(ge=1, le=100)
    fail_ending: Text
    reveal: Text
    hints: list[Text] = []
    explanation: str | None = None
    proof: AccusationProof | None = None


class Escape(_Finale):
    type: Literal["escape"]
    lock: Lock
    fail_ending: Text | None = None
    """Shown when the time limit runs out."""


class Rules(Model):
    hint_penalty_seconds: float = Field(default=120, ge=0, le=3600)
    time_limit_minutes: float | None = Field(default=None, gt=0, le=1440)
    """A limit on time played plus penalties."""
    time_limit_label: Text | None = None
    """What the countdown is called. One that mentions water is drawn as water rising."""


@dataclass(frozen=True, eq=False)
class Stage:
    """A chapter or the finale. Only an accusation has no lock."""

    id: str
    title: str | None
    narrative: str
    clues: Clues
    lock: Lock | None
    hints: list[str]

    @property
    def lock_id(self) -> str:
        return self.lock.id if self.lock else ACCUSATION_ID

    @property
    def heading(self) -> str:
        return self.title or "Finale"


class Story(PairHeader):
    """Chapters of split clues, each with a lock, and then an escape or an accusation."""

    engine: Literal["story"]
    rules: Rules = Rules()
    suspects: list[Suspect] = []
    chapters: list[Chapter] = Field(min_length=1)
    finale: Accusation | Escape = Field(discriminator="type")

    @cached_property
    def stages(self) -> list[Stage]:
        end = self.finale
        lock, hints = (end.lock, end.lock.hints) if isinstance(end, Escape) else (None, end.hints)
        return [
            *(Stage(c.id, c.title, c.narrative, c.clues, c.lock, c.lock.hints) for c in self.chapters),
            Stage("finale", end.title, end.narrative, end.clues, lock, hints),
        ]

    def card(self) -> GameCard:
        return super().card().model_copy(update={"time_limit_minutes": self.rules.time_limit_minutes})
