import numpy as np
from helpers import after

from wordsieve import Game
from wordsieve.kernels.lanes import WIDTH
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.kernel.state import BUCKETS_IN, COLUMN_OF, ROW_OF, View
from wordsieve.wordle.search.kernel.views import column_start, make_view
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.searcher import Searcher


def partition(view, words, guess):
    start = column_start(view, int(view.legend[COLUMN_OF, guess]))
    labels = view.cells[start + view.legend[ROW_OF, words] * WIDTH].tolist()
    return [labels.index(label) for label in labels]


def test_a_view_of_a_view_keeps_a_true_column_for_every_guess():
    position = after(Game("classic"), "salet:bybbb")
    with Workers(1) as workers:
        problem = Problem(position, position.candidates, workers)
        searcher = Searcher(problem, workers.stop, 32 << 20)
        searcher.look_at(problem.root)
        outer, search = searcher.view, searcher._search
        node = problem.root._replace(words=problem.root.words[::7].copy())
        columns, _ = make_view(search, node, outer)
    inner = View(
        search.stacks.cells[outer.free :], search.stacks.legend[1], len(node.words), columns, 0
    )
    assert inner.columns < outer.columns < problem.view.columns
    assert (np.diff(inner.legend[BUCKETS_IN, :columns].astype(int)) <= 0).all()
    for guess in range(problem.view.columns):
        assert partition(inner, node.words, guess) == partition(problem.view, node.words, guess)
