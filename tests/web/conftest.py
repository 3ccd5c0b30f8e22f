import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]

expect.set_options(timeout=90_000)  # the first reply may wait for the kernels to compile


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        places = [*BROWSERS, playwright.chromium.executable_path]
        if not (path := next(filter(None, map(shutil.which, places)), None)):
            refuse = pytest.fail if os.environ.get("CI") else pytest.skip
            refuse("The browser tests need Chromium on the PATH.")
        launched = playwright.chromium.launch(executable_path=Path(path), args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def page(browser, address, monkeypatch, tmp_path):
    """A page on a phone, which must raise no error and ask no other site for anything."""
    monkeypatch.setenv("WORDSIEVE_DATA_DIR", str(tmp_path / "data"))
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
    context = browser.new_context(base_url=address, **phone)
    context.set_default_timeout(90_000)
    opened, faults = context.new_page(), []
    opened.on("pageerror", faults.append)
    opened.on("request", lambda r: r.url.startswith((address, "file:")) or faults.append(r.url))
    yield opened
    context.close()
    assert not faults
