"""What is a teacher's stays theirs: private works, and whatever a shared computer could keep."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.editor_hands import box, press
from tests.support.levels import editors_copy
from tests.support.school import MY_STORY, save
from tests.support.screens import check_screen
from tests.support.server import running_server
from tests.support.site import succeeded
from tests.support.teachers import PASSWORD, Staff, add_login_to, sign_in

REFUSED = [r"status of 4\d\d"]
SECRET = "Zebra crossing"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("private")) as running:
        yield running


@pytest.fixture
def staff(server):
    with httpx.Client(base_url=server.url) as http:
        yield lambda name: add_login_to(server, name) or Staff.sign_in(http, name)


def stored(page) -> str:
    return page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")


def sign_in_again(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Sign in")


def at_both_sizes(page, name):
    for width, height in (PHONE, LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        check_screen(page, name)


def test_an_owners_link_opens_the_private_work(device, server, staff):
    owner = staff("Owner")
    succeeded(owner.post("games", MY_STORY))
    succeeded(owner.patch("games/my-story", {"published": True}))
    save(owner, editors_copy(roomCode="OURS"))
    for game in ("my-story", "OURS"):
        succeeded(owner.patch(f"games/{game}", {"private": True}))

    page = sign_in(device(LAPTOP, reduced_motion=True), server, "Owner")
    pupil = device(allow=REFUSED)
    for tab in ("", "games"):
        page.goto(f"admin/{tab}")
        press(page, "Link")
        link = page.get_by_role("textbox", name="Its link").input_value()
        at_both_sizes(page, f"private-link-{tab}")
        pupil.goto("")
        pupil.get_by_role("textbox").first.fill(link)
        pupil.keyboard.press("Enter")
        pupil.wait_for_url(link)
        pupil.get_by_role("button", name="Start").click()
        pupil.wait_for_url("**/room/*")


def test_signing_out_leaves_nothing_and_loses_nothing(device, server, staff):
    save(staff("Leaver"), editors_copy(roomCode="LEFT"))
    page = sign_in(device(LAPTOP, allow=REFUSED, reduced_motion=True), server, "Leaver")
    press(page.get_by_role("region", name="Your levels"), "Play")
    page.wait_for_function("() => localStorage['twokeys.v1.seats']?.includes('Test play')")
    room = page.url.rpartition("/")[2]
    other = page.context.new_page()
    other.goto("admin/editor/LEFT")
    expect(box(other, "Title")).to_have_value("Test")
    page.goto("admin/editor/new")
    box(page, "Title").fill(SECRET)
    page.get_by_role("link", name="All levels").click()
    page.get_by_role("link", name="Account").click()
    with page.expect_navigation():
        press(page, "Sign out")

    for tab in (page, other):
        expect(tab.get_by_role("button", name="Sign in")).to_be_visible()
        assert [word for word in (SECRET, room, "editor.") if word in stored(tab)] == []
        expect(tab.get_by_label("Title")).to_have_count(0)
    other.close()
    sign_in_again(page, "Leaver")
    expect(page.get_by_role("region", name="Unsaved drafts")).to_contain_text(SECRET)
    at_both_sizes(page, "drafts-listed")
    page.get_by_role("link", name="New level").click()
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    expect(box(page, "Title")).to_have_value("")
    check_screen(page, "drafts-offered")
    press(page, "Carry on")
    expect(box(page, "Title")).to_have_value(SECRET)


def test_a_lapsed_sign_in_closes_the_editor_and_the_next_teacher_sees_none_of_it(device, server, staff):
    lapsed, _ = staff("Lapsed"), staff("Next")
    page = sign_in(device(LAPTOP, allow=REFUSED), server, "Lapsed", "admin/editor/new")
    for title, name in [("First try", "Lapsed"), (SECRET, "Next")]:
        box(page, "Title").wait_for()
        page.context.clear_cookies()
        box(page, "Title").fill(title)
        expect(page.get_by_role("button", name="Sign in")).to_be_visible()
        assert title not in stored(page) + page.content()
        sign_in_again(page, name)
        expect(box(page, "Title")).to_have_value(title if name == "Lapsed" else "")
    assert SECRET not in stored(page) + page.content()
    assert succeeded(lapsed.get("unsaved"))["drafts"][0]["title"] == SECRET


def test_changes_made_with_no_connection_outlast_a_reload(device, server):
    page = sign_in(device(LAPTOP, allow=["ERR_FAILED"]), server, "Offline", "admin/editor/new")
    box(page, "Title").wait_for()
    page.route("**/unsaved/*", lambda route: route.abort())
    box(page, "Title").fill(SECRET)
    expect(page.get_by_text("only in this tab")).to_be_visible()
    page.unroute("**/unsaved/*")
    page.reload()
    expect(box(page, "Title")).to_have_value(SECRET)
    assert SECRET not in stored(page)


def test_drafts_that_the_first_release_left_go_to_their_owners(device, server, staff):
    colleague = staff("Mr.J")
    page = device(LAPTOP, allow=REFUSED)
    page.goto("how-to-play")
    for key, title in [("Finder.new", "Mine"), ("Mr.J.CA02.cy", SECRET)]:
        work = json.dumps({"draft": editors_copy(title=title), "base": None, "revision": None})
        page.evaluate(
            "([k, v]) => { localStorage[k] = sessionStorage[k] = v }", [f"twokeys.v1.editor.{key}", work]
        )
    sign_in(page, server, "Finder")
    expect(page.get_by_role("region", name="Unsaved drafts").get_by_role("listitem")).to_have_count(1)
    assert "editor." not in stored(page)
    press(page, "Carry on")
    expect(box(page, "Title")).to_have_value("Mine")
    [left] = succeeded(colleague.get("unsaved"))["drafts"]
    assert (left["name"], left["title"]) == ("CA02.cy", SECRET)
