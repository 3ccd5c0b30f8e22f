"""Time a built site in Chromium, beside the same requests to the native code on one thread."""

import argparse
import functools
import gzip
import http.server
import json
import os
import random
import shutil
import statistics
import threading
import time
from datetime import date
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from wordsieve import WordLists, score
from wordsieve.service.requests import Visit
from wordsieve.service.routes import ROUTES, answer

ASK = """async ([path, body]) => {
  const { api } = await import("./api.js"), start = performance.now();
  return [await api(path, body), (performance.now() - start) / 1000];
}"""
WATCH = """self.times = {};
new MutationObserver(() => {
  if (document.querySelector(".panel .word")) times.opener ??= performance.now();
}).observe(document, { childList: true, subtree: true });
addEventListener("status", () => import("./api.js").then(({ api }) => api("status"))
  .then(({ ready }) => ready && (times.ready ??= performance.now())));"""
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
fetched: set[str] = set()


class Host(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        fetched.add(self.path.lstrip("/") or "index.html")


def visit(page: Page) -> tuple[float, float]:
    """The seconds until the opener is shown, and until the engine is ready."""
    page.goto("about:blank")
    page.goto("")
    page.wait_for_function("times.opener && times.ready && navigator.serviceWorker.controller")
    return page.evaluate("[times.opener / 1000, times.ready / 1000]")


def start_up(page: Page, folder: Path) -> None:
    print("first visit: opener after {:.2f} s, engine after {:.2f} s".format(*visit(page)))
    files = [(folder / name).read_bytes() for name in fetched if (folder / name).is_file()]
    plain, packed = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    print(f"downloaded: {packed / 1e6:.1f} MB, or {plain / 1e6:.1f} MB if the host does not gzip")
    opener, ready = map(statistics.median, zip(*(visit(page) for _ in range(7)), strict=True))
    print(f"repeat visit: opener after {opener:.2f} s, engine after {ready:.2f} s")


def memory(page: Page) -> None:
    for opener, goal in (("crane", "vivid"), ("adieu", "jolly"), ("qajaq", "mound")):
        visit(page)
        guesses = [opener]
        while guesses[-1] != goal:
            clues = [{"guess": guess, "feedback": score(guess, goal)} for guess in guesses]
            reply, _ = page.evaluate(ASK, ["solve", {"clues": clues, "thorough": True}])
            guesses.append(reply["suggestions"][0]["word"])
        _, seconds = page.evaluate(ASK, ["review", {"guesses": guesses}])
        used = page.evaluate(ASK, ["status", None])[0]["memory"] / 2**20
        print(f"{' '.join(guesses)}: reviewed in {seconds:.1f} s, with {used:.0f} MB in all")


def advice(page: Page, count: int = 100) -> None:
    visit(page)
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])  # so the native code has one thread
    answers, draw, clues = WordLists.bundled("classic").answers, random.Random(1), {}
    while len(clues) <= count:
        guess, goal = draw.sample(answers, 2)
        clues[guess] = {"guess": guess, "feedback": score(guess, goal)}
    times = []
    for clue in clues.values():
        request, start = {"clues": [clue], "thorough": True}, time.perf_counter()
        native = answer(
            ROUTES, "POST", "solve", {}, json.dumps(request).encode(), Visit(date.today())
        )
        ours = time.perf_counter() - start
        reply, theirs = page.evaluate(ASK, ["solve", request])
        if reply["suggestions"][0]["word"] != native["suggestions"][0]["word"]:
            raise SystemExit(f"The site advises another word after {clue}.")
        times.append((ours, theirs, theirs / ours))
    natives, sites, ratios = zip(*times[1:], strict=True)  # the first one loads the words
    median, slow = statistics.median, statistics.quantiles(sites, n=20)[-1]
    print(f"advice after one clue: median {median(sites):.2f} s, and 95% within {slow:.2f} s")
    print(f"  native: median {median(natives):.2f} s; the median ratio is {median(ratios):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="what `make site` built")
    folder = parser.parse_args().folder
    handler = functools.partial(Host, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host, sync_playwright() as p:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        browser = p.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(base_url=f"http://127.0.0.1:{host.server_port}/")
        page.add_init_script(f"if (location.host) {{ {WATCH} }}")
        start_up(page, folder)
        memory(page)
        advice(page)
        host.shutdown()


if __name__ == "__main__":
    main()
