"""Check `score` against a CSV file of answer, guess and result (c green, m yellow, w grey)."""

import argparse
import csv
import sys
from pathlib import Path

from wordsieve import score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=Path)
    rows = list(csv.reader(parser.parse_args().vectors.read_text().splitlines()))
    for answer, guess, result in rows:
        if score(guess, answer) != result.translate(str.maketrans("cmw", "GYB")):
            sys.exit(f"{guess} against {answer} should be {result}.")
    print(f"All {len(rows):,} agree.")


if __name__ == "__main__":
    main()
