"""One browser and one server for each worker, and fresh devices for each test."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PATIENCE_MS, Devices, launch

HERE = Path(__file__).parent

expect.set_options(timeout=PATIENCE_MS)
_running = ExitStack()


@cache
def _playwright():
    _running.callback(_playwright.cache_clear)
    return _running.enter_context(sync_playwright())


@cache
def _chromium():
    _running.callback(_chromium.cache_clear)
    return _running.enter_context(launch(_playwright()))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """Playwright keeps an event loop running on this thread, which would break `asyncio.run` elsewhere."""
    try:
        return (yield)
    finally:
        if nextitem is None or HERE not in nextitem.path.parents:
            _running.close()


@pytest.fixture(scope="module")
def browser():
    return _chromium()


@pytest.fixture(scope="module")
def whole_browser():
    with launch(_playwright(), whole=True) as whole:
        yield whole


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Serves the shipped games and those in tests/browser/games."""
    from tests.support.server import running_server

    with running_server(tmp_path_factory.mktemp("server"), "--content", str(HERE / "games")) as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Opens a phone, or a device of any size. A console error or a request to another host fails the test."""
    devices = Devices(browser, server.url)
    yield devices
    faults = devices.close()
    assert not faults, "\n".join(faults)
