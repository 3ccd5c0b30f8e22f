"""Analysis, several boards, the adversarial host and other words."""

import argparse
import itertools
import json
import tempfile
from pathlib import Path

from timing import WORDSIEVE, measure, report

from wordsieve.words.sources import english_frequencies

PUBLISHED_SIZES = {4: 3076, 6: 7634, 7: 8981}


def evaluate(work: str, *options: object) -> None:
    timing = measure([*WORDSIEVE, "evaluate", "--json", *options])
    result = json.loads(timing.output)
    figures = f"{result['average_guesses']:.3f}, {len(result['lost'])} of {result['games']:,} lost"
    report(work, timing, figures)


def commands(peers: Path | None) -> None:
    for line in (
        "rank --words classic --json",
        "run --words classic --host adversarial",
        "solve --words english --length 7",
        "solve --words english --length 7 retains:bbybbby",
        "solve --words classic --boards 4",
    ):
        measure([*WORDSIEVE, *line.split()])
        report(line, measure([*WORDSIEVE, *line.split()], repeats=3))
    if peers:
        doddle = [peers / "doddle", "run", "--answer"]
        report("doddle, a game on four boards", measure([*doddle, "vivid,crane,moist,foody"]))
        report("doddle, a game of seven letters", measure([*doddle, "mystery"]))


def boards() -> None:
    for count, seed, strategy in itertools.product((2, 4, 8), (1, 2, 3), ("optimal", "entropy")):
        game = ["--words", "classic", "--boards", count, "--count", 1000, "--seed", seed]
        evaluate(f"{count} boards, seed {seed}, {strategy}", *game, "--strategy", strategy)


def lengths() -> None:
    english = [word for word in english_frequencies() if word.isascii() and word.isalpha()]
    with tempfile.TemporaryDirectory() as folder:
        for length, size in PUBLISHED_SIZES.items():
            evaluate(f"english, {length} letters", "--words", "english", "--length", length)
            path = Path(folder, "words.txt")
            path.write_text("\n".join([word for word in english if len(word) == length][:size]))
            evaluate(f"the commonest {size:,}", "--answers", path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, help="the folder of doddle's command")
    commands(parser.parse_args().peers)
    boards()
    lengths()


if __name__ == "__main__":
    main()
