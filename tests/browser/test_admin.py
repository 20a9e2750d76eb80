import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.glb import pictures, quads, read_glb
from tests.support.levels import editors_copy
from tests.support.school import MY_STORY, picture, room_model, save
from tests.support.screens import check_screen
from tests.support.server import running_server
from tests.support.site import succeeded
from tests.support.teachers import PASSWORD, Staff, add_login_to, sign_in

REFUSED = ["status of 4"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since these tests change the library."""
    with running_server(tmp_path_factory.mktemp("admin")) as running:
        yield running


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


def staff_at(server, http, name):
    add_login_to(server, name)
    return Staff.sign_in(http, name)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def choose(page, button, *files, within=None):
    with page.expect_file_chooser() as chooser:
        press(within or page, button)
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files])


def row(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def at_both_sizes(page, name):
    for width, height in (PHONE, LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        check_screen(page, f"admin-{name}")


def test_the_printed_link_leads_to_a_first_login_under_a_sub_path(device, tmp_path):
    with running_server(tmp_path, "--public-url", "http://127.0.0.1/escape/") as fresh:
        link = re.search(r"/escape/(admin/#setup=\S+)", "\n".join(fresh.banner))[1]
        page = device(LAPTOP, url=f"{fresh.url}/escape", allow=REFUSED)
        page.goto(link)
        page.get_by_label("Name").fill("Head of Computing")
        for label in ("Password", "The same again"):
            page.get_by_label(label).fill(PASSWORD)
        at_both_sizes(page, "setup")
        press(page, "Make the login")
        expect(page.get_by_role("heading", name="Your levels")).to_be_visible()
        assert [cookie["path"] for cookie in page.context.cookies()] == ["/escape/api/admin"]
        assert "#" not in page.url

        # A sign-in that ends under an open page loses nothing that was typed there.
        page.get_by_role("link", name="Account").click()
        page.get_by_label("Current password").fill(PASSWORD)
        for label in ("New password", "The same again"):
            page.get_by_label(label).fill("battery staple")
        page.context.clear_cookies()
        press(page, "Change password")
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        press(page, "Sign in")
        press(page, "Change password")
        expect(page.get_by_text("Your password is changed.").first).to_be_attached()
        with page.expect_event("load"):  # Closing a page in the middle of its reload can hang.
            press(page, "Sign out")
        expect(page.get_by_role("button", name="Sign in")).to_be_visible()
        assert page.context.cookies() == []
        page.close()


def test_a_colleagues_level_is_copied_kept_for_lessons_bundled_and_deleted(device, server, http):
    save(staff_at(server, http, "Colleague"), editors_copy(roomCode="THEIRS", title="<b>Bits</b> & bytes"))
    page = sign_in(device(LAPTOP, allow=REFUSED), server, "Copier")
    theirs = page.get_by_role("region", name="From other teachers")
    expect(theirs.get_by_role("link", name="Edit")).to_have_count(0)
    press(row(theirs, "<b>Bits</b> & bytes"), "Copy")
    page.get_by_label("Code", exact=True).fill("ca02")
    press(page, "Make the copy")
    expect(page.get_by_role("dialog")).to_contain_text("CA02 is already in use")
    page.get_by_label("Code", exact=True).fill("mine")
    press(page, "Make the copy")
    mine = page.get_by_role("region", name="Your levels")
    expect(mine).to_contain_text("MINE")
    at_both_sizes(page, "levels")

    press(mine, "More")
    page.get_by_role("switch", name="Lessons only").click()
    expect(page.get_by_role("switch", name="Lessons only")).to_be_checked()
    at_both_sizes(page, "options")
    pupil = device(allow=REFUSED)
    pupil.goto("level/MINE")
    expect(pupil.get_by_role("heading", name="This one is for a lesson")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download a bundle").click()
    press(page, "Delete")
    press(page, "Delete")
    expect(mine).to_contain_text("None yet")
    choose(page, "Import a bundle", (download.value.suggested_filename, download.value.path().read_bytes()))
    press(mine, "More")
    page.get_by_role("link", name="Answer key").click()
    expect(page.get_by_role("article")).to_contain_text("0042")
    at_both_sizes(page, "answers")


def test_a_model_is_compressed_checked_and_put_back(device, server, http):
    staff = staff_at(server, http, "Modeller")

    def stored():
        lab = next(model for model in succeeded(staff.get("models"))["models"] if model["name"] == "Lab-2")
        return http.get(lab["url"]).content

    page = sign_in(device(LAPTOP), server, "Modeller", "admin/models")
    export = quads([{"name": "pc_01", "mesh": 1}, {"name": "teacher_pc"}], picture(size=(2048, 1024)))
    choose(page, "Upload a model", ("Lab 2.glb", export))
    press(page, "Upload")
    expect(page.get_by_role("heading", name="Uploaded Lab-2")).to_be_visible()
    first = stored()
    assert "EXT_meshopt_compression" in read_glb(first)[0]["extensionsUsed"]
    assert pictures(first)[0][8:12] == b"WEBP"
    at_both_sizes(page, "models")

    save(staff, editors_copy(roomCode="LAB", model="Lab-2"))
    draco = quads([], extensionsUsed=["KHR_draco_mesh_compression"])
    choose(page, "Replace", ("draco.glb", draco), within=row(page, "Lab-2"))
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("Draco")
    choose(page, "Replace", ("bare.glb", room_model("pc_01")), within=row(page, "Lab-2"))
    expect(page.get_by_role("dialog")).to_contain_text("teacher_pc")
    assert stored() == first
    press(page, "Upload anyway")
    expect(page.get_by_role("button", name="Put back")).to_be_enabled()
    assert stored() != first
    press(page, "Put back")
    expect(page.get_by_text("The earlier Lab-2 is back.").first).to_be_attached()
    assert stored() == first
    press(page, "Put back")
    expect(page.get_by_role("dialog")).to_contain_text("teacher_pc")
    assert stored() == first


def test_good_pictures_are_kept_when_one_beside_them_is_bad(device, server):
    page = sign_in(device(LAPTOP, allow=REFUSED), server, "Painter", "admin/pictures")
    files = ("notes.png", b"hello"), ("poster.png", picture("teal", size=(124, 175)))
    choose(page, "Upload pictures", *files)
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("“notes.png” is not a PNG")
    expect(page.get_by_role("listitem")).to_contain_text("poster.png")
    at_both_sizes(page, "pictures")
    press(page, "Delete poster.png")
    press(page, "Delete")
    expect(page.get_by_text("None yet")).to_be_visible()


def test_a_game_is_mended_tried_published_and_hidden(device, server, http):
    def in_library():
        return "my-story" in [game["id"] for game in http.get("/api/games").json()["games"]]

    page = sign_in(device(LAPTOP), server, "Author", "admin/games")
    choose(page, "Upload a game", ("my-story.yaml", MY_STORY.replace(b"answers: [s]", b"anwsers: [s]")))
    expect(page.get_by_role("region", name="The check")).to_contain_text(
        re.compile(r"Line \d+.*anwsers: \[s\]")
    )
    at_both_sizes(page, "problems")
    choose(page, "Upload a game", ("my-story.yaml", MY_STORY))
    press(row(page, "Tiny"), "Test play")
    expect(page.get_by_text("She said “hello”.")).to_be_visible()
    page.go_back()
    assert not in_library()
    press(row(page, "Tiny"), "Publish")
    expect(page.get_by_text("Not published")).to_have_count(0)
    assert in_library()
    page.get_by_role("switch", name="Escape room").click()
    expect(row(page, "Tiny")).to_contain_text("Lessons only")
    assert not in_library()
    at_both_sizes(page, "games")


def test_a_name_is_taken_off_the_leaderboard(device, server, http):
    save(staff_at(server, http, "Marker"), editors_copy(roomCode="BOARD"))
    room = http.post("/api/rooms", json={"gameId": "BOARD", "team": "<i>Rude</i>"}).json()
    answers = [{"stationId": "pc_01", "value": "cpu"}, {"stationId": "teacher_pc", "value": "0042"}]
    for action in [{"type": "room:ready"}, *({"type": "station:submit", **answer} for answer in answers)]:
        headers = {"Authorization": f"Bearer {room['playerToken']}"}
        succeeded(http.post(f"/api/rooms/{room['code']}/actions", json=action, headers=headers))
    page = sign_in(device(LAPTOP), server, "Marker", "admin/leaderboard")
    expect(page.get_by_role("listitem")).to_contain_text("<i>Rude</i>")
    at_both_sizes(page, "leaderboard")
    press(page, "Remove")
    press(page.get_by_role("dialog"), "Remove")
    expect(page.get_by_text("No team has escaped yet.")).to_be_visible()
    assert http.get("/api/levels/BOARD/leaderboard").json()["entries"] == []
