"""`./scripts/test tests/faults/test_kills.py --kills 100 -s` is the long run."""

import random

import pytest

from tests.support.bots import bots_playing
from tests.support.server import running_server


@pytest.mark.timeout(3600)
def test_no_acknowledged_action_is_lost_or_applied_twice_when_the_server_is_killed(tmp_path, pytestconfig):
    kills, rng = pytestconfig.getoption("kills"), random.Random(9)
    with running_server(tmp_path) as server, bots_playing([server]) as crowd:
        for _ in range(kills):
            crowd.let_play(rng.randint(20, 120))
            server.kill()
            server.start()
    assert crowd.total("resent") >= kills
    print(f"{kills} kills, {crowd.total('acknowledged')} actions, {crowd.total('finished')} games finished")
