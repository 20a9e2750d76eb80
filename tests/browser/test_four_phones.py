"""Four phones play a fresh case from the home page, through a restart, and on to the next."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.case_hands import CaseHands
from tests.support.line import CUT_OFF
from tests.support.screens import check_screen, shot
from tests.support.server import running_server
from tests.support.table import shipped
from twokeys.rooms.author_preview import solver_moves
from twokeys.rooms.editable import EditableRoom
from twokeys.store.database import FILE_NAME

CAUGHT_UP = """(version) => document.querySelector("[data-testid=play]").dataset.version >= version"""
ROLES = {"A": "Inspector", "B": "Sergeant", "C": "Surgeon", "D": "Reporter"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def stored_room(server, code) -> EditableRoom:
    """The deal's number is secret, so the solver works on a copy of the stored room."""
    with closing(sqlite3.connect(server.folder / "data" / FILE_NAME)) as database:
        (state,) = database.execute("SELECT state FROM rooms WHERE code = ?", [code]).fetchone()
    return EditableRoom.load(state, shipped().get("fresh-case"))


def gather(pages) -> str:
    host, *guests = pages
    host.goto("")
    shot(host, "four-home")
    host.get_by_test_id("featured").click()
    expect(host.get_by_role("radio").first).to_be_checked()
    button(host, "Start").click()
    code = host.get_by_test_id("room-code").text_content()
    for guest in guests:
        guest.goto("")
        guest.get_by_label("Have a code?").fill(code)
        button(guest, "Go").click()
        button(guest, "Join the game").click()
        expect(button(guest, "Ready")).to_be_visible()
    shot(host, "four-lobby", full_page=True)
    for page in pages:
        button(page, "Ready").click()
    for page in pages:
        expect(page.get_by_test_id("case")).to_be_visible()
    return code


def test_four_phones_solve_a_case_through_a_restart_and_go_on_with_one_tap(device, tmp_path):
    with running_server(tmp_path) as server:
        pages = {seat: device(url=server.url, reduced_motion=True, allow=CUT_OFF) for seat in ROLES}
        code = gather(list(pages.values()))
        first = stored_room(server, code).room.play.case
        assert first.level == 1
        moves = list(solver_moves(stored_room(server, code)))
        for count, move in enumerate(moves):
            if count == len(moves) // 2:
                server.kill()
                expect(pages["A"].get_by_text("Reconnecting…")).to_be_visible()
                server.start()
                for page in pages.values():
                    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
            page, version = pages[move.seat], stored_room(server, code).room.feeds[move.seat].version
            page.wait_for_function(CAUGHT_UP, arg=version)
            CaseHands({move.seat: page}).make(move)
        for page in pages.values():
            expect(page.get_by_test_id("reveal")).to_be_visible()

        tapper, reader = pages["C"], pages["D"]
        shot(reader, "four-reveal")
        button(tapper, "See your results").click()
        expect(tapper.get_by_role("heading", level=1)).to_have_text("Master Sleuths")
        expect(tapper.get_by_test_id("share-text")).to_contain_text(f"number={first.number}&seats=4&level=1")
        expect(tapper.get_by_test_id("share-text")).to_contain_text("🕯")
        shot(tapper, "four-results", full_page=True)
        button(tapper, "Next case").dblclick()
        expect(reader.get_by_text("Your table has started")).to_be_visible()
        for seat, page in pages.items():
            expect(page.get_by_test_id("begin")).to_be_visible()
            expect(page.get_by_role("banner")).to_contain_text(ROLES[seat])
        (next_code,) = {page.url[-5:] for page in pages.values()}
        second = stored_room(server, next_code).room.play.case
        assert (second.level, second.number == first.number) == (1, False)
        expect(tapper.get_by_text("Your table has started")).to_have_count(0)
        shot(reader, "four-brought")

        button(reader, "Menu").click()
        button(reader.get_by_role("dialog"), "Back to the last case").click()
        expect(reader.get_by_test_id("deal-number")).to_contain_text(str(first.number))
        check_screen(reader, "four-back")
        reader.goto("")
        expect(reader.get_by_role("region", name="Continue")).to_contain_text(next_code)
        reader.go_back()
        button(reader, "Back to your table").click()
        expect(reader.get_by_test_id("begin")).to_be_visible()
        assert reader.url.endswith(next_code)
