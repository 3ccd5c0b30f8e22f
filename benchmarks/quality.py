"""How well the players play: on today's game, and on the classic words as their own lists."""

import argparse
import json
import tempfile
from pathlib import Path

from timing import WORDSIEVE, measure, report

from wordsieve import WordLists

RECENT = 290  # of the past answers, which are played knowing only the earlier ones


def evaluate(name: str, *options: object) -> None:
    timing = measure([*WORDSIEVE, "evaluate", "--json", *options])
    result = json.loads(timing.output)
    report(
        name,
        timing,
        f"{result['average_guesses']:.4f}, lost {len(result['lost'])} of {result['games']}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("past", type=Path, help="the real answers, one on each line, in order")
    past = parser.parse_args().past
    classic, real = WordLists.bundled("classic"), past.read_text().split()
    lists = {
        "earlier": real[:-RECENT],
        "recent": real[-RECENT:],
        "2315": classic.answers,
        "12972": classic.legal,
        "14855": WordLists.bundled("nyt").legal,
    }
    with tempfile.TemporaryDirectory() as folder:
        files = {name: Path(folder, name) for name in lists}
        for name, words in lists.items():
            files[name].write_text("\n".join(words))
        evaluate("real answers", "--goals", past)
        evaluate("recent answers, --past", "--goals", files["recent"], "--past", files["earlier"])
        evaluate("real answers, hard", "--goals", past, "--hard")
        evaluate("real answers, --familiar", "--goals", past, "--familiar")
        evaluate("real answers, --familiar, hard", "--goals", past, "--familiar", "--hard")
        evaluate("real answers, wins", "--goals", past, "--objective", "wins")
        evaluate("classic answers", "--goals", files["2315"])
        evaluate("classic answers, wins", "--goals", files["2315"], "--objective", "wins")
        evaluate("every legal word", "--goals", files["14855"])
        evaluate("every legal word, wins", "--goals", files["14855"], "--objective", "wins")
        for strategy in ("entropy", "optimal"):
            evaluate(f"2,315 / 12,972, {strategy}", "--words", "classic", "--strategy", strategy)
            evaluate(
                f"2,315 / 2,315, {strategy}", "--answers", files["2315"], "--strategy", strategy
            )
        evaluate("12,972 / 12,972, entropy", "--answers", files["12972"], "--strategy", "entropy")
        evaluate(
            "12,972 / 12,972, optimal, lants", "--answers", files["12972"], "--opener", "lants"
        )


if __name__ == "__main__":
    main()
