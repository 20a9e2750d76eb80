"""Networks, hosts and devices that are not what a developer's own machine is."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.screens import shot
from tests.support.seating import Player, start_pair
from tests.support.server import running_server
from tests.support.story_screen import at_stage, button, guess, skip_to

CUT_OFF = ["net::ERR_"]
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def seconds(timer):
    minutes, rest = timer.text_content().split(":")
    return 60 * int(minutes) + int(rest)


def test_a_phone_that_sleeps_wakes_to_the_current_view_with_the_screen_held_on(device, server):
    a, b = start_pair(server, "bilge")
    page = device(reduced_motion=True)
    page.add_init_script(
        "window.locks = 0; navigator.wakeLock.request = async () => ({ n: locks++, release() {} })"
    )
    at_stage(a.open(page), 0)
    page.evaluate(SET_HIDDEN, True)
    skip_to(b, "bilge", 1)
    at_stage(page, 0)
    page.evaluate(SET_HIDDEN, False)
    at_stage(page, 1)
    assert page.evaluate("locks") == 2


def test_an_action_whose_answer_is_lost_is_resent_and_counts_once(device, server):
    a, _ = start_pair(server, "cabinet")
    page = device(websockets=False, reduced_motion=True, allow=CUT_OFF)
    sent = []

    def lose_the_first_answer(route):
        action = route.request.post_data_json
        answer = route.fetch()
        if action["type"] == "lock:submit":
            sent.append(action)
        return route.abort() if sent == [action] else route.fulfill(response=answer)

    page.route("**/actions", lose_the_first_answer)
    at_stage(a.open(page), 0)
    with page.expect_response(lambda response: "lock:submit" in (response.request.post_data or "")) as reply:
        guess(page, "1111")
    assert reply.value.json()["correct"] is False
    assert sent == [sent[0]] * 2
    play = a.view()["play"]
    assert sent[0]["step"] == play["step"]
    assert play["chapters"][0]["lock"]["wrongCount"] == 1


def test_a_clock_that_is_ten_minutes_fast_shows_the_rooms_time(device, server):
    a, _ = start_pair(server, "cabinet")
    page = device(reduced_motion=True)
    page.add_init_script("const now = Date.now; Date.now = () => now() + 600_000")
    before = a.view()
    timer = a.open(page).get_by_role("timer")
    expect(timer).not_to_have_text("0:00")
    shown = seconds(timer)
    assert shown * 1000 <= before["clock"]["bankedMs"] + a.view()["now"] - before["clock"]["runningSince"]


def test_plain_http_under_a_sub_path_needs_nothing_that_only_https_has(device, server):
    """The browser's own routing stands in for the proxy, so nothing is asked of the network."""
    root = "http://games.test:8443/escape/"
    page = device(url=root, websockets=False, reduced_motion=True)
    strays = []

    def proxy(route):
        if not route.request.url.startswith(root):
            strays.append(route.request.url)
            return route.abort()
        if "after=" in route.request.url:
            return None  # A long poll would hold this thread up, so it is left waiting.
        return route.fulfill(response=route.fetch(url=route.request.url.replace(root, f"{server.url}/", 1)))

    page.route("**", proxy)
    page.goto("game/bilge")
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    button(page, "Start").click()
    code = page.get_by_test_id("room-code").text_content()
    expect(page.get_by_role("textbox", name="Invite link")).to_have_value(f"{root}join/{code}")
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    page.reload()
    assert urlsplit(page.url).path == f"/escape/room/{code}"
    guest = page.request.post(f"{server.url}/api/rooms/{code}/join", data={}).json()
    Player(server.url, code, guest["playerToken"]).act("room:ready")
    button(page, "Ready").click()
    guess(page, "K97")
    expect(page.get_by_test_id("unlocked")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Leave for now").click()
    expect(page.get_by_role("region", name="Continue")).to_be_visible()
    assert page.url.rstrip("/") == root.rstrip("/")
    assert strays == []
    page.goto("about:blank")  # Or what is still loading would go past the stand-in.
    page.unroute_all(behavior="ignoreErrors")


def test_a_tab_waits_out_an_upgrade_and_reloads_into_the_same_seat(device, tmp_path):
    with running_server(tmp_path) as server:
        _, b = start_pair(server, "clockmakers-attic")
        page = b.open(device(url=server.url, reduced_motion=True, allow=CUT_OFF))
        at_stage(page, 0)
        clues = page.locator(".clue-title").all_text_contents()
        server.stop()
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        shot(page, "reconnecting")
        newer = '<script type="module" src="./assets/index-newer.js"></script>'
        page.route(f"{server.url}/", lambda route: route.fulfill(body=newer), times=1)
        with page.expect_event("load"):
            server.start()
        expect(page.locator(".clue-title")).to_have_text(clues)
        page.close()
