"""What a story's players can do."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.rules.model import Action, Id, Text


class SubmitGuess(Action):
    type: Literal["lock:submit"] = "lock:submit"
    lock_id: Id
    value: Text = Field(max_length=200)


class RequestHint(Action):
    type: Literal["hint:request"] = "hint:request"
    lock_id: Id
    tier: int | None = Field(default=None, ge=1, le=3)
    """The hint wanted. One that is already shown costs nothing."""


class PinClue(Action):
    type: Literal["clue:pin"] = "clue:pin"
    clue_id: Id
    pinned: bool | None = None
    """Left out, the star is toggled."""


class ViewChapter(Action):
    type: Literal["chapter:view"] = "chapter:view"
    chapter: int = Field(ge=0)
    """An index into `play.chapters`, shown to the partner."""


class Continue(Action):
    type: Literal["chapter:continue"] = "chapter:continue"


class Propose(Action):
    type: Literal["finale:propose"] = "finale:propose"
    answers: dict[Id, Id]
    """An option's id for each question's id."""


class Agree(Action):
    type: Literal["finale:agree"] = "finale:agree"


class Accuse(Action):
    type: Literal["finale:submit"] = "finale:submit"


StoryAction = Annotated[
    SubmitGuess | RequestHint | PinClue | ViewChapter | Continue | Propose | Agree | Accuse,
    Field(discriminator="type"),
]
