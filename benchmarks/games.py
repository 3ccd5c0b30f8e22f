"""Time the proofs and the advice of the other games, beside `mmstrat` if that is given."""

import argparse
import json
import sys
from pathlib import Path

from timing import WORDSIEVE, measure, report

PROOFS = {  # each with its published total, and the name that mmstrat has for the game
    "mastermind": (5625, "p4c6r"),
    "mastermind --max-guesses 5": (5626, None),
    "mastermind --colours 7": (11228, "p4c7r"),
    "bulls-and-cows": (26274, "p4c10n"),
    "mastermind --colours 8": (20471, None),
}
ADVICE = {  # the largest bucket of a usual opener
    "--game mastermind": "1234:0,2",
    "--game bulls-and-cows": "0123:0,1",
    "--game nerdle": "12+35=47:ybybbgbb",
    "--game primel": "12347:bbbbb",
    "--words digits --hard": "0000:bbbb",
}


def proofs(mmstrat: Path | None) -> None:
    for game, (total, name) in PROOFS.items():
        ours = measure([*WORDSIEVE, "optimize", "--json", "--jobs", 1, "--game", *game.split()])
        result = json.loads(ours.output)
        report(game, ours, f"{result['opener']} {result['total_guesses']}")
        if (result["total_guesses"], result["proven"]) != (total, True):
            sys.exit(f"The total should be {total}, and proven.")
        if mmstrat and name:
            theirs = measure([mmstrat, "-s", "optimal", "-r", name, "-S"])
            report("  mmstrat", theirs, f"{theirs.cpu / ours.cpu:.2f} times our CPU")
            if str(total) not in theirs.output:
                sys.exit(f"mmstrat's total is not {total}:\n{theirs.output}")


def advice() -> None:
    for game, clue in ADVICE.items():
        for line in (f"solve {game}", f"solve {game} {clue}"):
            measure(command := [*WORDSIEVE, *line.split(), "--json"])  # compiles what it needs
            report(line, measure(command, repeats=3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mmstrat", type=Path, help="from github.com/widmaN/mastermind-strategy")
    parser.add_argument("--only", choices=("proofs", "advice"))
    arguments = parser.parse_args()
    if arguments.only != "proofs":
        advice()
    if arguments.only != "advice":
        measure([*WORDSIEVE, "optimize", "--game", "mastermind", "--colours", 3])  # compiles
        proofs(arguments.mmstrat)


if __name__ == "__main__":
    main()
