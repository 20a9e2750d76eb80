"""Plays a scene game in the browser with real taps and clicks, while the server's rules keep the score."""

import json

from playwright.sync_api import Page

from tests.support.screens import assert_no_sideways_scroll, shot
from tests.support.table import Table
from twokeys.engines.scene import actions
from twokeys.rules.engine import Move

# A point at which the element is on top, if there is one yet. Props overlap, so the middle may not do.
_OPEN_POINT = """([selector, index]) => {
  const element = document.querySelectorAll(selector)[index];
  if (!element || element.closest("[inert], [aria-disabled=true]")) return null;
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
  return shares.flatMap((x) => shares.map((y) => [box.left + box.width * x, box.top + box.height * y]))
    .find((point) => element.contains(document.elementFromPoint(...point)));
}"""
_ON_SCREEN = """() => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return JSON.stringify([
    all("[data-level]", (e) => e.dataset.status),
    all("[data-scene]", (e) => e.dataset.scene),
    all("[data-prop]", (e) => e.dataset.prop),
    all("[data-item]", (e) => [e.dataset.item, e.ariaPressed === "true"]),
    all(".sc-sheet h2", (e) => e.textContent),
    all(".sc-dots i", (e) => e.dataset.done === "true"),
    all("[data-bolt]", (e) => e.dataset.thrown === "true"),
    all(".sc-lights button", (e) => Number(e.ariaPressed === "true")),
  ]);
}"""


def _due_on_screen(view):
    place, door = view["place"], view["door"]
    if place is None:
        return [[level["status"] for level in view["levels"]], *[[]] * 7]
    won = all(door.values()) if door else place["outro"] is not None
    sheet = None if won else place["panel"] or place["closeup"]
    return [
        [],
        [place["sceneId"]],
        [prop["id"] for prop in place["props"] if prop["hit"]],
        [[item["id"], item["id"] == place["selected"]] for item in place["items"]],
        [sheet["title"]] if sheet else [],
        place["beats"],
        [door["myBolt"], door["theirBolt"]] if door else [],
        sheet["setting"] if sheet and sheet.get("type") == "lights" else [],
    ]


class Hands:
    """`pages` has a page for each seat, showing a game that has just begun."""

    def __init__(self, edition, pages: dict[str, Page], **options):
        self.table = Table.started(edition, options=options)
        self.pages = pages
        self._pictured = set()

    def view(self, seat="team"):
        engine, table = self.table.engine, self.table
        return engine.view(table.game, table.room.play, seat).model_dump(mode="json")

    def next_move(self) -> Move | None:
        table = self.table
        room = table.room
        return None if room.phase == "finished" else table.engine.solve(table.game, room.play, table.ctx)

    def play(self, until=lambda move: False) -> None:
        while (move := self.next_move()) and not until(move):
            self.make(move)

    def make(self, move: Move) -> None:
        self._by_hand(self.pages[move.seat], move.action, self.view(move.seat)["place"])
        self.table.play(move)
        self.agree(move.seat)

    def agree(self, seat="team") -> None:
        """Waits until the page shows the scene, props, items, beats and bolts that the rules say it must."""
        page, view = self.pages[seat], self.view(seat)
        due = json.dumps(_due_on_screen(view), separators=(",", ":"), ensure_ascii=False)
        if page.evaluate(_ON_SCREEN) != due:
            page.wait_for_function(f"(due) => ({_ON_SCREEN})() === due", arg=due, polling=10)
        if place := view["place"]:
            sheet = place["panel"] or place["closeup"]
            name = (
                f"{self.table.game.id}-{place['id']}-{'sheet-' + sheet['id'] if sheet else place['sceneId']}"
            )
            if (name, page) not in self._pictured:
                self._pictured.add((name, page))
                assert_no_sideways_scroll(page)
                shot(page, name)

    def _by_hand(self, page, action, place):
        match action:
            case actions.Enter():
                tap(page, ".sc-win .sc-primary" if place else f'[data-level="{action.level_id}"]')
            case actions.Click():
                tap(page, f'[data-prop="{action.prop_id}"]')
            case actions.Select():
                tap(page, f'[data-item="{action.item_id or place["selected"]}"]')
            case actions.Close():
                tap(page, ".sc-sheet header button")
            case actions.Press():
                tap(page, ".sc-lights button", action.cell)
            case actions.Try():
                for selector, index in _taps(place["panel"], action.setting):
                    tap(page, selector, index)
                tap(page, ".sc-lock .sc-primary")
            case _:
                raise AssertionError(f"The solver does not send {action.type}.")


def _taps(panel, wanted):
    kind = panel["type"]
    if kind == "keypad":
        yield from [(".sc-readout button", 0)] * len(panel["setting"])
        yield from ((".sc-key", face) for face in wanted)
        return
    faces = {"clock": 12, "tiles": 4, "grid": 2}.get(kind, len(panel["faces"]))
    for part, (now, then) in enumerate(zip(panel["setting"], wanted, strict=True)):
        on, back = (then - now) % faces, (now - then) % faces
        if kind == "wiring":
            yield from [("[data-side=left] button", part), ("[data-side=right] button", then)]
        elif kind in ("dials", "wheels", "clock"):
            yield from [(".sc-drum button", 2 * part + (back < on))] * min(on, back)
        else:
            yield from [(".sc-slice, .sc-board button", part)] * on


def tap(page: Page, selector: str, index: int = 0) -> None:
    """With a finger on a phone, and with the mouse elsewhere."""
    target = [selector, index]
    point = page.evaluate(_OPEN_POINT, target) or page.wait_for_function(_OPEN_POINT, arg=target).json_value()
    if min(page.viewport_size.values()) < 600:
        page.touchscreen.tap(*point)
    else:
        page.mouse.click(*point)
