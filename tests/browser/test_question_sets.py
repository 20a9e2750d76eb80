import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE
from tests.support.question_sets import HISTORY, QUESTIONS, UNCLEAR
from tests.support.screens import check_screen, shot
from tests.support.site import succeeded
from tests.support.teachers import Staff, add_login_to, sign_in
from tests.support.workbooks import Formatted, xlsx

_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
  document.querySelector("h1").dispatchEvent(drop);
}"""


@pytest.fixture
def staff(server, request):
    """A teacher of this test's own."""
    name = request.node.name[5:25]
    add_login_to(server, name)
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        signed_in = Staff.sign_in(http, name)
        signed_in.name = name
        yield signed_in


def open_at(device, server, staff, path=""):
    page = device(LAPTOP, allow=["status of 409"])
    page.on("dialog", lambda leaving: leaving.accept())
    return sign_in(page, server, staff.name, f"admin/questions{path}")


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def box(within, label):
    return within.get_by_label(label, exact=True)


def card(page, place):
    return page.get_by_role("listitem", name=f"Question {place}", exact=True)


def check_both_sizes(page, name):
    for width, height in (PHONE, LAPTOP):
        page.set_viewport_size({"width": width, "height": height})
        check_screen(page, name, full_page=True)


def newest(staff):
    summary = succeeded(staff.get("question-sets"))["sets"][0]
    return succeeded(staff.get(f"question-sets/{summary['id']}"))


def test_a_file_is_dropped_and_kept_and_pasted_columns_are_asked_about(device, server, staff):
    page = open_at(device, server, staff)
    box(page, "Paste questions").wait_for()
    rows = "".join(f"What is {n} and {n}?,{2 * n},{2 * n + 1}\n" for n in range(1, 21))
    page.evaluate(_DROP, ["Doubles.csv", f"Question,Right answer,Wrong answer\n{rows}Why?,,\n"])
    expect(page.get_by_role("list", name="Skipped")).to_contain_text("Line 22")
    check_screen(page, "questions-preview")
    press(page, "Keep 20 questions")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    assert download.value.suggested_filename == "Doubles.csv"
    assert [question["right"] for question in newest(staff)["questions"]] == [
        [str(2 * n)] for n in range(1, 21)
    ]

    page.get_by_role("link", name="Questions").click()
    expect(page.get_by_role("listitem", name="Doubles")).to_contain_text("20 questions")
    check_both_sizes(page, "questions-list")
    box(page, "Paste questions").fill(UNCLEAR)
    press(page, "Read the questions")
    expect(page.get_by_role("region", name="Columns")).to_contain_text("Milan")
    check_both_sizes(page, "questions-columns")
    box(page, "What is in Red").select_option("wrong")
    box(page, "What is in Blue").select_option("right")
    press(page, "Read it this way")
    press(page, "Keep 2 questions")
    page.get_by_role("link", name="Export as CSV").wait_for()
    assert [question["right"] for question in newest(staff)["questions"]] == [["Paris"], ["Rome"]]


def test_mending_outlasts_a_reload_and_a_save_from_another_tab(device, server, staff):
    kept = succeeded(staff.post("question-sets", HISTORY))
    page = open_at(device, server, staff, f"/{kept['id']}")
    expect(card(page, 3)).to_contain_text("<b>2*3*4</b> is 24.")
    press(card(page, 1), "Edit")
    box(page, "Option 1 is right").uncheck()
    press(page, "Save")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("Question 1 is not finished")
    check_both_sizes(page, "questions-set")
    box(page, "Option 2 is right").check()
    box(page, "Kind").select_option("text")
    press(page, "Add a spelling")
    box(page, "Spelling 2").fill("Harold II")

    page.reload()
    expect(box(page, "Spelling 2")).to_have_value("Harold II")
    expect(box(page, "Explanation")).to_be_in_viewport()
    assert "Harold" not in page.evaluate("JSON.stringify([{...sessionStorage}, {...localStorage}])")
    press(card(page, 2), "Delete")
    press(page, "Undo")
    press(card(page, 7), "Edit")
    press(page, "Move step 2 up")
    press(card(page, 7), "Move up")
    press(card(page, 5), "Delete")
    press(page, "Save")
    page.get_by_role("link", name="Export as GIFT").wait_for()
    first = {"kind": "text", "prompt": "Who won at Hastings?", "explanation": "See page 1."}
    mended = [
        first | {"right": ["Harold", "Harold II"]},
        *QUESTIONS[1:4],
        QUESTIONS[6] | {"right": ["Tudors", "Normans", "Stuarts"]},
        QUESTIONS[5],
    ]
    assert newest(staff)["questions"] == mended

    box(page, "Title").fill("Mine")
    succeeded(staff.put(f"question-sets/{kept['id']}", HISTORY | {"revision": newest(staff)["revision"]}))
    press(page, "Save")
    press(page, "Keep as a new set")
    page.get_by_role("link", name="Export as GIFT").wait_for()
    assert (newest(staff)["title"], newest(staff)["questions"]) == ("Mine", mended)
    assert succeeded(staff.get(f"question-sets/{kept['id']}"))["questions"] == QUESTIONS


def test_the_largest_set_is_drawn_a_page_at_a_time(device, server, staff):
    questions = [QUESTIONS[0] | {"prompt": f"Riddle {n}?"} for n in range(1, 2001)]
    kept = succeeded(staff.post("question-sets", HISTORY | {"questions": questions}))
    page = open_at(device, server, staff, f"/{kept['id']}")
    expect(page.get_by_role("heading", level=3)).to_have_count(50)
    box(page, "Find a question").fill("riddle 1999")
    press(card(page, 1999), "Edit")
    box(page, "Place in the set").fill("1")
    press(page, "Move")
    press(page, "Save")
    page.get_by_role("link", name="Export as GIFT").wait_for()
    assert newest(staff)["questions"] == [questions[1998], *questions[:1998], questions[1999]]


def test_a_doubt_is_shown_and_signing_out_asks_before_it_drops_an_unkept_set(device, server, staff):
    page = open_at(device, server, staff)
    rows = [["Question", "Answer"], ["Half of one?", Formatted(46054, "d-mmm")], ["Who won?", "William"]]
    sheet = {"name": "Mixed.xlsx", "mimeType": "", "buffer": xlsx({"Sheet": rows})}
    page.locator("input[type=file]").set_input_files(sheet)
    press(page, "1 to look at")
    expect(card(page, 1)).to_contain_text("date")
    expect(card(page, 2)).to_have_count(0)
    shot(page, "questions-doubt")
    press(page, "I have checked it")
    expect(page.get_by_text("There is nothing more to look at.")).to_be_visible()
    page.get_by_role("link", name="Account:").click()
    press(page, "Sign out")
    with page.expect_navigation(url="**/admin/"):
        press(page, "Sign out anyway")
    sign_in(page, server, staff.name, "admin/questions")
    expect(page.get_by_text("None yet.")).to_be_visible()
    expect(page.get_by_role("link", name="Carry on")).to_have_count(0)

    press(page, "Write a new set")
    box(page, "Question").press_sequentially("Who?")
    expect(box(page, "Question")).to_have_value("Who?")
