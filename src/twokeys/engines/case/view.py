"""What one seat may know: its own hand, and whatever has been put on the table."""

from typing import Any, Literal

from twokeys.engines.case import hints
from twokeys.engines.case.board import Board, DatedEvent, board
from twokeys.engines.case.case import Card, Line, Suspect
from twokeys.engines.case.play import exhausted_places
from twokeys.engines.case.reveal import Reveal, reveal
from twokeys.engines.case.setting import Box, CaseGame, Person, Portrayed, Setting, Victim
from twokeys.engines.case.state import CANDLES, CaseState, Charge, Searched, Shown
from twokeys.engines.case.wording import fill
from twokeys.rules.engine import PlayView
from twokeys.rules.model import Model, Seat
from twokeys.rules.options import Option

STEP = "case"
"""Each action names what it is for, so none goes stale."""


class Figure(Model):
    name: str
    role: str
    portrait: str | None


class LineView(Model):
    id: str
    text: str
    status: Literal["said", "pressed", "lie", "sworn"]


class SuspectView(Figure):
    id: str
    short_name: str
    seat: Seat
    status: Literal["unshakeable", "shakeable", "broken"]
    """Nothing that has been found yet will break one who is `unshakeable`."""
    belonging: str | None
    """For their holder, and for everyone once they are broken."""
    lines: list[LineView]
    """Likewise. Until then, the others see only the line that is pressed."""
    grudges: list[Option]
    """What to pick from for the why."""


class PlaceView(Model):
    id: str
    name: str
    searched: bool


class RoomView(Model):
    id: str
    name: str
    box: Box
    seat: Seat
    places: list[PlaceView]
    """Empty but for its holder."""


class ExhibitView(Model):
    id: str
    title: str
    text: str
    room: str
    place: str | None
    """Where a search found it."""
    used: bool
    """It has broken a lie."""


class Evidence(Model):
    id: str
    title: str
    """An exhibit's, or the name of the suspect who swore it."""
    text: str


class _Showing(Model):
    seat: Seat
    suspect: str
    line: LineView
    evidence: Evidence


class Break(_Showing):
    """A scene, in this order. `crack` is narration, and the rest is speech."""

    type: Literal["break"] = "break"
    crack: str
    story: str
    secret: str
    lead: str
    event: DatedEvent | None
    """That by which the evidence is dated."""


class Miss(_Showing):
    type: Literal["miss"] = "miss"
    remark: str
    """The servant's, on why both can be true."""


class Find(Model):
    type: Literal["search"] = "search"
    seat: Seat
    room: str
    place: str
    """Its name."""
    lead: str | None
    """The suspect whose lead it answered. What was found is for the searcher to tell."""
    remark: str | None
    """The servant's, if it was in vain."""


class Lead(Model):
    suspect: str
    text: str
    sense: str
    """The part of it that describes the place."""


class CaseView(PlayView):
    level: int
    setting: str
    title: str
    plan: str | None
    times: list[str]
    servant: Figure
    victim: Figure
    opening: str
    found: str
    """The room where the body lay."""
    candles: int
    most_candles: int
    suspects: list[SuspectView]
    rooms: list[RoomView]
    exhibits: list[ExhibitView]
    """This seat's: those in the open, and then those that it has found, oldest first."""
    memories: list[str]
    log: list[Break | Miss | Find]
    leads: list[Lead]
    """Those not yet followed."""
    board: Board
    hints: list[str]
    """Those taken on what the table is stuck on now, of three."""
    hints_taken: int
    hint_penalty_seconds: int
    marked: list[str]
    """The lines, exhibits and places of this seat's that a last hint points to."""
    methods: list[Option]
    proposal: Charge | None
    agreed: list[Seat]
    dealt_out: list[Seat]
    reveal: Reveal | None


def case_view(game: CaseGame, state: CaseState, seat: Seat) -> CaseView:
    case, setting = state.case, game.setting(state.case.setting)
    victim = next(each for each in setting.victims if each.id == case.victim)
    cast, breakable = {person.id: person for person in setting.cast}, state.breakable()
    rooms, exhibits = _rooms(setting, state, seat), _exhibits(state, seat)
    held = {each.id for each in exhibits} | {place.id for room in rooms for place in room.places}
    held |= {line.id for suspect in case.suspects if state.holder(suspect) == seat for line in suspect.lines}
    hinted, marked = hints.taken(game, state)
    return CaseView(
        step=STEP,
        level=case.level,
        setting=setting.id,
        title=setting.title,
        plan=setting.plan,
        times=[time.name for time in setting.times],
        servant=Figure(**_figure(setting.servant)),
        victim=Figure(**_figure(victim)),
        opening=case.opening,
        found=case.found,
        candles=state.candles,
        most_candles=CANDLES,
        suspects=[_suspect(state, s, cast[s.id], victim, seat, s.id in breakable) for s in case.suspects],
        rooms=rooms,
        exhibits=exhibits,
        memories=[memory.text for memory in case.memories if state.holder(memory) == seat],
        log=[_entry(setting, state, victim, entry) for entry in state.log],
        leads=[
            Lead(suspect=suspect.id, text=suspect.lead, sense=suspect.sense) for suspect in state.open_leads
        ],
        board=board(state),
        hints=hinted,
        hints_taken=sum(state.rungs.values()),
        hint_penalty_seconds=hints.HINT_MS // 1000,
        marked=[each for each in marked if each in held],
        methods=[Option(id=method.id, label=method.label) for method in case.methods],
        proposal=state.proposal,
        agreed=state.agreed,
        dealt_out=state.dealt_out,
        reveal=reveal(state, state.charge) if state.charge else None,
    )


def _figure(person: Portrayed) -> dict[str, Any]:
    return {"name": person.name, "role": person.role, "portrait": person.portrait}


def _suspect(
    state: CaseState, suspect: Suspect, person: Person, victim: Victim, seat: Seat, breakable: bool
) -> SuspectView:
    broken, holder = suspect.id in state.broken, state.holder(suspect)
    known, pressed = broken or holder == seat, state.pressed.get(suspect.id)

    def line_view(line: Line) -> LineView:
        if broken:
            return LineView(id=line.id, text=line.text, status="lie" if line.id == suspect.lie else "sworn")
        return LineView(id=line.id, text=line.text, status="pressed" if line.id == pressed else "said")

    return SuspectView(
        **_figure(person),
        id=suspect.id,
        short_name=person.forms.get("short", person.name),
        seat=holder,
        status="broken" if broken else "shakeable" if breakable else "unshakeable",
        belonging=suspect.belonging if known else None,
        lines=[line_view(line) for line in suspect.lines if known or line.id == pressed],
        grudges=[
            Option(id=why, label=fill(person.grudges[why], {"victim": victim})) for why in state.case.motives
        ],
    )


def _rooms(setting: Setting, state: CaseState, seat: Seat) -> list[RoomView]:
    exhausted, views = exhausted_places(state), []
    for room in setting.rooms:
        holder, named = state.holder(room.id), {f"{room.id}.{n}": p.name for n, p in enumerate(room.places)}
        places = [
            PlaceView(id=k, name=name, searched=k in exhausted) for k, name in named.items() if holder == seat
        ]
        views.append(RoomView(id=room.id, name=room.name, box=room.box, seat=holder, places=places))
    return views


def _exhibits(state: CaseState, seat: Seat) -> list[ExhibitView]:
    used = [entry.evidence for entry in state.log if entry.type == "shown" and not entry.mismatch]
    order = [None, *(state.case.suspect(person).place for person in state.followed)]
    cards = [card for card, holder in state.evidence().values() if holder == seat and isinstance(card, Card)]
    return [
        ExhibitView(id=c.id, title=c.title, text=c.text, room=c.room, place=c.place, used=c.id in used)
        for c in sorted(cards, key=lambda card: order.index(card.place))
    ]


def _entry(
    setting: Setting, state: CaseState, victim: Victim, entry: Shown | Searched
) -> Break | Miss | Find:
    case, says = state.case, setting.servant.says
    if entry.type == "searched":
        room, _, index = entry.place.rpartition(".")
        place = next(each for each in setting.rooms if each.id == room).places[int(index)]
        remark = None if entry.lead else fill(says["nothing"], {"victim": victim})
        return Find(seat=entry.seat, room=room, place=place.name, lead=entry.lead, remark=remark)
    suspect = case.suspect(entry.suspect)
    titled = {card.id: (card.title, card.text) for card in case.cards}
    names = {person.id: person.name for person in setting.cast}
    titled |= {line.id: (names[each.id], line.text) for each in case.suspects for line in each.lines}
    title, text = titled[entry.evidence]
    line = LineView(id=entry.line, text=titled[entry.line][1], status="said" if entry.mismatch else "lie")
    shown: dict[str, Any] = {"seat": entry.seat, "suspect": suspect.id, "line": line}
    shown["evidence"] = Evidence(id=entry.evidence, title=title, text=text)
    if entry.mismatch:
        return Miss(**shown, remark=fill(says[entry.mismatch], {"victim": victim}))
    event = state.evidence()[entry.evidence][0].claim.event
    shown["event"] = DatedEvent(name=event, time=case.truth.events[event]) if event else None
    return Break(
        **shown, crack=suspect.crack, story=suspect.story.text, secret=suspect.secret, lead=suspect.lead
    )
