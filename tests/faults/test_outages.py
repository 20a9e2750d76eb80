"""A database that will not take writes."""

import json
import sys
from contextlib import contextmanager

import pytest

from tests.support.game_files import write_story
from tests.support.remote import remote
from tests.support.server import running_server
from tests.support.site import refused
from tests.support.tiny import OPEN
from tests.support.waiting import until


@contextmanager
def disk_full(server):
    """The kernel refuses every write that the server makes to a file."""
    import resource

    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.skipif(sys.platform != "linux", reason="It changes another process's limits.")
@pytest.mark.parametrize("fault", ["disk full", "database away"])
def test_actions_get_a_retryable_error_and_play_resumes_by_itself(tmp_path, request, fault):
    postgres = request.getfixturevalue("postgres") if fault == "database away" else None
    write_story(tmp_path / "games")
    arguments = ["--content", "games", *(["--database", postgres.new_database()] if postgres else [])]
    with running_server(tmp_path, *arguments) as server, remote(server.url) as site:
        a, b = site.start_pair("tiny")
        with site.socket_of(b) as socket:
            socket.recv(60)
            with postgres.away() if postgres else disk_full(server):
                for reply in (
                    a.post("lock:submit", id="g", **OPEN),
                    site.http.post("/api/rooms", json={"gameId": "tiny"}),
                ):
                    assert refused(reply) == (503, "unavailable")
                    assert reply.headers["retry-after"]
                socket.send(json.dumps({"type": "ping", "emoji": "💡"}))
                assert json.loads(socket.recv(60))["code"] == "unavailable"
                until(lambda: site.http.get("/healthz").status_code == 503)
            until(lambda: site.http.get("/healthz").is_success)
            assert a.view()["play"]["keys"] == []
            assert a.act("lock:submit", id="g", **OPEN)["correct"]
            until(lambda: json.loads(socket.recv(60))["state"]["play"]["keys"])
    assert "taking writes again" in server.log
    assert not any(secret in server.log for secret in (a.token, b.token, OPEN["value"]))
