"""The servant's hints. None names the murderer or quotes a card: the last marks it on its holder's screen."""

from twokeys.engines.case.actions import AskHint
from twokeys.engines.case.case import Line
from twokeys.engines.case.setting import CaseGame, Remark
from twokeys.engines.case.state import CaseState
from twokeys.engines.case.wording import Filling, fill
from twokeys.rules.clock import MINUTE
from twokeys.rules.play_context import PlayContext

RUNGS = 3
HINT_MS = MINUTE
ACCUSATION = "accusation"
_COMPARE: dict[str, Remark] = {"state": "compareState", "empty": "compareRoom", "only": "compareRoom"}


def topic(state: CaseState) -> str:
    """What the table is stuck on. A ladder that has been begun is kept to, and leads come before lies."""
    open_now = [f"lead {suspect.id}" for suspect in state.open_leads] + [
        f"lie {p}" for p in state.breakable()
    ]
    if not (open_now and state.candles):
        return ACCUSATION
    return next((each for each in open_now if each in state.rungs), open_now[0])


def buy(state: CaseState, action: AskHint, ctx: PlayContext) -> None:
    if action.number in (None, sum(state.rungs.values()) + 1) and take(state):
        ctx.charge_for_hint(HINT_MS)


def take(state: CaseState) -> bool:
    about = topic(state)
    if state.rungs.get(about, 0) >= RUNGS:
        return False
    state.rungs[about] = state.rungs.get(about, 0) + 1
    state.lock.hints += 1
    return True


def taken(game: CaseGame, state: CaseState) -> tuple[list[str], list[str]]:
    """The words of those about the present topic, and the ids of what they mark."""
    about = topic(state) if state.rungs else ACCUSATION
    if not (rungs := state.rungs.get(about, 0)):
        return [], []
    case, (kind, _, person) = state.case, about.partition(" ")
    setting = game.setting(case.setting)
    says = setting.servant.says
    filling = {"victim": next(victim for victim in setting.victims if victim.id == case.victim)}
    if about == ACCUSATION:
        ladder, marked = (
            [says["when"], setting.endings[case.truth.ending].hint, says["proof"]],
            case.truth.proof,
        )
        return [fill(hint, filling) for hint in ladder[:rungs]], marked * (rungs == RUNGS)
    suspect = case.suspect(person)
    room = next(room for room in setting.rooms if room.id == suspect.place.rpartition(".")[0])
    if kind == "lead":
        ladder = [says["leadSeat"], says["leadRoom"], says["leadPlace"]]
        seat, marked = state.holder(room.id), [suspect.place]
    else:
        evidence, seat = state.evidence()[state.breakable()[person]]
        compare = "compareSworn" if isinstance(evidence, Line) else _COMPARE.get(evidence.claim.kind)
        ladder = [says["whom"], says[compare or "comparePerson"], says["pairing"]]
        marked = [suspect.lie, evidence.id]
    named = next(each for each in setting.cast if each.id == person)
    words: Filling = {**filling, "suspect": named, "room": room, "seat": game.roles[seat].name}
    return [fill(hint, words) for hint in ladder[:rungs]], marked * (rungs == RUNGS)
