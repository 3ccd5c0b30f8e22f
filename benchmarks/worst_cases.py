"""The server's dearest requests, in CPU time, and its memory when it is full. Linux only."""

import argparse
import io
import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx
from PIL import Image
from server import serving

Request = tuple[str, dict[str, Any]]

LANGUAGES = ["de", "fi", "ru", "tr", "pl", "es", "fr", "el"]
PHRASE = "absolute " * 55
POOR_GUESSES = "qajaq xylyl fuffy immix zoppo cocco kudzu gyppy bubby jujus whizz eerie"
GAMES = [  # each with a guess that tells little
    ({"words": "nyt"}, "qajaq"),
    ({"words": "classic"}, "qajaq"),
    ({"words": "digits"}, "0000"),
    ({"words": "english", "length": 4}, "fizz"),
    ({"words": "english", "length": 8}, "pizzazzz"),
    ({"language": "fi", "length": 6}, "qqqqqq"),
    ({"language": "de", "length": 12}, "q" * 12),
]
OTHER_GAMES = [  # each with such a guess, its commonest feedback, and a goal
    ({"words": "mastermind", "colours": 9}, "1111", "0,0", "9876"),
    ({"words": "mastermind", "length": 5}, "11111", "0,0", "65432"),
    ({"words": "bulls-and-cows"}, "0123", "0,1", "4560"),
    ({"words": "nerdle"}, "11-1-1=9", "bbbbbbyb", "24+36=60"),
    ({"words": "primel"}, "11113", "bbbbb", "20047"),
]


def requests() -> Iterator[Request]:
    for lists, guess in GAMES:
        grey = "b" * len(guess)
        for mode in ("normal", "hard", "ultra-hard"):
            for clues in ([], [{"guess": guess, "feedback": grey}]):
                yield "solve", lists | {"mode": mode, "clues": clues, "thorough": True}
        for boards in (2, 8, 32):
            for clues in ([], [{"guess": guess, "feedback": ",".join([grey] * boards)}]):
                yield "solve", lists | {"boards": boards, "clues": clues}
        yield "solve", lists | {"clues": [{"guess": guess, "feedback": "y" * len(guess)}] * 40}
        yield "consider", lists | {"guess": guess}
        yield "hints", lists
        yield "rank", lists | {"limit": 500}
        yield "explain", lists | {"guess": guess}
        yield "games", lists | {"host": "adversarial"}
    for lists, guess, feedback, goal in OTHER_GAMES:
        for clues in ([], [{"guess": guess, "feedback": feedback}]):
            yield "solve", lists | {"clues": clues, "thorough": True}
        yield "consider", lists | {"guess": guess}
        yield "rank", lists | {"limit": 500}
        yield "review", lists | {"guesses": [guess] * 6, "answer": goal}
    for words in ("nyt", "classic"):
        yield "review", {"words": words, "guesses": POOR_GUESSES.split()}
        yield "review", {"words": words, "guesses": ["qajaq"] * 12, "answer": "rider"}
    yield "review", {"mode": "hard", "guesses": ["qajaq"] * 12, "answer": "rider"}
    yield "review", {"words": "digits", "mode": "hard", "guesses": ["0000"] * 12, "answer": "1234"}
    yield "review", {"share": "⬛⬛⬛⬛⬛\n" * 40, "answer": "vivid"}
    for pattern in ("_____", "_" * 63, "________ " * 55, "_ _ __ ___ " * 45):
        for closed in (False, True):
            yield "hangman/solve", {"pattern": pattern, "closed": closed, "lives": 12}
    for host in ("hard", "adversarial"):
        for length in (4, 6, 8):
            yield "hangman/games", {"host": host, "length": length, "lives": 12}
    yield "hangman/games", {"goal": PHRASE}
    for language in LANGUAGES:
        yield "hangman/games", {"language": language}


def uploads() -> Iterator[tuple[str, bytes]]:
    Image.effect_noise((1000, 1000), 60).resize((6300, 6300)).save(picture := io.BytesIO(), "JPEG")
    yield "screenshot", picture.getvalue()
    posts = (f"1/2/24, 8:00 - P{n % 300}: Wordle {n // 300} 3/6\n" for n in range(420_000))
    yield "chat", "".join(posts).encode()


def cpu_of(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def time_routes(client: httpx.Client, process: int) -> None:
    worst: dict[str, tuple[float, str]] = {}

    def ask(route: str, name: str, body: dict[str, Any] | None, about: object) -> httpx.Response:
        before = cpu_of(process)
        reply = client.get(route) if body is None else client.post(route, json=body)
        spent, said = cpu_of(process) - before, f"{reply.status_code} {str(about)[:110]}"
        if spent > 3:
            print(f"  {spent:5.1f} s {name} {said}", flush=True)
        worst[name] = max(worst.get(name, (0, "")), (spent, said))
        return reply

    for route, body in requests():
        reply = ask(route, route, body, body)
        if route.endswith("games"):
            game = f"{route}/{reply.json()['id']}"
            guess = (
                "e" if "hangman" in route else min(reply.json()["letters"]) * reply.json()["length"]
            )
            ask(f"{game}/hints", f"{route}/ID/hints", None, body)
            ask(f"{game}/guesses", f"{route}/ID/guesses", {"guess": guess}, body)
    for route, file in uploads():
        before, reply = cpu_of(process), client.post(route, content=file)
        worst[route] = cpu_of(process) - before, f"{reply.status_code} {len(file):,} bytes"
    for name, (spent, said) in worst.items():
        print(f"{name:<26}{spent:5.1f} s CPU  {said}")


def fill(client: httpx.Client, process: int) -> None:
    for number in range(1000):
        language = {"language": LANGUAGES[number * len(LANGUAGES) // 1000]}
        client.post("games", json=language).raise_for_status()
        client.post("hangman/games", json=language | {"goal": PHRASE} if number % 2 else language)
    with ThreadPoolExecutor(24) as pool:
        slow = [each for each in requests() if each[0] in ("review", "rank", "hangman/solve")]
        list(pool.map(lambda each: client.post(each[0], json=each[1]), slow))
    peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]
    print(f"peak memory, with every store and queue full: {int(peak) >> 10} MB")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with serving() as (client, process):
        time_routes(client, process)
        fill(client, process)


if __name__ == "__main__":
    main()
