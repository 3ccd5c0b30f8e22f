"""Hangman: games won, time and memory."""

import argparse
import json
import re
import statistics
import tempfile
import time
import zlib
from pathlib import Path

from timing import WORDSIEVE, measure, report

from wordsieve import hangman
from wordsieve.hangman.game import reveal

HANGMAN = [*WORDSIEVE, "hangman"]


def evaluate(work: str, *options: object) -> None:
    timing = measure([*HANGMAN, "evaluate", "--json", *options])
    result = json.loads(timing.output)
    figures = f"{len(result['lost']):,} of {result['games']:,} lost, {result['success_rate']:.2%}"
    worst = [each["misses"] for each in result.get("hardest", [])]
    misses = worst or f"{result['average_misses']:.3f} misses"
    report(work, timing, f"{figures}, {misses}{', proven' * result['proven']}")


def sample(words: list[str], every: int) -> list[str]:
    return [word for word in words if zlib.crc32(word.encode()) % every == 0]


def known(enable: Path) -> None:
    closed = ["--dictionary", enable, "--closed"]
    for strategy in ("optimal", "likeliest", "entropy"):
        evaluate(f"ENABLE, closed, {strategy}", *closed, "--strategy", strategy)
    swapping = ["--host", "adversarial", "--objective", "worst-case", "--lives", 0]
    evaluate("the adversarial host, by length", *closed, *swapping)
    for length in (3, 8, 9):
        evaluate(f"length {length}, proof", *closed, "--length", length, "--prove")


def unknown(enable: Path, proverbs: Path, scowl: Path) -> None:
    words = enable.read_text().split()
    obscure = {w for f in scowl.glob("english-words.[89]*") for w in f.read_text("latin1").split()}
    rare = sorted(word for word in obscure.difference(words) if re.fullmatch("[a-z]+", word))
    with tempfile.TemporaryDirectory() as folder:

        def saved(name: str, listed: list[str]) -> Path:
            Path(folder, name).write_text("\n".join(listed))
            return Path(folder, name)

        rest = saved("rest", sorted(set(words).difference(sample(words, 10))))
        goals = ["--goals", saved("goals", sample(words, 80))]
        evaluate("words held out of ENABLE", "--dictionary", rest, *goals)
        evaluate("the same words, in ENABLE", "--dictionary", enable, *goals)
        evaluate("the same words, in ENABLE, closed", "--dictionary", enable, *goals, "--closed")
        evaluate("rare words", "--dictionary", enable, "--goals", saved("rare", sample(rare, 120)))
    evaluate("proverbs", "--goals", proverbs)


def waiting(enable: Path) -> None:
    for line in ("_______", "_____ --closed", f"_______ --dictionary {enable}"):
        command = [*HANGMAN, "solve", *line.split()]
        measure(command)
        report(f"solve {line[:20]}", measure(command, repeats=5))
    for closed in (False, True):
        game, player, times = hangman.Game(closed=closed), hangman.Player(), []
        player.advise(game.start("___"))
        for seed in range(40):
            goal = game.parse_goal(hangman.choose_goal(game, player, seed=seed))
            position = game.start(goal)
            while not position.is_solved:
                start = time.perf_counter()
                letter = player.advise(position).letter
                position = position.after(letter, reveal(position.pattern, letter, goal))
                times.append(1000 * (time.perf_counter() - start))
        cuts = statistics.quantiles(times, n=20)
        print(f"a guess, {closed=}: median {cuts[9]:.0f}, 95% {cuts[18]:.0f}, {max(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("enable", type=Path)
    parser.add_argument("proverbs", type=Path)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--only", choices=["waiting", "known", "unknown"])
    given = parser.parse_args()
    if given.only in (None, "waiting"):
        waiting(given.enable)
    if given.only in (None, "known"):
        known(given.enable)
    if given.only in (None, "unknown"):
        unknown(given.enable, given.proverbs, given.scowl)


if __name__ == "__main__":
    main()
