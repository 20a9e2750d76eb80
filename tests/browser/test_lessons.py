"""A class plays while its teacher watches."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP
from tests.support.lessons import Class, answer, rows_of
from tests.support.remote import remote
from tests.support.screens import check_screen, shot
from tests.support.station_screen import solutions_of
from tests.support.table import shipped
from tests.support.teachers import Staff, add_login_to, sign_in

PROJECTOR = (1280, 720)
ASKS_TEACHER = ["403"]


@pytest.fixture
def site(server):
    with remote(server.url) as opened:
        yield opened


@pytest.fixture
def staff(server, site):
    add_login_to(server, "lessons")
    return Staff.sign_in(site.http, "lessons")


def open_grid(device, server, lesson):
    return sign_in(device(LAPTOP, reduced_motion=True), server, "lessons", f"admin/{lesson.path}")


def row(page, team):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=re.compile(rf"^{team}\b")))


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_32_pupils_play_a_level_while_the_grid_follows(device, server, site, staff):
    page = sign_in(device(LAPTOP, reduced_motion=True), server, "lessons", "admin/lessons")
    page.get_by_role("link", name="New lesson").click()
    page.get_by_label("Game", exact=True).select_option("CA02")
    page.get_by_label("Lesson name").fill("7B, Tuesday")
    check_screen(page, "lesson-new")
    press(page, "Make the lesson")
    expect(page.get_by_text("Nobody has joined yet")).to_be_visible()
    lesson = Class(site, staff, made=page.url.rpartition("/")[2])
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Show the code and QR code").click()
    wall = opened.value
    wall.set_viewport_size(dict(zip(("width", "height"), PROJECTOR, strict=True)))
    expect(wall.get_by_test_id("lesson-code")).to_have_text(lesson.code)

    with ThreadPoolExecutor(32) as pool:
        pupils = list(pool.map(lambda n: lesson.join(f"Desk {n}"), range(32)))
    expect(wall.get_by_role("listitem")).to_have_count(32)
    check_screen(wall, "lesson-projector")
    press(wall, "Start")
    expect(wall.get_by_role("timer")).to_be_visible()
    wall.close()

    level, solutions = shipped().get("CA02").game, solutions_of("CA02")
    station = next(n for n, s in level.stations.items() if s.type == "text" and not level.needs(n))
    title = level.title_of(station)
    for pupil, guesses in zip(pupils, [("toast", "jam", "tea"), ("Toast",), ("toast",)], strict=False):
        assert not any(answer(pupil, guess, station) for guess in guesses)
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda pupil: answer(pupil, solutions[station].answer, station), pupils[8:]))
    expect(page.get_by_role("button", name=f"{title}: solved")).to_have_count(24)
    stuck = page.get_by_role("region", name="Needs you").get_by_role("button")
    expect(stuck).to_have_text([re.compile(rf"Desk 0for \d+:\d\d{re.escape(title)}teajamtoast")])
    check_screen(page, "lesson-grid")
    stuck.click()
    press(page, "Free hint")
    row(page, "Desk 0").get_by_role("button", name=f"{title}: stuck, 3 wrong answers, 1 hint").click()
    press(page, "Waive")
    expect(page.get_by_text("Nobody is stuck")).to_be_visible()

    press(page, "End")
    press(page, "End for everyone")
    expect(page.get_by_role("cell", name="Stopped")).to_have_count(32)
    page.get_by_role("link", name="Report").click()
    expect(row(page, re.escape(title))).to_contain_text(re.compile(r"75%.*1 waived.*toast \(3 teams\)"))
    check_screen(page, "lesson-report")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    statuses = {r["Team"]: r[f"{title}: status"] for r in rows_of(download.value.path().read_bytes())}
    assert [statuses[f"Desk {n}"] for n in range(32)] == ["Waived", *["Unsolved"] * 7, *["Solved"] * 24]
    press(page, "Delete")
    press(page, "Delete for good")
    expect(page.get_by_role("heading", name="Lessons")).to_be_visible()
    assert pupils[0].get("view").status_code == 404


def test_a_story_in_pairs_is_resumed_on_a_wiped_device(device, server, site, staff):
    lesson = Class(site, staff, "clockmakers-attic")
    lock = shipped().get("clockmakers-attic").game.stages[0].lock
    others = [lesson.join() for _ in range(32)]
    page, odd = open_grid(device, server, lesson), device(reduced_motion=True)
    odd.goto(f"lesson/{lesson.code}")
    press(odd, "Join the lesson")
    expect(odd.get_by_test_id("team-name")).to_have_text("Pair 17")
    expect(odd.get_by_text("Your teacher will start the game.")).to_be_visible()
    check_screen(odd, "lesson-lobby")
    press(page, "Start")
    expect(odd).to_have_url(re.compile(f"/room/{others[0].code}$"))
    expect(odd.get_by_test_id("toasts")).to_contain_text("You are in Pair 1.")

    for pupil in others[:20:2]:
        assert pupil.act("lock:submit", lockId=lock.id, value=lock.answers[0])["correct"]
    expect(page.get_by_role("button", name=": solved")).to_have_count(10)
    page.get_by_label("Message to everyone").fill("Five minutes <left>")
    press(page, "Send")
    expect(odd.get_by_test_id("announcement")).to_contain_text("Five minutes <left>")
    shot(odd, "lesson-message")
    press(page, "Pause")
    expect(odd.get_by_role("heading", name="Your teacher has paused the game")).to_be_visible()
    shot(odd, "lesson-paused")
    odd.context.close()

    wiped = device(reduced_motion=True, locale="cy-GB", allow=ASKS_TEACHER)
    page.get_by_role("switch", name="Lock the lesson").click()
    expect(page.get_by_role("switch", name="Lock the lesson")).to_be_checked()
    wiped.goto(f"?room={lesson.code}")
    expect(wiped.get_by_text("Yn dod yn ôl?")).to_be_visible()
    check_screen(wiped, "lesson-return")
    wiped.get_by_role("group", name="Pair 1", exact=True).get_by_role("button").first.click()
    number = wiped.get_by_test_id("knock-number").inner_text()
    expect(page.get_by_role("region", name="Needs you")).to_contain_text(f"{number} asks to join Pair 1")
    shot(page, "lesson-pairs")
    press(page, "Let in")
    expect(wiped.get_by_role("heading", name="Mae eich athro wedi oedi’r gêm")).to_be_visible()
    press(page, "Resume")
    expect(wiped.get_by_text(lock.key_name).first).to_be_visible()
