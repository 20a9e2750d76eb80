"""What every seat is shown once the charge is brought: the evening as it was, and all that each seat held."""

from twokeys.engines.case.play import time_of, true_charge
from twokeys.engines.case.setting import Ending
from twokeys.engines.case.state import CaseState, Charge
from twokeys.rules.model import Model, Seat


class Cited(Model):
    seat: Seat
    title: str | None
    """An exhibit's."""
    suspect: str | None
    """A line's speaker."""
    text: str
    time: int | None
    """The time that it bears on."""
    false: bool
    proof: bool
    """It is one of those that settle the accusation."""
    missed: bool = False
    """No search turned it up."""


class Reveal(Model):
    charge: Charge
    truth: Charge
    ending: Ending
    time: int
    scene: str
    where: dict[str, list[str]]
    """Each suspect's room at each time."""
    victim_where: list[str]
    events: list[list[str]]
    """At each time."""
    cited: list[Cited]
    explanation: str
    deed: str
    confession: str


def reveal(state: CaseState, charge: Charge) -> Reveal:
    case, truth, found = state.case, state.case.truth, state.evidence()
    cited = [
        Cited(
            seat=suspect.seat, title=None, suspect=suspect.id, text=line.text, time=line.claim.time,
            false=line.id == suspect.lie, proof=False,
        )
        for suspect in case.suspects
        for line in suspect.lines
    ]  # fmt: skip
    cited += [
        Cited(
            seat=case.rooms[card.room], title=card.title, suspect=None, text=card.text,
            time=time_of(case, card.claim), false=False, proof=card.id in truth.proof,
            missed=card.id not in found,
        )
        for card in case.cards
    ]  # fmt: skip
    return Reveal(
        charge=charge,
        truth=true_charge(case),
        events=[
            [name for name, at in truth.events.items() if at == n] for n in range(len(truth.victim_where))
        ],
        cited=cited,
        **truth.model_dump(
            include={"ending", "time", "scene", "where", "victim_where", "explanation", "deed", "confession"}
        ),
    )
