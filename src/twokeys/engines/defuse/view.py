"""What each seat may know. The device goes only to the Technician, and the manual only to the Expert."""

from twokeys.engines.defuse.fuse import Fuse
from twokeys.engines.defuse.game import Defuse, Ruleset
from twokeys.engines.defuse.manual import ManualView, manual_view
from twokeys.engines.defuse.modules import AnyFace
from twokeys.engines.defuse.state import EXPERT, TECHNICIAN, DefuseState, Device, Status
from twokeys.rules.engine import PlayView
from twokeys.rules.model import Model, Seat


class Indicator(Model):
    name: str
    lit: bool


class BayView(Model):
    id: str
    solved: bool
    face: AnyFace


class DeviceView(Model):
    number: int
    stamps: int
    indicators: list[Indicator]
    fuse: Fuse | None
    strikes: int
    strike_limit: int
    modules: list[BayView]

    def as_text(self) -> str:
        lights = "".join(f" {light.name} is {'lit' if light.lit else 'dark'}." for light in self.indicators)
        case = f"Parcel number {self.number}. Stamps: {self.stamps}. Strikes: {self.strikes}.{lights}"
        return "\n".join([case, *(f"- {bay.face.as_text()}" for bay in self.modules)])


class LevelView(Model):
    number: int
    title: str
    briefing: str
    seconds: int
    strike_limit: int
    module_count: int


class Aftermath(Model):
    """How the last device ended."""

    status: Status
    text: str


class ClearedLevel(Model):
    title: str
    key_name: str
    devices: int
    strikes: int
    spare_ms: int | None


class DefuseView(PlayView):
    ruleset: Ruleset
    level: LevelView
    level_count: int
    devices_ended: int
    """How many have been defused or have gone off. The Expert's marks start afresh with each."""
    ticking: bool
    ready: list[Seat]
    aftermath: Aftermath | None
    cleared: list[ClearedLevel]
    device: DeviceView | None
    """The Technician's: the one that is ticking, or else the last that was."""
    manual: ManualView | None
    """The Expert's."""

    shared = frozenset({"manual"})


def defuse_view(game: Defuse, state: DefuseState, seat: Seat) -> DefuseView:
    level = game.levels[state.level]
    return DefuseView(
        step=state.step(seat),
        ruleset=game.ruleset,
        level=LevelView.taken_from(
            level, number=state.level + 1, strike_limit=level.strikes, module_count=len(level.modules)
        ),
        level_count=len(game.levels),
        devices_ended=sum(record.devices for record in state.levels) - (state.live is not None),
        ticking=state.live is not None,
        ready=state.ready,
        aftermath=_aftermath(game, state.device) if state.device and not state.live else None,
        cleared=[
            ClearedLevel(
                title=done.title,
                key_name=done.key_name,
                devices=record.devices,
                strikes=record.wrong_count,
                spare_ms=record.spare_ms,
            )
            for done, record in zip(game.levels, state.levels, strict=False)
            if record.solved
        ],
        device=device_view(game, state.device) if state.device and seat == TECHNICIAN else None,
        manual=manual_view(game) if seat == EXPERT else None,
    )


def device_view(game: Defuse, device: Device) -> DeviceView:
    return DeviceView(
        number=device.casing.number,
        stamps=device.casing.stamps,
        indicators=[Indicator(name=name, lit=name in device.casing.lit) for name in game.indicators],
        fuse=device.fuse,
        strikes=device.strikes,
        strike_limit=game.levels[device.level].strikes,
        modules=[
            BayView.model_validate(
                {"id": bay.id, "solved": bay.solved, "face": game.pages[bay.part.kind].face(bay.part)}
            )
            for bay in device.bays
        ],
    )


def _aftermath(game: Defuse, device: Device) -> Aftermath:
    level = game.levels[device.level]
    text = level.success_text if device.status == "defused" else level.fail_text
    return Aftermath(status=device.status, text=text)
