"""Chromium, and the phones and laptops that tests open in it."""

import re
import shutil
from collections.abc import Iterable
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Playwright

PHONE = (375, 812)
LAPTOP = (1440, 900)
PATIENCE_MS = 30_000
"""Every wait ends as soon as its condition holds, so only a failing test on a busy machine pays this."""

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
_NETWORK_SCHEMES = ("http", "https", "ws", "wss")
_BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied for this document.", "SecurityError"); },
  });
}
"""


def launch(playwright: Playwright, *, whole: bool = False) -> Browser:
    """The Chromium on PATH, or failing that Playwright's own.

    Its headless shell is a third quicker, but only the `whole` browser follows a locked pointer.
    """
    program = (not whole and shutil.which("chromium-headless-shell")) or shutil.which("chromium")
    channel = "chromium" if whole and not program else None
    return playwright.chromium.launch(executable_path=program, channel=channel, args=_FLAGS)


class Devices:
    """Opens devices that share nothing, and notes whatever goes wrong on any of their pages."""

    def __init__(self, browser: Browser, url: str):
        self.browser = browser
        self.url = url
        self.faults = []
        self._contexts = []

    def __call__(
        self,
        size: tuple[int, int] = PHONE,
        *,
        url: str | None = None,
        websockets: bool = True,
        storage: bool = True,
        reduced_motion: bool = False,
        allow: Iterable[str] = (),
        **options,
    ) -> Page:
        """A blank page whose relative addresses start at `url`. `allow` lists patterns of expected errors."""
        url = (url or self.url).rstrip("/") + "/"
        handheld = min(size) < 600
        context = self.browser.new_context(
            **{
                "base_url": url,
                "viewport": {"width": size[0], "height": size[1]},
                "has_touch": handheld,
                "is_mobile": handheld,
                "locale": "en-GB",
                "reduced_motion": "reduce" if reduced_motion else "no-preference",
                **options,
            }
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not websockets:
            context.route_web_socket(re.compile(""), lambda socket: socket.close())
        if not storage:
            context.add_init_script(_BLOCK_STORAGE)
        self._watch(context, urlsplit(url).netloc, list(allow))
        return context.new_page()

    def _watch(self, context, host, allowed):
        def note(fault):
            if not any(re.search(pattern, fault) for pattern in allowed):
                self.faults.append(fault)

        def on_console(message):
            if message.type == "error":
                note(f"Console error: {message.text} ({message.location.get('url')})")

        def on_request(request):
            address = urlsplit(request.url)
            if address.scheme in _NETWORK_SCHEMES and address.netloc != host:
                note(f"Request to another host: {request.url}")

        context.on("console", on_console)
        context.on("weberror", lambda thrown: note(f"Uncaught: {thrown.error.stack or thrown.error}"))
        context.on("request", on_request)
        context.on("page", lambda page: page.on("websocket", on_request))

    def close(self) -> list[str]:
        """Closes every device, and returns what had gone wrong until then."""
        faults = list(self.faults)
        for context in self._contexts:
            context.close()
        return faults
