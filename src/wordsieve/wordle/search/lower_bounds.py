"""A proven lower bound on a set's total guesses, for when there is no time to find the least."""

import contextlib

from wordsieve.kernels.table import new_table
from wordsieve.wordle.search.kernel.bounds import floor
from wordsieve.wordle.search.kernel.state import UNLIMITED, Node
from wordsieve.wordle.search.searcher import CutShort, Searcher

_EFFORT_PER_WORD = 0.2e6
_STEPS = 32  # in one guess a game


def lower_bound(searcher: Searcher, node: Node, effort: float) -> int:
    """Ask the exact search for ever higher limits. Without a guess limit, no set costs more."""
    rules, free = searcher.problem.rules, node._replace(left=UNLIMITED)
    bound = int(floor(rules, free.words, free.left))
    if len(free.words) <= 2:
        return bound
    step = max(int(rules.weights[free.words].sum()) // _STEPS, 1)
    searcher.borrow(searcher.problem.view)
    searcher.use(new_table(len(free.words) << 12))
    searcher.allow(effort * _EFFORT_PER_WORD * (len(free.words) + 50))
    with contextlib.suppress(CutShort):
        while not (found := searcher.solve(free, bound + step)):
            bound += step
        return found[0]
    return bound
