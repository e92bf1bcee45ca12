"""Laying a page out in Chromium, with no network and none of the page's scripts."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from groundbook.errors import BadInput, GroundbookError, install_extra

if TYPE_CHECKING:
    from playwright.sync_api import Page

_PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


class NoBrowser(GroundbookError):
    """Playwright or Chromium is not installed."""


@contextmanager
def opened(html: str, chromium: str | None, width: int) -> Iterator["Page"]:
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise NoBrowser(f"Playwright is missing. {install_extra('browser')}") from None
    if chromium and not shutil.which(chromium):
        raise BadInput(f"The setting chromium (GROUNDBOOK_CHROMIUM) names no program: {chromium}")
    found = next(filter(None, map(shutil.which, [chromium] if chromium else _PROGRAMS)), None)
    with sync_playwright() as playwright:
        program = found or playwright.chromium.executable_path
        if not Path(program).exists():
            raise NoBrowser(
                "Chromium is not on PATH. Install it, or name it in GROUNDBOOK_CHROMIUM."
            )
        try:
            with playwright.chromium.launch(executable_path=program) as browser:
                page = browser.new_page(
                    viewport={"width": width, "height": 100},
                    device_scale_factor=2,
                    color_scheme="light",
                    java_script_enabled=False,
                    offline=True,
                )
                page.route("**/*", lambda route: route.abort())
                page.set_content(html)
                yield page
        except Error as error:
            raise GroundbookError(f"{program} failed: {error.message.splitlines()[0]}") from error
