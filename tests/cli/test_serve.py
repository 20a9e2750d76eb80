import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from tests.support.game_files import write_story
from tests.support.remote import remote
from tests.support.server import running_server
from tests.support.waiting import until
from twokeys.cli import app


def only_line(*arguments, **env):
    result = CliRunner().invoke(app, ["serve", *map(str, arguments)], env=env)
    assert isinstance(result.exception, SystemExit), result.exception
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in only_line("--data", tmp_path, PORT=str(port))


def test_a_data_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to the folder" in only_line("--port", 0, "--data", tmp_path / "file" / "data")


def test_a_file_that_is_no_database_gets_one_line_and_is_left_alone(tmp_path):
    (path := tmp_path / "twokeys.sqlite3").write_text("my notes " * 100)
    assert "not a database" in only_line("--port", 0, "--data", tmp_path)
    assert path.read_text() == "my notes " * 100


@pytest.mark.parametrize(
    ("arguments", "env", "cause"),
    [
        (["--watch", "--lan"], {}, "shows every answer"),
        (["--content", "absent"], {}, "no folder called absent"),
        (["--public-url", "example.org"], {}, "--public-url cannot be"),
        (["--database", "mysql://x/y"], {}, "SQLite file or a PostgreSQL"),
        (["--trusted-proxies", "nginx"], {}, "addresses or networks"),
        ([], {"TWOKEYS_LAN": "perhaps"}, "TWOKEYS_LAN cannot be"),
    ],
)
def test_a_bad_setting_gets_one_line(tmp_path, arguments, env, cause):
    assert cause in only_line("--port", 0, "--data", tmp_path, *arguments, **env)


def test_a_bad_game_is_skipped_and_a_stop_answers_those_who_wait(tmp_path):
    write_story(tmp_path / "games")
    (tmp_path / "games/broken.yaml").write_text("id: [")
    env = {"TWOKEYS_CONTENT": "games", "TWOKEYS_METRICS_TOKEN": "m"}
    with (
        running_server(tmp_path, env=env) as server,
        remote(server.url) as site,
        ThreadPoolExecutor() as pool,
    ):
        assert "broken.yaml:" in server.log
        a, _ = site.start_pair("tiny")
        poll = pool.submit(a.view, after=a.view()["version"])
        until(
            lambda: "connections 1.0" in site.http.get("/metrics", headers={"Authorization": "Bearer m"}).text
        )
        server.process.terminate()
        assert poll.result()["phase"] == "playing"
        assert server.process.wait(60) == 0
    assert not list((tmp_path / "data").glob("*-wal")), "The database was not closed."


def test_only_a_trusted_proxy_can_name_the_client(tmp_path):
    def statuses(trusted):
        env = {"TWOKEYS_FAILURES_PER_ADDRESS": "1"}
        with (
            running_server(tmp_path, "--trusted-proxies", trusted, env=env) as server,
            remote(server.url) as site,
        ):
            clients = [{"X-Forwarded-For": f"203.0.113.{number}"} for number in range(20)]
            return {site.http.get("/api/codes/WRONG", headers=client).status_code for client in clients}

    assert statuses("127.0.0.0/8") == {404}
    assert statuses("none") == {404, 429}
