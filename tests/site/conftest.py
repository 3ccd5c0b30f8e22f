import contextlib
import functools
import http.server
import threading
from datetime import date, timedelta

import pytest
from phone import chromium, on_a_phone, program

from wordsieve import WordLists
from wordsieve.daily import PastAnswer
from wordsieve.site.build import build_site

browser = pytest.fixture(chromium, scope="module")


class Host(http.server.SimpleHTTPRequestHandler):
    """A plain static host, with the site in a sub-folder. It hangs up on what is `broken`."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.broken is None or self.server.broken not in self.path:
            self.path = self.path.removeprefix("/some/folder")
            self.directory = str(self.server.folder)
            with contextlib.suppress(ConnectionError):
                super().do_GET()

    def end_headers(self):
        self.send_header("cache-control", "no-store")  # so that only the site keeps it offline
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a site that has German, and some made-up past answers if `past`."""

    @functools.cache
    def build(past=False):
        program("wasm-ld")
        words = ("cigar", "rebut", "sissy", *WordLists.bundled("classic").answers[::50]) * past
        answers = [PastAnswer(w, date.today() + timedelta(1 - n)) for n, w in enumerate(words)]
        build_site(folder := tmp_path_factory.mktemp("site"), answers, ["de"])
        return folder

    return build


@pytest.fixture
def host(site):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.folder, server.broken, server.asked = site(), None, []
        server.address = f"http://127.0.0.1:{server.server_port}/some/folder/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(browser, host):
    with on_a_phone(browser, host.address) as opened:
        yield opened
