"""The rules of play. `client/src/engines/scene/offline/play.ts` mirrors them, as transcripts check."""

from dataclasses import dataclass

from twokeys.engines.scene import actions
from twokeys.engines.scene.game import RUNGS, Beat, Level, SceneGame
from twokeys.engines.scene.legend import noted
from twokeys.engines.scene.locks import Lock, lit
from twokeys.engines.scene.script import Effects, Facts, choose, holds
from twokeys.engines.scene.state import Notice, Place, SceneState, cleared, facts_of, place_of, unlocked
from twokeys.rules.engine import Reply
from twokeys.rules.events import LockResult
from twokeys.rules.locks import LockRecord
from twokeys.rules.model import Seat
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Invalid, Refusal


@dataclass(frozen=True)
class Visit:
    """A seat's dealings with its own level or room."""

    game: SceneGame
    state: SceneState
    index: int

    @property
    def level(self) -> Level:
        return self.game.places[self.index]

    @property
    def place(self) -> Place:
        return self.state.places[self.index]

    @property
    def facts(self) -> Facts:
        return facts_of(self.game, self.state, self.index)

    @property
    def beat(self) -> Beat | None:
        return self.level.beat_in_hand(self.facts, self.place.panel)

    @property
    def rungs(self) -> int:
        return RUNGS - self.state.hard

    def setting(self, lock: Lock) -> list[int]:
        return self.place.settings.get(lock.id, lock.start(hard=self.state.hard))

    def caption(self, said: str | None = None, notice: Notice | None = None) -> None:
        self.place.said, self.place.notice = said, notice

    def step_back(self) -> None:
        self.place.panel = self.place.closeup = None

    def apply(self, effects: Effects) -> None:
        place = self.place
        place.flags = list(dict.fromkeys([*place.flags, *effects.set, *effects.give]))
        place.items = list(dict.fromkeys([*(i for i in place.items if i not in effects.take), *effects.give]))
        if place.selected not in place.items:
            place.selected = None
        place.scene = effects.go or place.scene
        place.panel, place.closeup = None, effects.show
        self.caption(effects.say)

    def click(self, prop_id: str) -> None:
        place, facts = self.place, self.facts
        present = self.level.scene[place.scene].present(facts)
        prop = next((prop for prop in present if prop.id == prop_id and prop.does), None)
        if prop is None:
            raise Refusal("not_here.scene")
        rule = choose(prop.does, facts, place.selected)
        if rule:
            self.apply(rule)
            place.panel = rule.open
        else:
            self.step_back()
            self.caption(notice="no_use" if place.selected else "nothing")
        if not (rule and rule.only_walks):
            place.selected = None

    def select(self, item_id: str | None) -> None:
        self.place.selected = item_id and self.carried(item_id)
        self.step_back()
        self.caption()

    def inspect(self, item_id: str) -> None:
        item = self.level.item[self.carried(item_id)]
        self.apply(Effects(show=item.show, say=None if item.show else item.text.strip() or None))
        self.place.selected = None

    def carried(self, item_id: str) -> str:
        if item_id not in self.place.items:
            raise Refusal("not_carried.scene")
        return item_id

    def open_panel(self, lock_id: str) -> Lock:
        if self.place.panel != lock_id:
            raise Refusal("unknown_lock.scene")
        return self.level.lock[lock_id]

    def adjust(self, lock_id: str, setting: list[int]) -> Lock:
        lock = self.open_panel(lock_id)
        if lock.type == "lights" or not lock.can_show(setting):
            raise Invalid("bad_setting.scene")
        self.place.settings[lock.id] = setting
        self.caption()
        return lock

    def attempt(self, lock_id: str, setting: list[int], ctx: PlayContext) -> Reply:
        lock = self.adjust(lock_id, setting)
        if lock.is_empty(setting):
            raise Invalid("empty_answer.scene")
        record = self.place.beats[self.level.beat_of[lock.id].id]
        record.admit_guess(ctx)
        if setting == lock.solution:
            return self.unlock(lock, ctx)
        record.miss(noted(lock, setting), ctx, form=str(setting))
        if lock.type == "keypad":
            self.place.settings[lock.id] = []
        self.caption(lock.near_miss(setting), "wrong")
        ctx.tell(LockResult(lock_id=lock.id, correct=False), only=self.game.seat(self.index))
        return Reply(correct=False, message=self.place.said)

    def press(self, lock_id: str, cell: int, ctx: PlayContext) -> Reply:
        lock = self.open_panel(lock_id)
        presses = list(self.setting(lock))
        if lock.type != "lights" or cell >= len(presses):
            raise Invalid("bad_setting.scene")
        presses[cell] ^= 1
        self.place.settings[lock.id] = presses
        return Reply() if any(lit(presses, lock.width(hard=self.state.hard))) else self.unlock(lock, ctx)

    def unlock(self, lock: Lock, ctx: PlayContext) -> Reply:
        self.place.flags.append(lock.id)
        self.apply(lock.then)
        ctx.tell(LockResult(lock_id=lock.id, correct=True), only=self.game.seat(self.index))
        return Reply(correct=True)

    def ask(self, beat: Beat | None, tier: int | None = None) -> None:
        """A new beat starts at the first rung. Asking again climbs, and stops at the last."""
        place = self.place
        shown = place.rung if beat and place.asked == beat.id else 0
        place.asked = beat.id if beat else None
        place.rung = max(shown, min(shown + 1, tier or RUNGS, self.rungs))
        place.card = True
        if beat:
            place.beats[beat.id].hints = max(place.beats[beat.id].hints, place.rung)

    def keep_records(self, ctx: PlayContext) -> None:
        facts = self.facts
        for beat in self.level.beats:
            record, done = self.place.beats[beat.id], beat.flags <= facts
            if record.reached_at is None and (done or holds(beat.need, facts)):
                record.reached_at = ctx.elapsed
            if done and not record.solved:
                record.open(ctx)


def start(game: SceneGame, ctx: PlayContext, *, hard: bool) -> SceneState:
    places = [
        Place(
            scene=level.scenes[0].id,
            said=level.intro or None,
            beats={beat.id: LockRecord() for beat in level.beats},
        )
        for level in game.places
    ]
    state = SceneState(hard=hard, places=places, level=0 if len(game.levels) == 1 else None)
    for visit in visits(game, state):
        visit.keep_records(ctx)
    return state


def visits(game: SceneGame, state: SceneState) -> list[Visit]:
    return [Visit(game, state, index) for index in range(len(game.places)) if unlocked(game, state, index)]


def act(
    game: SceneGame, state: SceneState, seat: Seat, action: actions.SceneAction, ctx: PlayContext
) -> Reply:
    if isinstance(action, actions.Enter):
        _enter(game, state, action.level_id)
        return Reply()
    index = place_of(game, state, seat)
    if index is None or (not game.rooms and cleared(game, state, index)):
        raise Refusal("no_level.scene")
    before = [(visit, visit.beat) for visit in visits(game, state)]
    reply = _carry_out(Visit(game, state, index), action, ctx)
    for visit, beat in before:
        if visit.beat is not beat:
            visit.place.card = False
    for visit in visits(game, state):
        visit.keep_records(ctx)
    return reply or Reply()


def _enter(game: SceneGame, state: SceneState, level_id: str | None) -> None:
    offered = {level.id: i for i, level in enumerate(game.levels) if unlocked(game, state, i)}
    if game.rooms or (level_id is not None and level_id not in offered):
        raise Refusal("level_locked.scene")
    state.level = None if level_id is None else offered[level_id]


def _carry_out(visit: Visit, action: actions.SceneAction, ctx: PlayContext) -> Reply | None:
    match action:
        case actions.Click():
            visit.click(action.prop_id)
        case actions.Select():
            visit.select(action.item_id)
        case actions.Inspect():
            visit.inspect(action.item_id)
        case actions.Close():
            visit.step_back()
            if visit.place.notice == "wrong":
                visit.caption()
        case actions.Adjust():
            visit.adjust(action.lock_id, action.setting)
        case actions.Try():
            return visit.attempt(action.lock_id, action.setting, ctx)
        case actions.Press():
            return visit.press(action.lock_id, action.cell, ctx)
        case actions.AskHint():
            visit.ask(visit.beat, action.tier)
        case _:
            visit.place.card = False
    return None
