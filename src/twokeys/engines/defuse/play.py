"""The rules of a level: arm it, work its modules, and defuse it or set it off."""

from twokeys.engines.defuse.actions import Handle
from twokeys.engines.defuse.casing import deal_casing
from twokeys.engines.defuse.fuse import Fuse
from twokeys.engines.defuse.game import Defuse
from twokeys.engines.defuse.modules.base import DeviceContext
from twokeys.engines.defuse.state import TECHNICIAN, Bay, DefuseState, Device, LevelRecord, Status
from twokeys.rules.clock import SECOND
from twokeys.rules.engine import Reply
from twokeys.rules.events import LockResult
from twokeys.rules.model import Seat
from twokeys.rules.pairs import PAIR
from twokeys.rules.play_context import PlayContext
from twokeys.rules.refusal import Forbidden, Invalid, Refusal


def deal(game: Defuse, index: int, ctx: PlayContext) -> Device:
    level = game.levels[index]
    while True:  # `check` has tried the rules on hundreds of devices, so this all but never repeats.
        context = DeviceContext(deal_casing(game.indicators, ctx.rng), ctx.rng)
        parts = [game.pages[kind].deal(context) for kind in level.modules]
        if all(game.pages[part.kind].solvable(part, context) for part in parts):
            break
    bays = []
    for place, part in enumerate(parts):
        twins = level.modules[:place].count(part.kind)
        bays.append(Bay(id=f"{part.kind}-{twins + 1}" if twins else part.kind, part=part))
    fuse = None if ctx.relaxed else Fuse(left_ms=level.seconds * SECOND, since=ctx.elapsed)
    return Device(level=index, casing=context.casing, bays=bays, fuse=fuse)


def context_of(device: Device, ctx: PlayContext) -> DeviceContext:
    return DeviceContext(device.casing, ctx.rng, device.strikes, ctx.now)


def arm(game: Defuse, state: DefuseState, seat: Seat, ready: bool, ctx: PlayContext) -> None:
    if state.live:
        raise Refusal("already_armed.defuse")
    state.ready = [each for each in PAIR if (ready if each == seat else each in state.ready)]
    if len(state.ready) == len(PAIR):
        state.ready = []
        state.device = deal(game, state.level, ctx)
        state.levels[-1].devices += 1


def handle(game: Defuse, state: DefuseState, seat: Seat, action: Handle, ctx: PlayContext) -> Reply:
    if seat != TECHNICIAN:
        raise Forbidden("hands_off", role=game.roles.a.name)
    device = state.live
    if device is None:
        raise Refusal("not_armed.defuse")
    bay = next((bay for bay in device.bays if bay.id == action.module_id), None)
    if bay is None:
        raise Invalid("unknown_module.defuse")
    if bay.solved:
        raise Refusal("already_solved.defuse")
    page = game.pages[bay.part.kind]
    if not isinstance(action.action, page.moves):
        raise Invalid("wrong_module.defuse")

    effect = page.act(bay.part, action.action, context_of(device, ctx))
    if effect == "strike":
        _strike(game, state, device, page.title, ctx)
    elif effect == "solved":
        bay.solved = True
        if all(each.solved for each in device.bays):
            clear(game, state, ctx)
    return Reply(correct=None if effect == "moved" else effect == "solved")


def _strike(game: Defuse, state: DefuseState, device: Device, where: str, ctx: PlayContext) -> None:
    device.strikes += 1
    state.levels[-1].miss(where, ctx)
    if device.strikes >= game.levels[device.level].strikes:
        stop(game, state, "struck-out", ctx)
    elif device.fuse:
        device.fuse = device.fuse.sped_up(ctx.elapsed)


def stop(game: Defuse, state: DefuseState, status: Status, ctx: PlayContext) -> None:
    if device := state.live:
        device.status = status
        device.fuse = device.fuse and device.fuse.stopped(ctx.elapsed)
        ctx.tell(LockResult(lock_id=game.levels[device.level].id, correct=status == "defused"))


def clear(game: Defuse, state: DefuseState, ctx: PlayContext, *, waived: bool = False) -> None:
    record = state.levels[-1]
    if waived:
        state.device, state.ready = None, []
    stop(game, state, "defused", ctx)
    record.open(ctx, waived=waived)
    record.spare_ms = state.device.fuse.left_ms if state.device and state.device.fuse else None
    if len(state.levels) < len(game.levels):
        state.levels.append(LevelRecord(reached_at=ctx.elapsed))
