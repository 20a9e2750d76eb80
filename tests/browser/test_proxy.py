"""At https://host:port/escape/, behind the nginx configuration that we ship, with two nodes."""

import pytest
from playwright.sync_api import expect

from tests.support.game_files import write_story
from tests.support.postgres import free_port
from tests.support.proxy import running_proxy
from tests.support.seating import start_pair_by_invite
from tests.support.server import running_server


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    folder, port = tmp_path_factory.mktemp("cluster"), free_port()
    write_story(folder / "games")
    arguments = ["--database", postgres.new_database(), "--content", folder / "games"]
    arguments += ["--public-url", f"https://127.0.0.1:{port}/escape/"]
    with (
        running_server(folder / "one", *arguments) as one,
        running_server(folder / "two", *arguments) as two,
    ):
        yield port, [one, two]


@pytest.mark.parametrize("strip_prefix", [False, True])
def test_assets_socket_redirect_and_invite_keep_the_port_and_one_prefix(
    device, cluster, tmp_path, strip_prefix
):
    with running_proxy(tmp_path, *cluster, strip_prefix=strip_prefix) as url:
        host, guest = (device(url=url, ignore_https_errors=True) for _ in "AB")
        sockets, invites = [], []
        guest.on("websocket", lambda socket: socket.on("framereceived", lambda _: sockets.append(socket.url)))
        host.on("response", lambda reply: "/links?" in reply.url and invites.append(reply))
        host.goto(url.rstrip("/"))
        assert host.url == url
        start_pair_by_invite(host, guest, "Tiny")
        code = host.url.rpartition("/")[2]
        assert invites[0].json()["join"]["url"] == f"{url}join/{code}"
        guest.reload()
        expect(guest.get_by_text("She said “hello”").first).to_be_attached()
        assert set(sockets) == {f"wss{url.removeprefix('https')}api/rooms/{code}/live"}
        for page in (host, guest):
            page.goto("about:blank")
