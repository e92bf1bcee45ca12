import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from tests.helpers import PASSPHRASE

_LONGEST_WAIT_MS = 60_000  # Only so that a broken test ends.
expect.set_options(timeout=_LONGEST_WAIT_MS / 4)


@pytest.fixture
def address(ledger, tmp_path):
    """Of `groundbook desk`, as a process of its own."""
    command = [sys.executable, "-m", "groundbook", "desk", "--no-browser"]
    environment = os.environ | {"GROUNDBOOK_SUPPORT": "wording", "GROUNDBOOK_HOME": str(tmp_path)}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", env=environment
    ) as run:
        try:
            yield run.stdout.readline().split()[1]
        finally:
            run.kill()


@pytest.fixture(scope="module")
def browser():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        yield browser


class Person:
    """Somebody at the desk. Whatever the page reports as an error fails the test."""

    def __init__(self, context, address, name):
        self.page, self._address, self.errors = context.new_page(), address, []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on(
            "console", lambda said: "Policy" in said.text and self.errors.append(said.text)
        )
        self.page.on("request", lambda to: to.url.startswith(address) or self.errors.append(to.url))
        self.open("")
        self.page.fill("[name=name]", name)
        self.page.fill("[name=passphrase]", PASSPHRASE)
        self.press("Enter")

    def open(self, path):
        assert self.page.goto(f"{self._address}desk/{path}").status == 200

    def press(self, key):
        with self.page.expect_navigation():
            self.page.keyboard.press(key)

    def click(self, name, role="button"):
        with self.page.expect_navigation():
            self.page.locator("main").get_by_role(role, name=name).first.click()

    def sees(self, text, within="main"):
        expect(self.page.locator(within).first).to_contain_text(text)

    def look(self, name):
        """It fits the screen, and axe-core finds nothing serious. SCREENSHOTS names a folder."""
        page = self.page
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        assert page.locator("main script, [onerror]").count() == 0
        found = Axe().run(page).response["violations"]
        assert [each for each in found if each["impact"] in ("serious", "critical")] == []
        if folder := os.environ.get("SCREENSHOTS"):
            language = page.get_attribute("html", "lang")
            page.screenshot(path=Path(folder, f"{language}-{name}.png"), full_page=True)


@pytest.fixture
def sit(browser, address):
    """In English at a light desktop, or in Korean on a dark phone."""
    contexts, people = [], []

    def sit(name, *, on_a_phone=False):
        phone = {
            "locale": "ko-KR",
            "color_scheme": "dark",
            "viewport": {"width": 375, "height": 740},
        }
        desktop = {"locale": "en-US", "viewport": {"width": 1280, "height": 800}}
        contexts.append(browser.new_context(**(phone if on_a_phone else desktop)))
        contexts[-1].set_default_timeout(_LONGEST_WAIT_MS)
        people.append(Person(contexts[-1], address, name))
        return people[-1]

    yield sit
    for context in contexts:
        context.close()
    assert [error for person in people for error in person.errors] == []
