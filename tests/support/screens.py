"""Checks that any screen must pass, and screenshots."""

import os
from functools import cache
from pathlib import Path

from playwright.sync_api import Page

ROOT = Path(__file__).parents[2]

_SETTLED = """() => document.fonts.status === "loaded" && document.getAnimations().every(
  (animation) => animation.playState !== "running" || animation.effect.getComputedTiming().endTime > 5000)"""
_OVERHANG = """(width) => document.documentElement.scrollWidth <= width ? null : {
  pageWidth: document.documentElement.scrollWidth,
  beyond: [...document.body.querySelectorAll("*")]
    .filter((element) => element.getBoundingClientRect().right > width + 1)
    .slice(0, 5).map((element) => element.cloneNode().outerHTML.slice(0, 160)),
}"""
_AXE = """async () => (await axe.run(document, { resultTypes: ["violations"], iframes: false })).violations
  .filter((rule) => ["serious", "critical"].includes(rule.impact))
  .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}\\n${node.failureSummary}`))"""


def settle(page: Page) -> None:
    """Waits for fonts and short animations. Text that is still fading in has the wrong contrast."""
    page.wait_for_function(_SETTLED)


def assert_no_sideways_scroll(page: Page) -> None:
    # A phone widens its layout to fit what overhangs, so the page's own idea of its width will not do.
    overhang = page.evaluate(_OVERHANG, page.viewport_size["width"])
    assert overhang is None, f"The page scrolls sideways: {overhang}"


@cache
def _axe_source() -> str:
    return (ROOT / "client/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page: Page) -> None:
    """Fails on any serious or critical finding of axe."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source() + ";0")  # Evaluated, since our Content-Security-Policy bars a script tag.
    for _ in range(3):  # Something may begin to fade while axe is looking.
        settle(page)
        if not (findings := page.evaluate(_AXE)):
            return
    raise AssertionError("\n\n".join(findings))


def shot(page: Page, name: str, *, full_page: bool = False) -> None:
    """Writes screenshots/NAME-WIDTH.png, if TWOKEYS_SHOTS is set."""
    if os.environ.get("TWOKEYS_SHOTS"):
        settle(page)
        path = ROOT / "screenshots" / f"{name}-{page.viewport_size['width']}.png"
        page.screenshot(path=path, full_page=full_page)


def check_screen(page: Page, name: str, *, full_page: bool = False) -> None:
    shot(page, name, full_page=full_page)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
