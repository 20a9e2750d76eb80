"""Gets about the 3D room as a player does, and watches what it draws."""

import json
import math

from playwright.sync_api import Page, expect

from tests.support.glb import CLASSROOM, read_glb

SMALL = (480, 320)
"""WebGL here is drawn in software, so every pixel costs."""
EYE_HEIGHT = 1.55
_RADIANS_A_PIXEL = 0.0024
_COUNT_DRAWS = """
window.drawn = [];
for (const name of ["clear", "drawElements", "drawArrays"]) {
  const real = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...given) {
    if (name === "clear") drawn.push(0);
    else drawn[drawn.length - 1]++;
    return real.apply(this, given);
  };
}
"""
_FRAMES = "async (count) => { while (count--) await new Promise(requestAnimationFrame); }"


def count_draws(page: Page) -> Page:
    """The page's `drawn` then lists the draw calls of each frame."""
    page.add_init_script(_COUNT_DRAWS)
    return page


def let_frames_pass(page: Page, count: int = 3) -> None:
    page.evaluate(_FRAMES, count)


def stand_at(page: Page, code: str, x: float, z: float, yaw: float = 0, pitch: float = 0) -> Page:
    """As if the player had been there before a reload."""
    page.add_init_script(f"sessionStorage['twokeys.v1.stance.{code}'] ??= '{json.dumps([x, z, yaw, pitch])}'")
    return page


def screen_of(station: str) -> tuple[float, float, float]:
    """The middle of a station's screen in the shipped room."""
    nodes = {node["name"]: node for node in read_glb(CLASSROOM.read_bytes())[0]["nodes"]}
    places = (nodes[name].get("translation", [0, 0, 0]) for name in (station, f"{station}_screen"))
    return tuple(map(sum, zip(*places, strict=True)))


class Visitor:
    """A player in the 3D room, with a keyboard and a mouse."""

    def __init__(self, page: Page, code: str):
        self.page = page
        self.room = page.get_by_test_id("room-3d")
        self._stance = f"sessionStorage['twokeys.v1.stance.{code}']"
        self._mouse = [0, 0]
        page.wait_for_function(f"() => {self._stance} && document.querySelector('canvas')")
        let_frames_pass(page)

    def stance(self) -> list[float]:
        """x, z, yaw and pitch, as of the last time that the player was still."""
        let_frames_pass(self.page)
        return json.loads(self.page.evaluate(self._stance))

    def rest_after(self, move) -> list[float]:
        before = self.page.evaluate(self._stance)
        move()
        self.page.wait_for_function(f"(before) => {self._stance} !== before", arg=before)
        return self.stance()

    def hold(self, key: str, frames: int) -> list[float]:
        def press():
            self.page.keyboard.down(key)
            let_frames_pass(self.page, frames)
            self.page.keyboard.up(key)

        return self.rest_after(press)

    def lock_pointer(self) -> None:
        if not self.page.evaluate("Boolean(document.pointerLockElement)"):
            self._mouse = [self.page.viewport_size["width"] / 2, 5]
            self.page.mouse.click(*self._mouse)
            self.page.wait_for_function("() => document.pointerLockElement")

    def look_at(self, x: float, y: float, z: float) -> None:
        """With the pointer locked."""
        for _ in range(6):
            here_x, here_z, yaw, pitch = self.stance()
            right = math.remainder(yaw - math.atan2(here_x - x, here_z - z), math.tau)
            down = pitch - math.atan2(y - EYE_HEIGHT, math.hypot(x - here_x, z - here_z))
            if math.hypot(right, down) < 0.01:
                return
            self._mouse = [
                at + round(by / _RADIANS_A_PIXEL) for at, by in zip(self._mouse, (right, down), strict=True)
            ]
            self.page.mouse.move(*self._mouse)
        raise AssertionError(f"The mouse did not turn the view to {x, y, z}.")

    def open_station(self, _page: Page, station: str) -> None:
        """Looks at it, clicks to walk there if it is out of reach, and presses E."""
        self.lock_pointer()
        self.look_at(*screen_of(station))
        if self.room.get_attribute("data-aimed") != station:
            self.page.mouse.down()
            self.page.mouse.up()
        expect(self.room).to_have_attribute("data-aimed", station)
        self.page.keyboard.press("e")
