"""Time and memory at ten times the usual size, on made-up words with English letter shares."""

import argparse
import random
import tempfile
from pathlib import Path

from timing import WORDSIEVE, measure, report

import wordsieve

LETTERS = "".join(wordsieve.WordLists.bundled("classic").answers)


def made_up(count: int, shortest: int, longest: int) -> list[str]:
    draw, words = random.Random(1), {}
    while len(words) < count:
        words["".join(draw.choices(LETTERS, k=draw.randint(shortest, longest)))] = None
    return list(words)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        answers, guesses, dictionary = (Path(folder, name) for name in "agd")
        words = made_up(150_000, 5, 5)
        answers.write_text("\n".join(words[:30_000]))
        guesses.write_text("\n".join(words))
        dictionary.write_text("\n".join(made_up(400_000, 5, 19)))
        for line in ("solve", "solve crane:bbyby", "rank --top 5", "evaluate --count 20 --seed 1"):
            command = [*WORDSIEVE, *line.split(), "--answers", answers, "--guesses", guesses]
            report(f"30,000 by 150,000: {line}", measure(command))
        for when in ("first", "again"):
            command = [*WORDSIEVE, "hangman", "solve", "________", "--dictionary", dictionary]
            report(f"400,000 words: hangman solve, {when}", measure(command))


if __name__ == "__main__":
    main()
