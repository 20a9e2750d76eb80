"""Checking a setting: each sentence has the slots that its claim needs, and it yields fair cases."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import get_args

from twokeys.engines.case.dealing.dealer import deal_case
from twokeys.engines.case.setting import (
    CaseGame,
    Ending,
    Exhibit,
    Named,
    PatternKind,
    Remark,
    Setting,
    SpeechKind,
)  # fmt: skip
from twokeys.engines.case.wording import SLOT
from twokeys.rules.checks import check_header, repeated_ids
from twokeys.rules.dealing import LEVELS
from twokeys.rules.findings import FieldPath, LockProof, Problem, Proofs
from twokeys.rules.phrases import did_you_mean
from twokeys.rules.refusal import Refusal

DEALS_TRIED = 2
"""For each size of table and each level."""
_SPEECH = {
    "at": "room time", "alone": "room time", "with": "other time", "noticed": "room time state",
    "heard": "other room time", "never": "room", "apart": "other", "crack": "", "recall": "sense",
}  # fmt: skip
_EXHIBITS = {
    "seen": "who room event", "only": "who room event", "pair": "who other room event", "empty": "room event",
    "state": "room state event", "alive": "event", "dead": "event", "scene": "room", "watch": "time",
    "lent": "suspect belonging event", "taken": "weapon room event",
}  # fmt: skip
_NEVER_HIDDEN = ("alive", "watch")
_REMARKS = {"whom": "suspect", "pairing": "suspect seat", "leadSeat": "suspect seat", "leadRoom": "room"}
_REVEALED = "culprit rival time watch scene found room"


def check_game(game: CaseGame) -> list[Problem]:
    problems = check_header(game)
    problems += repeated_ids("setting", ((("settings", n, "id"), s.id) for n, s in enumerate(game.settings)))
    for number, setting in enumerate(game.settings):
        found = [*_names(setting), *_gaps(setting), *_Sentences(setting).problems()]
        problems += [problem.at(("settings", number, *problem.path)) for problem in found]
    return problems


def prove_game(game: CaseGame) -> Proofs:
    proofs, sizes = Proofs(), range(max(2, game.players.min), len(game.roles) + 1)
    for index, setting in enumerate(game.settings):
        path, tried = ("settings", index), list(product(range(DEALS_TRIED), sizes, LEVELS))
        try:
            for number, size, level in tried:
                deal_case(setting, number, size, level)
        except Refusal as refusal:
            proofs.problems.append(
                Problem(path, "unfair_setting", seats=size, level=level, cause=refusal.phrase)
            )
            proofs.locks.append(LockProof(setting.id, path, "failed"))
        else:
            proofs.locks.append(
                LockProof(setting.id, path, "proved", [f"{len(tried)} fair cases were dealt."])
            )
    return proofs


def _names(setting: Setting) -> Iterator[Problem]:
    """Players tell things apart by their names, so two alike would make a fair case unfair."""
    methods = [
        (("causes", c, "methods", m), x)
        for c, cause in enumerate(setting.causes)
        for m, x in enumerate(cause.methods)
    ]
    places = [
        (("rooms", r, "places", p), x)
        for r, room in enumerate(setting.rooms)
        for p, x in enumerate(room.places)
    ]
    groups: list[list[tuple[FieldPath, str]]] = [
        [((field, n, key), getattr(each, key)) for n, each in enumerate(getattr(setting, field))]
        for field, keys in {
            "cast": "id name", "victims": "id", "rooms": "id name", "times": "name", "events": "name",
            "belongings": "name someone", "causes": "id",
        }.items()
        for key in keys.split()
    ]  # fmt: skip
    groups += [[((*path, key), getattr(method, key)) for path, method in methods] for key in ("id", "label")]
    groups += [
        [((*path, "senses", n), sense) for path, place in places for n, sense in enumerate(place.senses)]
    ]
    groups += [
        [(("rooms", r, "states", n), s) for n, s in enumerate(room.states)]
        for r, room in enumerate(setting.rooms)
    ]
    for group in groups:
        seen = set()
        for path, text in group:
            if text.casefold() in seen:
                yield Problem(path, "alike.case", text=text)
            seen.add(text.casefold())
    for (_, one), (number, other) in combinations(enumerate(setting.rooms), 2):
        a, b = one.box, other.box
        if (
            max(a.x, b.x) < min(a.x + a.w, b.x + b.w) - 0.01
            and max(a.y, b.y) < min(a.y + a.h, b.y + b.h) - 0.01
        ):
            yield Problem(("rooms", number, "box"), "boxes_overlap", one=one.name, other=other.name)


def _gaps(setting: Setting) -> Iterator[Problem]:
    tables: list[tuple[FieldPath, Sequence[str], Sequence[str]]] = [
        (("exhibits",), get_args(PatternKind), list(setting.exhibits)),
        (("endings",), get_args(Ending), list(setting.endings)),
        (("servant", "says"), get_args(Remark), list(setting.servant.says)),
    ]
    for n, person in enumerate(setting.cast):
        tables.append((("cast", n, "says"), get_args(SpeechKind), [*person.says, *setting.voice]))
        tables.append((("cast", n, "grudges"), list(setting.motives), list(person.grudges)))
    for path, needed, given in tables:
        if missing := [kind for kind in needed if kind not in given]:
            yield Problem(path, "missing_kinds", kinds=missing)


class _Sentences:
    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._fillers: Mapping[str, Sequence[Named]] = {
            **dict.fromkeys(("suspect", "other", "culprit", "rival"), setting.cast),
            **dict.fromkeys(("room", "scene", "found"), setting.rooms),
            **dict.fromkeys(("time", "watch"), setting.times),
            **dict.fromkeys(("event", "earlier"), setting.events),
            "victim": setting.victims,
            "belonging": setting.belongings,
        }

    def problems(self) -> Iterator[Problem]:
        setting = self._setting
        voices = [(("cast", n, "says"), person.says) for n, person in enumerate(setting.cast)]
        for path, voice in [(("voice",), setting.voice), *voices]:
            for kind, patterns in voice.items():
                yield from self._each((*path, kind), patterns, _SPEECH[kind], "suspect victim")
        for n, person in enumerate(setting.cast):
            yield from self._each(("cast", n, "secrets"), person.secrets)
            yield from self._each(("cast", n, "confessions"), person.confessions)
            for why, grudge in person.grudges.items():
                yield from self._one(("cast", n, "grudges", why), grudge)
        for n, victim in enumerate(setting.victims):
            yield from self._each(("victims", n, "openings"), victim.openings, "victim room")
        for r, room in enumerate(setting.rooms):
            for p, place in enumerate(room.places):
                yield from self._each(("rooms", r, "places", p, "senses"), place.senses)
        for remark, text in setting.servant.says.items():
            optional = (
                "victim suspect seat" if remark.startswith(("compare", "lead", "pairing")) else "victim"
            )
            yield from self._one(("servant", "says", remark), text, _REMARKS.get(remark, ""), optional)
        for ending, words in setting.endings.items():
            optional = f"victim {_REVEALED}" + " belonging" * (ending == "coat")
            yield from self._one(("endings", ending, "hint"), words.hint)
            yield from self._each(("endings", ending, "reveals"), words.reveals, "culprit", optional)
        yield from self._one(("memory",), setting.memory, "event time", "")
        yield from self._one(("memoryAfter",), setting.memory_after, "event earlier", "")
        yield from self._one(("won",), setting.won)
        yield from self._one(("lost",), setting.lost)
        yield from self._all_exhibits()

    def _all_exhibits(self) -> Iterator[Problem]:
        setting = self._setting
        for kind, exhibits in setting.exhibits.items():
            yield from self._exhibits(
                ("exhibits", kind), exhibits, _EXHIBITS.get(kind, ""), kind not in _NEVER_HIDDEN
            )
        for why, exhibits in setting.motives.items():
            yield from self._exhibits(("motives", why), exhibits, "", True)
        for c, cause in enumerate(setting.causes):
            yield from self._exhibits(("causes", c, "findings"), cause.findings, "", False)
            for m, method in enumerate(cause.methods):
                yield from self._exhibits(("causes", c, "methods", m, "unused"), method.unused, "", True)
                yield from self._one(
                    ("causes", c, "methods", m, "deed"), method.deed, "", f"victim {_REVEALED}"
                )

    def _exhibits(
        self, path: FieldPath, exhibits: list[Exhibit], needed: str, hidden: bool
    ) -> Iterator[Problem]:
        if hidden and not any(exhibit.hidden for exhibit in exhibits):
            yield Problem(path, "none_hidden")
        for n, exhibit in enumerate(exhibits):
            yield from self._one((*path, n, "title"), exhibit.title)
            yield from self._one((*path, n, "text"), exhibit.text, needed, plain=("other",))

    def _each(
        self, path: FieldPath, texts: list[str], needed: str = "", optional: str = "victim"
    ) -> Iterator[Problem]:
        for n, text in enumerate(texts):
            yield from self._one((*path, n), text, needed, optional)

    def _one(
        self,
        path: FieldPath,
        text: str,
        needed: str = "",
        optional: str = "victim",
        plain: Sequence[str] = (),
    ) -> Iterator[Problem]:
        """`plain` slots have no forms here."""
        slots = [(name.lower(), form) for name, form in SLOT.findall(text)]
        allowed = list(dict.fromkeys([*needed.split(), *optional.split()]))
        for name in needed.split():
            if all(name != slot for slot, _ in slots):
                yield Problem(path, "slot_missing", slot=name)
        if "{" in (rest := SLOT.sub("", text)) or "}" in rest:
            yield Problem(path, "stray_brace")
        for name, form in slots:
            fillers = [] if name in plain else self._fillers.get(name, [])
            if name not in allowed:
                yield Problem(path, "unknown_slot", fix=did_you_mean(name, allowed), slot=name, slots=allowed)
            elif form and not fillers:
                yield Problem(path, "slot_has_no_forms", slot=name)
            elif form and (lacking := [each.name for each in fillers if form not in each.forms]):
                yield Problem(path, "form_missing", form=form, names=lacking[:5])
