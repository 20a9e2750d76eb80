"""Clue cards, the signal lamp and the evidence locker."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.screens import assert_accessible, check_screen, settle
from tests.support.seating import start_pair
from tests.support.story_screen import at_stage, button, lock_panel, skip_to
from tests.support.waiting import until

# axe cannot judge text on a texture or under an ornament, so it is also shown the bare paper.
BARE_PAPER = """
.clue-paper, .clue-paper * { background-image: none !important; rotate: none !important }
.clue-paper::before, .clue-paper::after { display: none !important }
"""
LOOKS = """(papers) => papers.map((paper) => getComputedStyle(paper).backgroundColor)"""
LEFT_EDGES = """(paragraph) => [...paragraph.childNodes].filter((node) => node.data?.trim()).map((line) => {
  const range = new Range();
  range.selectNode(line);
  return [...range.getClientRects()].filter((row) => row.width).map((row) => Math.round(row.left));
})"""


def card(within, title):
    return within.get_by_role("article", name=title)


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_each_kind_of_clue_has_its_own_readable_card(device, server, size):
    a, _ = start_pair(server, "cabinet")
    page = a.open(device(size))
    expect(page.get_by_role("article")).to_have_count(13)
    assert len(set(page.locator(".clue-paper").evaluate_all(LOOKS))) == 11
    expect(card(page, "Night book")).to_contain_text("Only you can see this")
    expect(card(page, "By the front door")).not_to_contain_text("Only you")
    expect(card(page, "Night book").locator("br")).to_have_count(2)
    expect(card(page, "Deed of gift")).to_contain_text("<b>lent</b>")
    expect(card(page, "Ground floor").locator("pre")).to_have_css("line-height", f"{14 * 1.15:g}px")
    expect(lock_panel(page)).to_be_in_viewport(ratio=1)
    if size == PHONE:
        assert lock_panel(page).bounding_box()["height"] < PHONE[1] / 5
    for wide in ("Accessions", "The alarm"):
        expect(card(page, wide).get_by_role("group", name="Scrolls sideways")).to_be_visible()
    check_screen(page, "story-cards", full_page=True)
    page.add_style_tag(content=BARE_PAPER)
    assert_accessible(page)


def test_braille_alchemy_and_box_drawing_come_from_our_own_fonts(device, server):
    a, _ = start_pair(server, "cabinet")
    page = a.open(device())
    at_stage(page, 0)
    assert_accessible(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    for selector in (".clue-document .clue-body p", ".clue-map code"):
        node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert len(fonts) > 1
        assert all(font["isCustomFont"] for font in fonts), fonts


def test_a_line_of_a_song_that_wraps_is_indented_so_that_lines_can_be_counted(device, server):
    a, _ = start_pair(server, "dead-air")
    skip_to(a, "dead-air", 1)
    chorus = card(a.open(device()), "Four choruses").locator(".clue-body p").first
    expect(chorus).to_be_visible()
    settle(chorus.page)
    lines = chorus.evaluate(LEFT_EDGES)
    (margin,) = {start for start, *_ in lines}
    wrapped = [edge for _, *rest in lines for edge in rest]
    assert wrapped
    assert min(wrapped) > margin + 8


def test_a_picture_enlarges_on_a_tap(device, server):
    a, _ = start_pair(server, "cabinet")
    page = a.open(device())
    button(card(page, "The moth, in better days"), "Enlarge").tap()
    picture = page.get_by_role("dialog").get_by_role("img", name="A pale moth")
    expect(picture).to_be_visible()
    button(page, "Look closer").tap()
    check_screen(page, "story-picture")
    assert until(lambda: picture.bounding_box()["width"] > 1.5 * PHONE[0])


def test_a_signal_is_flashed_and_never_written(device, server):
    a, _ = start_pair(server, "cabinet")
    page = device(reduced_motion=True)
    page.clock.install()
    page.add_init_script("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)")
    signal = card(a.open(page), "A lamp across the square")
    expect(signal).to_contain_text("Press Replay")
    assert "--/---" not in page.content()

    button(signal, "Sound").click()
    button(signal, "Vibrate").click()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    button(signal, "Stop").click()
    lamp = signal.get_by_role("img")
    expect(lamp).to_have_attribute("data-light", "off")
    page.evaluate("buzzes.length = 0")
    button(signal, "Replay").click()
    expect(signal).to_contain_text("Sending")
    # The first letter and the start of the second, each beat looked at in its middle.
    moments = [(0, "off"), (1175, "on"), (1675, "off"), (2175, "on"), (3050, "off"), (3925, "on")]
    for (before, _), (moment, light) in pairwise(moments):
        page.clock.run_for(moment - before)
        expect(lamp).to_have_attribute("data-light", light)
    assert page.evaluate("buzzes") == pytest.approx([750] * 3, abs=5)


def test_the_locker_keeps_finds_and_stars_what_a_seat_has_seen(device, server):
    a, b = start_pair(server, "cabinet")
    skip_to(a, "cabinet", 2)
    page, partner = a.open(device()), b.open(device(LAPTOP))
    partners_ring = partner.get_by_role("region", name="Key ring")
    button(page, "Evidence locker").click()
    locker = page.get_by_role("dialog", name="Evidence locker")
    titles = locker.locator(".clue-title")
    expect(titles).to_have_count(15)

    locker.get_by_role("searchbox").fill("NEWT")
    expect(titles).to_have_text(["Stuck to the glass", "Accessions"])
    button(locker, "Star “Accessions”").click()
    expect(partners_ring).to_contain_text("1 star")
    assert "Accessions" not in partner.content()
    locker.get_by_role("searchbox").fill("cuff")
    expect(locker).to_contain_text("Nothing here says that")
    check_screen(page, "story-locker-empty")
    locker.get_by_role("searchbox").fill("")
    button(locker, "Starred").click()
    expect(titles).to_have_text(["Accessions"])
    button(locker, "Starred").click()

    button(locker, "Chapter 2").click()
    expect(titles).to_have_text(["Thermometer"])
    expect(locker.get_by_text("Frost has grown over the dial.")).to_be_visible()
    expect(locker.get_by_text("-40")).to_be_visible()
    expect(partners_ring).to_contain_text("Curator is viewing: Chapter 2")
    check_screen(page, "story-locker")
    page.reload()
    expect(partners_ring).to_contain_text("Curator is viewing: Chapter 3")

    button(partner, "Evidence locker").click()
    partner.get_by_role("dialog").get_by_text("Suspects").click()
    expect(partner.get_by_role("dialog").get_by_text("The taxidermist")).to_be_visible()
    check_screen(partner, "story-locker")
