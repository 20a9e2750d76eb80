"""The first classic level has three minutes. The dial rests a second and a half on each of six figures."""

from contextlib import ExitStack

import pytest

from tests.support.defuse_bench import CLASSIC, armed, device_of, status_of, touch
from tests.support.site import open_site
from tests.support.table import Table, shipped
from twokeys.engines.defuse.fuse import GRACE_MS
from twokeys.rules.refusal import Refusal

WIRES = {"kind": "wires", "colours": ["blue", "red", "blue", "yellow"]}  # Cut wire 2.
FLAGS = {"DRIZZLE": 1, "SUN": 2, "FROST": 3, "THUNDER": 4, "FOG": 5, "GALE": 6}  # Column B.
LAG_MS, HOUR = 300, 3_600_000


def goes_off_after(table, ms):
    table.wait(ms + GRACE_MS - 1)
    assert status_of(table) == "ticking"
    table.wait(1)
    assert status_of(table) == "timed-out"


def pushed(flag, **options):
    table = armed(CLASSIC, {"kind": "button", "colour": "green", "label": "HELLO", "flag": flag}, **options)
    touch(table, "button", "push")
    return table


@pytest.mark.parametrize(("strikes", "lasts_ms"), [(0, 100_000), (1, 80_000), (2, 64_000)])
def test_each_strike_makes_the_clock_a_quarter_faster(strikes, lasts_ms):
    table = armed(CLASSIC, WIRES)
    table.wait(80_000)
    for wire in (1, 3)[:strikes]:
        touch(table, "wires", "cut", wire=wire)
    goes_off_after(table, lasts_ms)


def test_a_cut_made_at_the_last_instant_counts_despite_lag():
    table = armed(CLASSIC, WIRES)
    # The screen runs behind the server by the lag, and the move takes as long again to get back.
    table.wait(180_000 + 2 * LAG_MS)
    assert touch(table, "wires", "cut", wire=2)


@pytest.mark.parametrize("flag", FLAGS)
@pytest.mark.parametrize("lag_ms", [0, 2 * LAG_MS])
@pytest.mark.parametrize("into_ms", [0, 1499, 9000 + 1499])
def test_a_release_is_judged_by_what_the_dial_showed(flag, lag_ms, into_ms):
    table, figure = pushed(flag), FLAGS[flag]
    table.wait((figure - 1) * 1500 + into_ms + lag_ms)
    assert touch(table, "button", "release", figure=figure)


def test_lag_does_not_rescue_a_release_on_the_wrong_figure():
    table = pushed("FROST")
    table.wait(2900 + LAG_MS)
    assert touch(table, "button", "release", figure=2) is False


def test_a_figure_that_the_dial_is_nowhere_near_is_refused_with_no_strike():
    table = pushed("FOG")
    with pytest.raises(Refusal, match="No harm done"):
        touch(table, "button", "release", figure=5)
    assert device_of(table)["strikes"] == 0


def test_a_relaxed_device_has_no_clock_but_its_dial_turns():
    table = pushed("SUN", relaxed=True)
    table.wait(HOUR + 1500)
    assert device_of(table)["fuse"] is None
    assert touch(table, "button", "release", figure=2)


def test_the_clock_waits_during_a_pause():
    table = armed(CLASSIC)
    table.wait(30_000)
    table.send("B", "room:pause")
    table.wait(HOUR)
    table.send("A", "room:resume")
    goes_off_after(table, 150_000)


def test_the_clock_waits_while_a_couch_passes_the_device():
    table = Table.started(shipped().get(CLASSIC), couch=True)
    for seat in "AB":
        table.send("A", "room:reveal", seat=seat)
        table.send("A", "defuse:arm")
        table.wait(30_000)
        table.send("A", "room:pass")
        table.wait(HOUR)
    table.send("A", "room:reveal", seat="A")
    goes_off_after(table, 150_000)


@pytest.mark.parametrize("away", "AB")
def test_the_clock_waits_while_either_is_away(away, tmp_path):
    with open_site(tmp_path) as site, ExitStack() as sockets:
        players = dict(zip("AB", site.start_pair(CLASSIC, role="A"), strict=True))
        for player in players.values():
            player.act("defuse:arm")
        gone, (staying,) = players.pop(away), players.values()
        sockets.enter_context(staying.socket()).receive_text()
        site.wait(HOUR)
        view = staying.view()
        assert view["play"]["ticking"]
        assert view["clock"]["runningSince"] is None
        sockets.enter_context(gone.socket()).receive_text()
        site.wait(180_000)
        assert staying.view()["play"]["aftermath"]["status"] == "timed-out"
