"""Hangman: games won, time and memory, beside another commit if --baseline is its `src` folder.

Needs Faker and pycountry from PyPI, and Debian's scowl package.
"""

import argparse
import json
import random
import re
import statistics
import tempfile
import time
import zlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import pycountry
from faker.providers.person import en_US
from timing import WORDSIEVE, measure, report

from wordsieve import hangman
from wordsieve.hangman.game import reveal
from wordsieve.words.sources import english_frequencies

HANGMAN = [*WORDSIEVE, "hangman"]


def sample(words: Iterable[str], every: int) -> list[str]:
    return [word for word in words if zlib.crc32(word.encode()) % every == 0]


class Bench:
    def __init__(self, given: argparse.Namespace, folder: Path) -> None:
        self.enable, self.proverbs, self._folder = given.enable, given.proverbs, folder
        self._versions = {"": {}} | (
            {"  the baseline": {"PYTHONPATH": given.baseline}} if given.baseline else {}
        )
        self.words = self.enable.read_text().split()
        files = given.scowl.glob("english-words.[89]*")
        obscure = {w for file in files for w in file.read_text("latin1").split()}
        self.taught = english_frequencies("obscure.txt")  # the letter model has seen these
        obscure = obscure.difference(self.words, self.taught)
        rare = sorted(word for word in obscure if re.fullmatch("[a-z]+", word))
        self.rare = sample(rare, 120)
        countries = (getattr(each, "common_name", each.name) for each in pycountry.countries)
        people = Path(__file__).with_name("famous_people.txt").read_text().splitlines()
        self.people = {
            "first names": sorted(en_US.Provider.first_names),
            "countries": sorted(name for name in countries if re.fullmatch("[A-Za-z -]+", name)),
            "famous people": people[1:],
        }

    def saved(self, name: str, words: Iterable[str]) -> Path:
        Path(self._folder, name).write_text("\n".join(words))
        return Path(self._folder, name)

    def evaluate(self, work: str, *options: object) -> None:
        for name, variables in self._versions.items():
            timing = measure([*HANGMAN, "evaluate", "--json", *options], **variables)
            result = json.loads(timing.output)
            lost = f"{len(result['lost']):,} of {result['games']:,} lost"
            worst = [each["misses"] for each in result.get("hardest", [])]
            misses = worst or f"{result['average_misses']:.3f} misses"
            figures = f"{lost}, {result['success_rate']:.2%}, {misses}"
            report(name or work, timing, figures + ", proven" * result["proven"])

    def waiting(self) -> None:
        for line in ("_______", "_____ --closed", f"_______ --dictionary {self.enable}"):
            command = [*HANGMAN, "solve", *line.split()]
            for name, variables in self._versions.items():
                measure(command, **variables)
                report(name or f"solve {line[:20]}", measure(command, repeats=7, **variables))
        for closed in (False, True):
            game, times = hangman.Game(closed=closed), []
            for seed in range(40):
                goal = hangman.choose_goal(game, hangman.Player(), seed=seed)
                times += [1000 * seconds for _, seconds in play(game, goal)[0]]
            cuts, most = statistics.quantiles(times[1:], n=20), max(times[1:])
            print(f"a guess, {closed=}: median {cuts[9]:.0f}, 95% {cuts[18]:.0f}, {most:.0f} ms")

    def known(self) -> None:
        closed = ["--dictionary", self.enable, "--closed"]
        for strategy in ("optimal", "likeliest", "entropy"):
            self.evaluate(f"ENABLE, closed, {strategy}", *closed, "--strategy", strategy)
        swapping = ["--host", "adversarial", "--objective", "worst-case", "--lives", 0]
        self.evaluate("the adversarial host, by length", *closed, *swapping)
        for length in (3, 8, 9):
            self.evaluate(f"length {length}, proof", *closed, "--length", length, "--prove")

    def unknown(self) -> None:
        rest = self.saved("rest", sorted(set(self.words).difference(sample(self.words, 10))))
        unseen = [word for word in self.words if word not in self.taught]
        goals = ["--goals", self.saved("goals", sample(unseen, 80))]
        self.evaluate("words held out of ENABLE", "--dictionary", rest, *goals)
        enable = ["--dictionary", self.enable]
        self.evaluate("the same words, in ENABLE", *enable, *goals)
        self.evaluate("the same words, in ENABLE, closed", *enable, *goals, "--closed")
        self.evaluate("rare words", *enable, "--goals", self.saved("rare", self.rare))

    def names(self) -> None:
        for name, goals in self.people.items():
            self.evaluate(name, "--goals", self.saved("goals", goals))
        ordinary = sample(hangman.Dictionary.bundled().weights, 20)
        self.evaluate("ordinary words", "--goals", self.saved("goals", ordinary))
        self.evaluate("ordinary words, as a host sets them", "--count", 4000, "--seed", 7)
        self.evaluate("proverbs", "--goals", self.proverbs)

    def forecast(self) -> None:
        """The share of games won, by the chance of winning that was given before a guess."""
        game, draw, outcomes = hangman.Game(), random.Random(7), defaultdict(list)
        kinds = {
            "words": [hangman.choose_goal(game, hangman.Player(), seed=n) for n in range(400)],
            "names": draw.sample([goal for each in self.people.values() for goal in each], 400),
            "unknown": draw.sample([w for w in self.rare if w not in game.dictionary.weights], 400),
        }
        for kind, goals in kinds.items():
            for turns, won in (play(game, goal) for goal in goals):
                for chance, _ in turns:
                    for key in (kind, "all"):
                        outcomes[round(chance, 1), key].append(won)
        for chance in (0.3, 0.5, 0.7, 0.8, 0.9, 1):
            cells = {kind: outcomes[chance, kind] for kind in ("all", *kinds)}
            shares = (f"{k} {statistics.mean(v):.1%} of {len(v)}" for k, v in cells.items() if v)
            print(f"given about {chance:.0%}: {', '.join(shares)}")


def play(game: hangman.Game, goal: str) -> tuple[list[tuple[float, float]], bool]:
    """For each guess, the chance of winning and the seconds taken; and whether it was won."""
    goal, turns = game.parse_goal(goal), []
    position = game.start(goal)
    while not position.is_solved and not position.is_lost:
        start = time.perf_counter()
        advice = hangman.Player().advise(position)
        position = position.after(advice.letter, reveal(position.pattern, advice.letter, goal))
        turns.append((advice.win_probability, time.perf_counter() - start))
    return turns, position.is_solved


def main() -> None:
    parts = ["waiting", "known", "unknown", "names", "forecast"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("enable", type=Path)
    parser.add_argument("proverbs", type=Path)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--baseline")
    parser.add_argument("--only", choices=parts, action="append")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(given, Path(folder))
        for part in given.only or parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
