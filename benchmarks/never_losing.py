"""What it costs on the real answers never to lose any legal word of today's game.

The player is the usual one, but passes over a guess after which some word cannot be won.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np

from wordsieve import Game, Player, Position, evaluate
from wordsieve.kernels.table import new_table
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.kernel.state import Node
from wordsieve.wordle.search.kernel.wins import LOST
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.searcher import Searcher

EFFORT = 3_000_000_000  # for one bucket


def winner(searcher: Searcher, node: Node) -> int:
    searcher.allow(EFFORT)
    return searcher.winner(node) if node.left else LOST


def safe_guess(searcher: Searcher, opener: str, position: Position) -> str:
    problem, player = searcher.problem, Player(jobs=1)
    words = np.array(sorted(problem.numbers(position.fitting)), np.uint32)
    node = problem.root._replace(words=words, left=position.guesses_left)

    def is_safe(word: str) -> bool:
        buckets = problem.children(node, problem.numbers([word])[0])
        return all(winner(searcher, bucket) >= 0 for bucket in buckets)

    if is_safe(usual := player.guess(position) if position.clues else opener):
        return usual
    if not position.clues:
        raise LookupError("it is not shown to win every word")
    others = (each.word for each in player.advise(position, 25).suggestions)
    return next(filter(is_safe, others), None) or problem.word(winner(searcher, node))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("past", type=Path, help="the real answers, one on each line")
    parser.add_argument("openers", nargs="+")
    arguments, start = parser.parse_args(), Game().start()
    goals = arguments.past.read_text("utf-8").lower().split()
    with Workers(1) as workers:
        problem = Problem(start, start.fitting, workers)
        searcher = Searcher(problem, workers.stop, 3 * problem.view.cells.nbytes)
        searcher.look_at(problem.root)
        searcher.use(new_table(128 << 20))
        for opener in arguments.openers:
            try:
                safe_guess(searcher, opener, start)
            except LookupError as error:
                print(f"{opener}: {error}", flush=True)
                continue
            result = evaluate(start.game, Player(partial(safe_guess, searcher, opener)), goals)
            print(f"{opener}: {result.average:.4f}, and {len(result.lost)} lost", flush=True)


if __name__ == "__main__":
    main()
