"""The two seats of each game are on different nodes."""

from tests.support.bots import bots_playing
from tests.support.server import running_server

DROP_DOORBELL = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'twokeys doorbell'
"""


def test_games_finish_through_a_dropped_doorbell_a_restart_of_postgres_and_a_killed_node(tmp_path, postgres):
    url = postgres.new_database()
    with (
        running_server(tmp_path / "one", "--database", url) as one,
        running_server(tmp_path / "two", "--database", url) as two,
        bots_playing([one, two], url) as crowd,
    ):
        crowd.let_play(60)
        assert postgres.sql(DROP_DOORBELL)
        crowd.let_play(60)
        with postgres.away():
            pass
        crowd.let_play(60)
        one.kill()
        crowd.let_play(60)
    assert crowd.total("resent")
