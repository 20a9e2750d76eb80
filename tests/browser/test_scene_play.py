"""The scene engine's screens: locks, hints, the keyboard, and the offline file's saves."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.scene_games import scene_game
from tests.support.scene_hands import Hands, tap
from tests.support.screens import assert_no_sideways_scroll, check_screen, shot
from tests.support.seating import start_alone, start_pair
from twokeys.engines.scene import actions
from twokeys.web.export import offline_page

SMALLEST_TARGET = """() => Math.min(...[...document.querySelectorAll(".sc-lock button")]
  .flatMap((button) => [button.offsetWidth, button.offsetHeight]))"""


@pytest.fixture
def offline(device, tmp_path):
    """Opens The Locksmith's exported file, at its menu."""
    file = tmp_path / "Locksmith.html"
    file.write_bytes(offline_page(scene_game("locksmith")))

    def opened(size=LAPTOP, **options):
        page = device(size, offline=True, **{"reduced_motion": True, **options})
        page.goto(file.as_uri())
        return page

    return opened


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def in_the_shop(page):
    tap(page, "[data-level=shop]")
    expect(button(page, "Till")).to_be_visible()
    return page


def at_the_bench(page, **options):
    hands = Hands(scene_game("locksmith"), {"team": page}, **options)
    hands.play(until=lambda move: getattr(move.action, "prop_id", "") == "wheels")
    return hands


def test_every_kind_of_lock_is_worked_by_touch_on_the_narrowest_phone(device):
    page = device(PHONE, reduced_motion=True)
    page.goto("game/locksmith")
    page.get_by_role("switch", name="Hard mode").check()
    button(page, "Start").click()
    button(page, "Ready").click()
    expect(page.locator(".sc-menu")).to_contain_text("Hard mode")
    shot(page, "scene-menu")
    hands, seen = at_the_bench(page, hard=True), set()
    while move := hands.next_move():
        hands.make(move)
        if (panel := hands.view()["place"]["panel"]) and panel["type"] not in seen:
            seen.add(panel["type"])
            assert page.evaluate(SMALLEST_TARGET) >= 44, panel["type"]
            check_screen(page, f"scene-lock-{panel['type']}")
            if panel["type"] == "lights":
                expect(page.locator(".sc-lights button")).to_have_count(64)
    assert len(seen) == 8
    button(page, "See how it ends").click()
    expect(page.get_by_text("The locksmith offers you a job.")).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_hint_ladder_climbs_caps_and_follows_the_open_panel(device, server, size):
    page = in_the_shop(start_alone(server, "locksmith").open(device(size, reduced_motion=True)))
    rungs = page.locator(".sc-hint li")
    ladder = ["It is dark.", "Find a lamp.", "Tap the lamp."]
    expect(page.locator(".sc-count")).to_have_text("0 / 3")
    for count in (1, 2, 3, 3):
        button(page, "Hint").click()
        expect(rungs).to_have_text(ladder[:count])
        shot(page, f"scene-hint-{count}")

    button(page, "Hide the hint").click()
    button(page, "Till").click()
    button(page, "Stuck?").click()
    expect(rungs).to_have_text(["Someone owes money."])
    page.keyboard.press("h")
    expect(rungs).to_have_count(2)
    expect(button(page, "Set it")).to_have_count(0)
    button(page, "Hint").click()
    expect(rungs.last).to_have_text("Set the till to 274.")
    layers = [
        page.locator(s).evaluate("(e) => +getComputedStyle(e).zIndex") for s in (".sc-veil", ".sc-hint")
    ]
    assert layers == [20, 25]
    check_screen(page, "scene-hint-over-lock")

    button(page, "Set it").click()
    button(page, "Try it").click()
    expect(page.locator(".sc-count")).to_have_text("1 / 3")
    expect(rungs).to_have_count(0)
    page.keyboard.press("H")
    expect(rungs).to_have_text(["It is dark."])


def test_the_hint_button_pulses_after_55_idle_seconds_until_any_click(offline):
    page = offline()
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    in_the_shop(page)
    pulsing = page.locator(".sc-pulse")
    page.clock.run_for(54_900)
    expect(pulsing).to_have_count(0)
    page.clock.run_for(200)
    expect(pulsing).to_have_text("Hint")
    tap(page, ".sc-caption")
    expect(pulsing).to_have_count(0)


def test_a_level_is_finished_with_the_keyboard_alone(offline):
    page = offline()

    def choose(selector):
        for _ in range(30):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {selector}.")

    expect(page.get_by_role("heading", name="The Locksmith")).to_be_focused()
    for selector in ("[data-level=shop]", "[data-prop=bill]", "[data-item=bill]", ".sc-caption button"):
        choose(selector)
    expect(page.get_by_role("dialog", name="An unpaid bill")).to_contain_text("Bolts: 7")
    page.keyboard.press("Escape")
    choose("[data-prop=till]")
    expect(page.get_by_role("dialog", name="Till")).to_be_focused()
    for key in ("Tab", "Tab", "2", "7", "5", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "Till")).to_be_focused()
    for selector in ("[data-item=key]", "[data-prop=to-back]", "[data-prop=door]", "[data-prop=door]"):
        choose(selector)
    expect(page.get_by_role("dialog", name="The Shop: escaped!")).to_be_focused()


def test_dials_and_clock_hands_can_be_dragged(offline):
    page = offline()
    at_the_bench(page)

    def drag(selector, start, end):
        box = page.locator(selector).first.bounding_box()
        for act, (x, y) in ((page.mouse.down, start), (page.mouse.up, end)):
            page.mouse.move(box["x"] + box["width"] * x, box["y"] + box["height"] * y, steps=3)
            act()

    tap(page, "[data-prop=wheels]")
    drag(".sc-window", (0.5, 0.3), (0.5, 0.8))
    expect(page.get_by_role("spinbutton", name="Wheel 1")).to_have_attribute("aria-valuetext", "C")
    page.keyboard.press("Escape")
    tap(page, "[data-prop=clock]")
    drag(".sc-clock > svg", (0.5, 0.15), (0.2, 0.33))
    drag(".sc-clock > svg", (0.61, 0.47), (0.9, 0.47))
    expect(page.get_by_role("spinbutton", name="Minutes")).to_have_attribute("aria-valuetext", "50")
    expect(page.get_by_role("spinbutton", name="Hour")).to_have_attribute("aria-valuetext", "2")


def test_a_wrong_try_is_answered_and_the_dials_stay_put_across_a_reload(device, server):
    player = start_alone(server, "locksmith")
    page = in_the_shop(player.open(device(PHONE, reduced_motion=True)))
    button(page, "Till").click()
    page.get_by_role("spinbutton", name="Hinges").focus()
    page.keyboard.type("472")
    button(page, "Try it").click()
    expect(page.get_by_role("dialog", name="Till").get_by_role("status")).to_have_text("Backwards.")
    shot(page, "scene-wrong")
    page.reload()
    expect(page.get_by_role("spinbutton")).to_have_text(["4", "7", "2"])


def test_a_thrown_bolt_leaves_the_room_open_to_its_player(device, server):
    a, b = start_pair(server, "two-cells")
    b.act("scene:click", propId="safe")
    b.act("scene:try", lockId="safe", setting=[1, 0])
    east, west = a.open(device(LAPTOP)), b.open(device(PHONE))
    button(west, "Bolt").click()
    expect(east.locator("[data-bolt=theirs]")).to_have_text("Their bolt Thrown")
    button(west, "Chart").click()
    expect(west.get_by_text("Thirty followed.")).to_be_visible()
    button(west, "Hint").click()
    expect(west.get_by_role("heading", name="Keep talking")).to_be_visible()
    check_screen(west, "scene-waiting")


def test_the_downloaded_file_saves_and_keeps_hard_mode_apart(device, tmp_path):
    page = device(LAPTOP, reduced_motion=True)
    page.goto("")
    card = page.get_by_role("listitem").filter(has_text="The Locksmith")
    with page.expect_download() as download:
        card.get_by_role("link", name="Download").click()
    shot(page, "scene-download")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.name == "Locksmith.html"

    page.goto(file.as_uri())
    expect(page.get_by_text("Nine locks, and no <b>key</b>.")).to_be_visible()
    button(in_the_shop(page), "Lamp").click()
    page.reload()
    expect(button(page, "Lit lamp")).to_be_visible()
    for progress in ("0 / 3", "1 / 3"):
        button(page, "Levels").click()
        button(page, "Hard mode").click()
        expect(in_the_shop(page).locator(".sc-count")).to_have_text(progress)
    for name in ("Levels", "Start again", "Erase it", "Cymraeg"):
        button(page, name).click()
    expect(page.locator("[data-level=shop]")).to_contain_text("Chwarae0 / 3")


def test_the_offline_file_plays_with_storage_blocked(offline):
    page = offline(PHONE, storage=False)
    expect(page.get_by_text("not letting the game save")).to_be_visible()
    check_screen(page, "scene-offline-menu")
    hands = at_the_bench(page)
    assert hands.view()["levels"][0]["status"] == "cleared"


def test_a_damaged_save_starts_a_new_game(offline):
    page = in_the_shop(offline())
    page.evaluate("Object.entries(localStorage).map(([k, v]) => localStorage[k] = v.replace('front', 'x'))")
    page.reload()
    expect(page.get_by_role("heading", name="The Locksmith")).to_be_visible()


def test_the_scene_keeps_its_shape_and_fits_every_screen(offline):
    page = offline()
    hands = Hands(scene_game("locksmith"), {"team": page})
    hands.play(until=lambda move: isinstance(move.action, actions.Select))
    for width, height in ((375, 667), (844, 390), (768, 1024), (1024, 768), (2560, 1440)):
        page.set_viewport_size({"width": width, "height": height})
        box = page.locator(".sc-stage").bounding_box()
        assert box["width"] / box["height"] == pytest.approx(4 / 3, abs=0.01)
        assert max(box["width"] / width, box["height"] / height) > 0.7
        expect(page.locator(".sc-stage")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".sc-slot")).to_be_in_viewport(ratio=0.99)
        assert_no_sideways_scroll(page)
        shot(page, "scene-fit")
