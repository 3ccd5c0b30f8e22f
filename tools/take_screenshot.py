"""Rebuild the README's picture of the web page. Needs Playwright, and Chromium on the PATH."""

import argparse
import os
import shutil
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from wordsieve.web.access import Access
from wordsieve.web.server import address_of, listen, make_server

PICTURE = Path(__file__).resolve().parent.parent / "docs/solve.png"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with (
        TemporaryDirectory() as data,
        listen("127.0.0.1", 0) as listener,
        sync_playwright() as playwright,
    ):
        os.environ["WORDSIEVE_DATA_DIR"] = data  # not your own past answers
        server = make_server(Access("127.0.0.1"))
        threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 680}, device_scale_factor=1.5)
        page.goto(f"{address_of(listener)}#/solve?clues=crane:BBYBY+moist:BBBBY")
        page.locator(".reason").wait_for(timeout=120_000)
        page.get_by_text("warming up").wait_for(state="hidden", timeout=120_000)
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
