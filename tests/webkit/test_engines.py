"""One game of each engine, with one seat played in WebKit and any other through the API."""

import pytest
from selenium.webdriver import Keys

from tests.games.kits import Kit
from tests.support.challenge_hands import listed
from tests.support.scene_hands import Hands
from tests.support.screens import assert_no_sideways_scroll, shot
from tests.support.seating import start_alone, start_pair
from tests.support.server import running_server
from tests.support.station_screen import solutions_of
from tests.support.table import message_of, shipped
from tests.support.waiting import until
from tests.support.webkit import running_webkit
from twokeys.rooms.editable import EditableRoom
from twokeys.rules.play_context import PlayContext
from twokeys.store import rooms
from twokeys.store.database import find_backend

WAYS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
ORDER = (
    "() => [...document.querySelectorAll('form li button:first-of-type')].map((b) => b.ariaLabel.slice(9))"
)
ROW_HEIGHT = "() => { const [a, b] = document.querySelectorAll('form li'); return b.offsetTop - a.offsetTop }"
CAUGHT_UP = "(version) => document.querySelector('[data-testid=play]')?.dataset.version >= version"
MADE_WAY = r"() => /, [1-9]\d*(\.\d+)?px/.test(document.querySelector('form li').style.transform)"
# Looks and presses in one go, so that a busy machine cannot come between them.
RELEASE = """([selector, figure]) => {
  const bay = document.querySelector(selector);
  if (bay?.querySelector(".dial-figure[data-lit=true]")?.textContent === figure) {
    bay.querySelector(".dial-button").click();
  }
  return !bay || bay.dataset.solved === "true";
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with running_webkit(tmp_path_factory.mktemp("home")) as browser:
        yield browser


def play(server, webkit, game_id, seat, by_hand, **stored):
    """Follows the solver. A move by hand waits for the page to catch up, and then for the server."""
    edition, backend = shipped().get(game_id), find_backend(server.folder / "data", None)
    seated = start_pair(server, game_id, relaxed=True) if seat != "team" else [start_alone(server, game_id)]
    players = dict(zip(edition.card.seats, seated, strict=True))

    def room():
        with backend.engine.connect() as connection:
            return EditableRoom.load(rooms.load(connection, seated[0].code).state, edition).room

    webkit.open(players[seat], **stored)
    while (now := room()).phase == "playing":
        ctx = PlayContext(now.now, now.clock.elapsed(now.now), now.seed, now.relaxed)
        move = Kit(edition.engine).solve(edition.game, now.play, ctx)
        message = message_of(move)
        if move.seat == seat:
            view = players[seat].view()
            webkit.wait_for_function(CAUGHT_UP, view["version"])
            by_hand(message, view["play"])
            until(lambda turns=now.turns: room().turns > turns)
            if now.turns < 6:
                shot(webkit, f"{game_id}-{now.turns}")
        else:
            players[move.seat].act(message.pop("type"), **message)
    backend.engine.dispose()
    assert now.verdict == "won"
    assert_no_sideways_scroll(webkit)
    assert webkit.evaluate("() => faults") == []


def test_a_story(server, webkit):
    def by_hand(message, _):
        if message["type"] == "lock:submit":
            webkit.type("form input", message["value"])
            webkit.press("Unlock")
        else:
            webkit.press("Continue")

    play(server, webkit, "clockmakers-attic", "A", by_hand)


def handle(webkit, move, bay):
    match move["do"]:
        case "cut":
            names = [f"Wire {move['wire']},", f"Cut wire {move['wire']}"]
        case "weigh":
            names = [move["left"], move["right"], "Weigh"]
        case "open":
            names = [move["tin"], "Open"]
        case "push":
            names = [None]
        case "press":
            names, bay = [None], f"{bay} :has(> button + button) > :nth-child({move['key']})"
        case "release":
            names = []
            webkit.wait_for_function(RELEASE, [bay, str(move["figure"])])
    for name in names:
        webkit.press(name, bay if move["do"] == "press" else f"{bay} button")


def test_defuse(server, webkit):
    armed = []

    def by_hand(message, _):
        if message["type"] == "defuse:arm":
            if armed:
                webkit.press("Continue")
            armed.append(webkit.press("I’m ready"))
            return
        handle(webkit, message["action"], f"[data-testid={message['moduleId']}]")

    play(server, webkit, "tick-tock-together", "A", by_hand)


def test_a_maze_by_swiping(server, webkit):
    def by_hand(message, _):
        (x, y), (across, down) = webkit.point("[data-testid=chamber]"), WAYS[message["dir"]]
        webkit.drag((x, y), (x + 40 * across, y + 40 * down), (x + 90 * across, y + 90 * down))

    play(server, webkit, "labyrinth-of-lanterns", "B", by_hand)


def test_sync_with_its_rankings_dragged(server, webkit):
    dragged = []

    def by_hand(message, view):
        if view["showing"] != "question":
            webkit.press("Continue")
            return
        labels = {option["id"]: option["label"] for option in view["question"]["options"]}
        if "text" in message:
            webkit.type("form input", message["text"])
        elif "optionId" in message:
            webkit.press(labels[message["optionId"]], "form label")
        else:
            x, second = webkit.point("form li:nth-child(2) svg")
            order = webkit.evaluate(ORDER)
            top = second - webkit.evaluate(ROW_HEIGHT)
            webkit.drag((x, second), (x, second - 10), (x, top + 5), (x, top), hold_until=MADE_WAY)
            until(lambda: webkit.evaluate(ORDER) == [order[1], order[0], *order[2:]])
            dragged.append(order[1])
        webkit.press("Lock it in")

    play(server, webkit, "in-sync-deep-cuts", "A", by_hand)
    assert dragged


def test_a_scene_game(server, webkit):
    player = start_alone(server, "escape-house")
    webkit.open(player)
    Hands(shipped().get("escape-house"), {"team": webkit}).play()
    assert player.view()["result"]["verdict"] == "won"
    assert webkit.evaluate("() => faults") == []


def test_a_level_in_the_list_view(server, webkit):
    solutions, panel = solutions_of("CA02"), "[data-testid=station-panel]"
    tried = []

    def by_hand(message, view):
        station = next(each for each in view["stations"] if each["id"] == message["stationId"])
        assert station["id"] not in tried, "Its answer was refused."
        tried.append(station["id"])
        challenge, solution = station["challenge"], solutions.get(station["id"])
        if webkit.evaluate("(selector) => !!document.querySelector(selector)", panel):
            webkit.press("Back", "[role=dialog] button")
        webkit.press(None, f"[data-station={station['id']}]")
        if challenge["type"] == "text" or challenge.get("to", "binary") != "binary":
            webkit.type(f"{panel} input", solution.value + Keys.ENTER)
            return
        for name in keys_for(challenge, solution):
            webkit.press(name, f"{panel} :is(button, label)")

    play(server, webkit, "CA02", "team", by_hand, listView=True)


def keys_for(challenge, solution):
    match challenge["type"]:
        case "clue":
            return ["Got it"]
        case "keypad":
            return [*solution.answer, *([] if challenge["length"] else ["Check"])]
        case "binary":
            return [
                *(f"Bit worth {2**n}" for n, bit in enumerate(solution.answer[::-1]) if bit == "1"),
                "Check",
            ]
    return [*(listed(solution.answer) if challenge["multi"] else [solution.answer]), "Check"]
