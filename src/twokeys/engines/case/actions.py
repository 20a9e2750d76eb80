"""What a detective can do."""

from typing import Annotated, Literal

from pydantic import Field

from twokeys.engines.case.setting import TIMES
from twokeys.rules.model import Action, Id, RoleSeat


class Press(Action):
    """Free. It puts one of a suspect's lines before the table, in place of any other of theirs."""

    type: Literal["case:press"] = "case:press"
    line: str = Field(max_length=100)
    pressed: bool = True


class Show(Action):
    """Against a pressed line: one of this seat's exhibits, or a sworn line of one of its suspects."""

    type: Literal["case:show"] = "case:show"
    line: str = Field(max_length=100)
    evidence: str = Field(max_length=100)


class Search(Action):
    type: Literal["case:search"] = "case:search"
    place: str = Field(max_length=100)


class AskHint(Action):
    type: Literal["case:hint"] = "case:hint"
    number: int | None = None
    """How many the table will then have had, so that two who ask at once pay once."""


class Pencil(Action):
    """Marks the board with where a suspect was, or with no room rubs that out. A time alone is of death."""

    type: Literal["case:pencil"] = "case:pencil"
    time: int | None = Field(default=None, ge=0, lt=TIMES)
    suspect: Id | None = None
    room: Id | None = None


class Accuse(Action):
    """Agrees to the proposal if it is the same, and otherwise replaces it. It is made once all agree."""

    type: Literal["case:accuse"] = "case:accuse"
    who: Id
    how: Id
    why: Id


class Withdraw(Action):
    type: Literal["case:withdraw"] = "case:withdraw"


class DealOut(Action):
    """Shares out the holdings of a seat that is offline."""

    type: Literal["case:dealOut"] = "case:dealOut"
    seat: RoleSeat


class DealIn(Action):
    """A seat that was dealt out takes its holdings back."""

    type: Literal["case:dealIn"] = "case:dealIn"


CaseAction = Annotated[
    Press | Show | Search | AskHint | Pencil | Accuse | Withdraw | DealOut | DealIn,
    Field(discriminator="type"),
]
