"""The checks that other browser tests lean on can fail."""

import pytest

from tests.support.browser import Devices
from tests.support.screens import assert_accessible, assert_no_sideways_scroll

HOME = "http://127.0.0.1:8001"


@pytest.fixture
def devices(browser):
    devices = Devices(browser, HOME)
    yield devices
    devices.close()


def show(page, body):
    """Every request is answered here, so none leaves the browser."""
    html = f"""<html lang=en><title>Test</title><meta name=viewport content="width=device-width">{body}"""
    headers = {"Content-Security-Policy": "script-src 'self'"}
    page.route("**", lambda route: route.fulfill(body=html, content_type="text/html", headers=headers))
    page.goto("")
    return page


def test_a_wide_page_and_faint_text_are_found(devices):
    page = show(devices(), "<p style='width: 500px; color: #ddd'>Faint and wide</p>")
    with pytest.raises(AssertionError, match="scrolls sideways"):
        assert_no_sideways_scroll(page)
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)


def test_errors_and_other_hosts_are_noted_unless_expected(devices):
    page = show(devices(allow=["foreseen"]), "<img alt='' src='http://127.0.0.1:8002/spy.png'>")
    page.evaluate("console.error('foreseen'), console.error('surprise')")
    assert [fault.split(" (")[0] for fault in devices.faults] == [
        "Request to another host: http://127.0.0.1:8002/spy.png",
        "Console error: surprise",
    ]
