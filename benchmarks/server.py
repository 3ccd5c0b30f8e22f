"""The web server's reply times, and its memory under load. Linux only."""

import argparse
import contextlib
import itertools
import random
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from timing import WORDSIEVE

import wordsieve

OPENERS = ["adieu", "audio", "arise", "crane", "house", "least", "raise", "slate", "stare", "train"]
CLIENTS, SECONDS = 20, 60


def one_clue(words: str, draw: random.Random) -> dict[str, object]:
    guess, answer = draw.choice(OPENERS), draw.choice(wordsieve.Game("classic").words.answers)
    clue = {"guess": guess, "feedback": wordsieve.score(guess, answer)}
    return {"words": words, "clues": [clue]}


def latency(client: httpx.Client, words: str, thorough: bool) -> None:
    """No position is asked twice, so no reply comes from the server's cache."""
    draw, times = random.Random(1), {}
    while len(times) < 100:
        if (key := str(request := one_clue(words, draw))) not in times:
            start = time.perf_counter()
            client.post("solve", json=request | {"thorough": thorough}).raise_for_status()
            times[key] = 1000 * (time.perf_counter() - start)
    cuts = statistics.quantiles(times.values(), n=20)
    print(f"one clue, {words}, {thorough=}: median {cuts[9]:.0f} ms, 95% {cuts[18]:.0f} ms")


def visit(client: httpx.Client, seed: int, until: float) -> list[int]:
    draw, statuses = random.Random(seed), []
    while time.monotonic() < until:
        game = client.post("games", json={})
        replies = [
            game,
            client.post(f"games/{game.json()['id']}/guesses", json={"guess": "crane"}),
            client.post("solve", json=one_clue("nyt", draw)),
            client.post("hangman/solve", json={"pattern": "_" * draw.randint(3, 12)}),
        ]
        statuses += [reply.status_code for reply in replies]
    return statuses


def load(client: httpx.Client, process: int) -> None:
    until, megabytes = time.monotonic() + SECONDS, []
    with ThreadPoolExecutor(CLIENTS) as pool:
        visits = pool.map(lambda seed: visit(client, seed, until), range(CLIENTS))
        for _ in range(SECONDS // 10):
            time.sleep(10)
            status = Path(f"/proc/{process}/status").read_text()
            megabytes.append(int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) >> 10)
        print(f"{CLIENTS} clients: {dict(Counter(itertools.chain(*visits)))}, MB {megabytes}")


@contextlib.contextmanager
def serving() -> Iterator[tuple[httpx.Client, int]]:
    """A client of a new server that has warmed up, and the number of the server's process."""
    command = [*WORDSIEVE, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            client = httpx.Client(base_url=f"{address}api/", timeout=300, trust_env=False)
            while not client.get("status").json()["ready"]:
                time.sleep(0.5)
            yield client, server.pid
        finally:
            server.terminate()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with serving() as (client, process):
        for words, thorough in (("nyt", False), ("nyt", True), ("classic", False)):
            latency(client, words, thorough)
        load(client, process)


if __name__ == "__main__":
    main()
