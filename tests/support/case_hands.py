"""Hands that make a case's moves through its real screens, in any language."""

from playwright.sync_api import Locator, Page, expect

from tests.support.table import shipped
from twokeys.rules.engine import Move

_TURN = 'Number(document.querySelector("[data-testid=case]")?.dataset.turn ?? -1)'


def put_away_scenes(page: Page) -> None:
    """Gets past the opening card, and whatever scenes this seat has yet to watch."""
    expect(page.get_by_test_id("case")).to_be_visible()
    if page.get_by_test_id("begin").count():
        page.get_by_test_id("begin").click()
        expect(page.locator("#case-panel")).to_be_attached()
    if page.get_by_test_id("case-scene").count():
        page.locator(".case-scene > :last-child button").first.click()  # It skips them all.
    expect(page.get_by_role("dialog")).to_have_count(0)


def open_tab(page: Page, name: str) -> None:
    """A laptop has no tab for the board, which is always in sight there."""
    if name != "board" or not page.get_by_test_id("board").count():
        page.locator(f"#case-tab-{name}").click()


def pending(page: Page, key: str) -> Locator:
    """The button of something that is on the table, such as `line ID`, `lead SUSPECT` or `away SEAT`."""
    return page.locator(f'[data-pending="{key}"] button')


class CaseHands:
    """`pages` has each seat's device. On a couch, give every seat the same page, in English."""

    def __init__(self, pages: dict[str, Page]):
        self.pages = pages

    def make(self, move: Move) -> Page:
        """Returns once the mover's screen shows the result. A scene that it caused is left open."""
        return self.act(move.seat, move.action.model_dump())

    def act(self, seat: str, action: dict) -> Page:
        """The same, for an action as the API takes it."""
        page = self.ready(seat)
        getattr(self, "_" + action["type"].removeprefix("case:").lower())(page, action)
        return page

    def ready(self, seat: str) -> Page:
        """The seat's device, as up to date as any other, with nothing open over its hand."""
        page = self.pages[seat]
        if sum(each is page for each in self.pages.values()) > 1:
            self._pass_to(page, seat)
        turn = max(each.evaluate(_TURN) for each in self.pages.values() if not each.is_closed())
        page.wait_for_function(f"(turn) => {_TURN} >= turn", arg=turn)
        put_away_scenes(page)
        return page

    def _pass_to(self, page, seat):
        if page.get_by_test_id("case").count():
            if page.get_by_test_id("case").get_attribute("data-seat") == seat:
                return
            put_away_scenes(page)
            page.get_by_role("button", name="Pass", exact=True).click()
        page.get_by_role("button", name=shipped().get("fresh-case").game.roles[seat].name).click()
        expect(page.get_by_test_id("case")).to_have_attribute("data-seat", seat)

    def _press(self, page, action):
        open_tab(page, "suspects")
        line, wanted = page.locator(f'button[data-line="{action["line"]}"]'), action.get("pressed", True)
        if (line.get_attribute("aria-pressed") == "true") != wanted:
            line.click()
        expect(line).to_have_attribute("aria-pressed", str(wanted).lower())

    def _show(self, page, action):
        pending(page, f"line {action['line']}").click()
        page.locator(f'input[value="{action["evidence"]}"]').check()
        self._commit_to_a_scene(page)

    def _search(self, page, action):
        open_tab(page, "plan")
        page.locator(f'[data-place="{action["place"]}"]').click()
        self._commit_to_a_scene(page)

    def _commit_to_a_scene(self, page):
        page.get_by_test_id("commit").click()
        expect(page.get_by_test_id("case-scene")).to_be_visible()
        expect(page.get_by_test_id("commit")).to_have_count(0)

    def _hint(self, page, action):
        page.get_by_test_id("hint").click()
        hints = page.get_by_test_id("hints").locator("li")
        expect(page.get_by_test_id("commit")).to_be_visible()
        had = hints.count()
        page.get_by_test_id("commit").click()
        expect(hints).to_have_count(had + 1)
        page.keyboard.press("Escape")

    def _pencil(self, page, action):
        open_tab(page, "board")
        suspect, room = action.get("suspect"), action.get("room")
        if action.get("time") is None:
            page.locator("[data-cell^=death][aria-pressed=true]").click()
            expect(page.locator("[data-cell^=death][aria-pressed=true]")).to_have_count(0)
            return
        cell = page.locator(f'[data-cell="{suspect or "death"} {action["time"]}"]')
        cell.click()
        if suspect:
            page.locator(f'[data-room="{room or ""}"]').click()
        expect(cell.locator("[data-certainty=pencil]")).to_have_count(int(bool(room or not suspect)))

    def _accuse(self, page, action):
        page.get_by_test_id("accuse").click()
        for part in ("who", "how", "why"):
            page.locator(f'input[name={part}][value="{action[part]}"]').check()
        commit = page.get_by_test_id("commit")
        confirms = commit.get_attribute("data-confirms")
        commit.click()
        if confirms:
            self._confirm(page)
        expect(commit).to_have_count(0)

    def _withdraw(self, page, action):
        page.get_by_test_id("accuse").click()
        page.get_by_test_id("withdraw").click()
        expect(page.get_by_test_id("commit")).to_be_visible()
        page.keyboard.press("Escape")

    def _dealout(self, page, action):
        offer = pending(page, f"away {action['seat']}")
        offer.click()
        self._confirm(page)
        expect(offer).to_have_count(0)

    def _dealin(self, page, action):
        page.get_by_test_id("take-back").click()
        expect(page.get_by_test_id("take-back")).to_have_count(0)

    def _confirm(self, page):
        page.locator("[role=dialog]:not(:has([data-testid=commit]))").get_by_role("button").last.click()
