from playwright.sync_api import expect

from tests.support.browser import LAPTOP
from tests.support.game_files import changed, write_story
from tests.support.screens import check_screen
from tests.support.server import running_server


def test_an_author_sees_both_seats_at_any_chapter_and_each_save(device, tmp_path):
    write_story(tmp_path / "games")
    with running_server(tmp_path, "--content", "games", "--watch") as server:
        page = device(LAPTOP, url=server.url)
        page.goto("author")
        page.get_by_label("Game").select_option("tiny")
        page.get_by_label("Chapter").select_option(label="2. Finale")
        a, b = (page.frame_locator(f"iframe[title='Seat {seat}']") for seat in "AB")
        expect(a.get_by_text("North is up.")).to_be_visible()
        expect(b.get_by_text("Dear Right.")).to_be_visible()
        expect(a.get_by_text("Dear Right.")).to_have_count(0)

        write_story(tmp_path / "games", text=changed("difficulty: 1", "difficulty: 6"))
        expect(page.get_by_role("alert")).to_contain_text("tiny.yaml:7: difficulty")
        check_screen(page, "author")
        write_story(tmp_path / "games", text=changed("Dear Right.", "Dearest Right."))
        expect(b.get_by_text("Dearest Right.")).to_be_visible()
        expect(page.get_by_role("alert")).to_have_count(0)
        page.goto("about:blank")
