"""Mend a network. There is no hash: many setups are right, so the server runs the pings."""

from collections import Counter
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Interface
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from twokeys.engines.stations.challenges.base import Authored, Percent, Setting, Station, no_such
from twokeys.engines.stations.challenges.network.pings import (
    DeviceType,
    Lost,
    Network,
    Node,
    PingFault,
    address_in,
)
from twokeys.engines.stations.values import Cable, HostSettings, NetworkSetup, Value
from twokeys.rules.findings import BadValue, Problem
from twokeys.rules.model import Id, Model, State
from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Invalid

HostField = Literal["ip", "prefix", "gateway"]
_FIELDS: tuple[HostField, ...] = get_args(HostField)


def _interface(text: str) -> str:
    try:
        if "/" in text:
            return str(IPv4Interface(text.strip()))
    except ValueError:
        pass
    raise BadValue("not_an_interface", text=text)


def _fields(edit: object) -> object:
    return (list(_FIELDS) if edit else []) if isinstance(edit, bool) else edit


class Device(Authored):
    type: DeviceType
    label: str | None = None
    ip: str = ""
    prefix: int = Field(default=24, ge=0, le=32)
    gateway: str = ""
    ips: list[Annotated[str, AfterValidator(_interface)]] = []
    """A router's addresses, such as 10.0.0.1/24."""
    edit: Annotated[
        list[HostField], BeforeValidator(_fields, json_schema_input_type=list[HostField] | bool)
    ] = []
    """The settings that players may change. `true` is all three."""
    x: Percent | None = None
    y: Percent | None = None

    @property
    def is_host(self) -> bool:
        return self.type not in ("switch", "router")


class PingTarget(Authored):
    source: Id = Field(validation_alias="from", serialization_alias="from")
    to: Id
    """A device's id, or an address."""


def _target(pair: object) -> object:
    return dict(zip(("from", "to"), pair, strict=True)) if isinstance(pair, list) and len(pair) == 2 else pair


class NetworkConfig(Authored):
    devices: dict[Id, Device] = Field(min_length=2, max_length=40)
    links: list[Cable] = Field(default=[], max_length=200)
    """Each cable, as the ids of its two ends."""
    targets: list[
        Annotated[PingTarget, BeforeValidator(_target, json_schema_input_type=PingTarget | Cable)]
    ] = Field(min_length=1, max_length=20)
    """The pings that must work."""
    cables: bool = False
    """Whether players may plug and unplug cables."""


class NetworkDevice(Model):
    id: str
    type: DeviceType
    label: str
    ip: str
    prefix: int
    gateway: str
    ips: list[str]
    edit: list[HostField]
    x: float | None
    y: float | None


class PingResult(Model):
    source: str = Field(validation_alias="from", serialization_alias="from")
    to: str
    fault: PingFault | None
    """None if the ping worked."""
    on_return: bool = False
    """The ping arrived, and it was the reply that was lost."""
    facts: dict[str, str] = {}
    """`device`, `address`, `network` and `other`, for wording the fault."""
    message: str = ""
    """The fault, in English."""


class NetworkChallenge(Model):
    """`value` is a NetworkSetup. The station's `pings` then say how each target did.

    These refusals cost no guess: `not_editable`, `no_cables`, and `one_cable` (a host has one socket).
    """

    type: Literal["network"] = "network"
    devices: list[NetworkDevice]
    links: list[tuple[str, str]]
    targets: list[PingTarget]
    cables: bool


class LastPings(State):
    setup: NetworkSetup | None = None
    """For a network: what the team last pinged with."""
    pings: list[PingResult] = []


class NetworkStation(Station):
    hash_field = None
    feedback_model = LastPings

    type: Literal["network"]
    config: NetworkConfig

    def challenge(self, setting: Setting) -> NetworkChallenge:
        devices = [
            NetworkDevice.taken_from(device, id=name, label=self._label(name))
            for name, device in self.config.devices.items()
        ]
        return NetworkChallenge.taken_from(self.config, devices=devices)

    def accepts(self, value: Value, salt: str) -> bool:
        return not any(ping.fault for ping in self.pings(value))

    def hashed_form(self, value: Value) -> str:
        """Never hashed: this is the players' changes in words, for a teacher."""
        return "; ".join(self._changes(value, "en"))

    def kept_answer(self, value: Value, code: str | None) -> list[str] | None:
        return []

    def note_feedback(self, kept: LastPings, value: Value) -> str | None:
        kept.setup, kept.pings = self._setup(value), self.pings(value)
        return next((ping.message for ping in kept.pings if ping.fault), None)

    def feedback(self, kept: LastPings, *, translated: bool, solved: bool) -> dict[str, Any]:
        if kept.setup is None:
            return {}
        try:  # A ping names devices by their labels, which are translated.
            return {"setup": kept.setup, "pings": self.pings(kept.setup) if translated else kept.pings}
        except Invalid:
            return {"setup": kept.setup, "pings": kept.pings} if solved else {}

    def in_words(self, value: Value, language: str) -> str:
        return "\n".join(self._changes(value, language))

    def describe(self, noted: str, language: str) -> str:
        return noted.replace("; ", "\n")

    def _changes(self, value: Value, language: str) -> list[str]:
        setup, before = self._setup(value), self._nodes(NetworkSetup())
        changes = [
            Phrase(f"network.{field}", device=node.label, value=getattr(node, field))
            for name, node in self._nodes(setup).items()
            for field in _FIELDS
            if getattr(node, field) != getattr(before[name], field)
        ]
        old, new = _cables(self.config.links), _cables(self._links(setup))
        for verb, cables in (("plug", new - old), ("unplug", old - new)):
            names = (" – ".join(map(self._label, ends)) for ends in sorted(cables))
            changes += [Phrase(f"network.{verb}", cable=name) for name in names]
        return [change.worded(language) for change in changes or [Phrase("network.unchanged")]]

    def pings(self, value: Value) -> list[PingResult]:
        setup = self._setup(value)
        network = Network(self._nodes(setup), self._links(setup))
        return [_ping(network, target) for target in self.config.targets]

    def _label(self, name: str) -> str:
        return self.config.devices[name].label or name

    def _setup(self, value: Value) -> NetworkSetup:
        if not isinstance(value, NetworkSetup):
            raise Invalid("invalid.wants_setup")
        for name in (*value.devices, *(end for cable in value.links or () for end in cable)):
            if name not in self.config.devices:
                raise Invalid("invalid.unknown_device", name=name)
        return value

    def _nodes(self, setup: NetworkSetup) -> dict[str, Node]:
        nodes = {}
        for name, device in self.config.devices.items():
            given, settings = setup.devices.get(name, HostSettings()), {}
            for field in _FIELDS:
                old, new = str(getattr(device, field)), getattr(given, field)
                settings[field] = old if new is None else str(new)
                if settings[field] != old and field not in device.edit:
                    raise Invalid("not_editable", device=self._label(name), field=field)
            ip, prefix, gateway = (settings[field] for field in _FIELDS)
            nodes[name] = Node(device.type, self._label(name), ip, prefix, gateway, tuple(device.ips))
        return nodes

    def _links(self, setup: NetworkSetup) -> list[Cable]:
        if setup.links is None:
            return self.config.links
        old, new = _cables(self.config.links), _cables(setup.links)
        if new != old and not self.config.cables:
            raise Invalid("no_cables")
        sockets = Counter(end for cable in old for end in cable)
        for name, used in Counter(end for cable in new for end in cable).items():
            if self.config.devices[name].is_host and used > max(1, sockets[name]):
                raise Invalid("one_cable", device=self._label(name))
        return sorted(new)

    def problems(self, salt: str) -> Iterator[Problem]:
        if faults := [*self._device_problems(), *self._link_problems(), *self._target_problems()]:
            yield from faults
        elif self.accepts(NetworkSetup(), salt):
            yield Problem(("config", "targets"), "nothing_to_mend", warning=True)
        elif not (self.config.cables or any(device.edit for device in self.config.devices.values())):
            yield Problem(("config", "devices"), "nothing_editable")

    def _device_problems(self) -> Iterator[Problem]:
        for name, device in self.config.devices.items():
            path = ("config", "devices", name)
            if device.type == "router" and not device.ips:
                yield Problem((*path, "ips"), "router_without_addresses")
            if device.edit and not device.is_host:
                yield Problem((*path, "edit"), "device_not_editable", type=device.type)

    def _link_problems(self) -> Iterator[Problem]:
        for index, cable in enumerate(self.config.links):
            for end in cable:
                if end not in self.config.devices:
                    yield no_such(
                        ("config", "links", index), "unknown_device.network", end, self.config.devices
                    )

    def _target_problems(self) -> Iterator[Problem]:
        devices = self.config.devices
        hosts = [name for name, device in devices.items() if device.is_host]
        answering = [name for name, device in devices.items() if device.type != "switch"]
        for index, target in enumerate(self.config.targets):
            path = ("config", "targets", index)
            if target.source not in hosts:
                yield no_such((*path, "from"), "unknown_host.network", target.source, hosts)
            address: IPv4Address | None = address_in(target.to)
            if target.to not in answering and str(address) != target.to:
                yield no_such((*path, "to"), "unknown_target.network", target.to, answering)


def _cables(links: list[Cable]) -> set[Cable]:
    return {(min(ends), max(ends)) for ends in links if ends[0] != ends[1]}


def _ping(network: Network, target: PingTarget) -> PingResult:
    try:
        network.ping(target.source, target.to)
    except Lost as lost:
        return PingResult.taken_from(lost, source=target.source, to=target.to, message=lost.phrase.worded())
    return PingResult(source=target.source, to=target.to, fault=None)
