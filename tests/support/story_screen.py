"""A story's file, and the taps that play it."""

from pathlib import Path

import yaml
from playwright.sync_api import Locator, Page, expect

from tests.support.screens import ROOT
from tests.support.seating import Player


def _stories(folder: Path) -> dict[str, dict]:
    games = (yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in sorted(folder.glob("*.yaml")))
    return {game["id"]: game for game in games if game["engine"] == "story"}


SHIPPED = _stories(ROOT / "content/games")
STORIES = SHIPPED | _stories(ROOT / "tests/browser/games")


def stages(game_id: str) -> list[dict]:
    return [*STORIES[game_id]["chapters"], STORIES[game_id]["finale"]]


def clues(stage: dict, *holders: str) -> list[dict]:
    return [clue for holder in holders for clue in stage.get("clues", {}).get(holder, [])]


def label(options: list, wanted: str) -> str:
    """An option is `{id, label}`, or one text that is both."""
    return next((o["label"] for o in options if isinstance(o, dict) and o["id"] == wanted), wanted)


def skip_to(player: Player, game_id: str, index: int) -> None:
    """Opens the locks before a stage, through the API."""
    for stage in stages(game_id)[:index]:
        player.act("lock:submit", lockId=stage["lock"]["id"], value=stage["lock"]["answers"][0])
        player.act("chapter:continue")


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def answer_box(page: Page) -> Locator:
    return page.get_by_role("textbox", name="Your answer")


def lock_panel(page: Page) -> Locator:
    return page.get_by_role("region", name="The lock")


def at_stage(page: Page, index: int) -> None:
    expect(page.locator(f".story[data-chapter='{index}']")).to_be_visible()


def guess(page: Page, text: str) -> None:
    answer_box(page).fill(text)
    button(page, "Unlock").click()


def open_lock(page: Page, lock: dict, value: str) -> None:
    if lock["inputType"] != "choice":
        return guess(page, value)
    if page.viewport_size["width"] < 1024:
        button(page, "Choose an answer").click()
    page.get_by_role("radio", name=label(lock["options"], value), exact=True).check()
    return button(page, "Unlock").click()


def pick(page: Page, questions: list[dict], **instead: str) -> None:
    """Picks the right option for each question, but for those named."""
    for question in questions:
        wanted = label(question["options"], instead.get(question["id"]) or question["answer"])
        group = page.get_by_role("group", name=question["label"], exact=True)
        group.get_by_role("radio", name=wanted, exact=True).check()


def accuse(page: Page, *, last_attempt: bool) -> None:
    button(page, "Accuse").click()
    if last_attempt:
        button(page.get_by_role("dialog", name="One shot. Are you both sure?"), "We’re sure").click()


def reveal(page: Page, role: str) -> None:
    expect(page.get_by_role("heading", name=f"Pass to {role} 👀 (no peeking)")).to_be_visible()
    button(page, f"I’m {role}: show me").click()
    expect(page.get_by_role("banner")).to_contain_text(role)


def double_tap(target: Locator) -> None:
    """Two taps on one spot, far enough apart for the server to have answered the first."""
    target.click(trial=True)
    target.dblclick(delay=60)
