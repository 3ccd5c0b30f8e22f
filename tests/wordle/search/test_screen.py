import random

import numpy as np
import pytest
from helpers import random_words, split

from wordsieve import Game, WordLists
from wordsieve.kernels.table import new_table
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.searcher import Searcher


@pytest.mark.parametrize(("seed", "length"), [(0, 4), (1, 6)])
def test_the_screen_gives_the_bounds_that_the_plain_rules_do(seed, length):
    words = random_words(random.Random(seed), 500, length, "abcdefghijklmnopqrstuvwxyz0123456789")
    position = Game(WordLists(words[::2], words[::5]), max_guesses=0).start()
    legal, table = position.game.words.legal, new_table(8 << 20)
    with Workers(1) as workers:
        problem = Problem(position, position.candidates, workers)
        searcher = Searcher(problem, workers.stop, 32 << 20)
        searcher.use(table)
        searcher.look_at(problem.root)
        searcher.screen(problem.root, np.arange(0, len(legal), 15))
    buckets = {tuple(b) for word in legal[::15] for b in split(word, position.candidates).values()}
    # At best one word takes one guess, one in each other bucket takes two, and the rest three.
    expected = [
        (len(bucket), 3 * len(bucket) - 1 - max(len(split(guess, bucket)) for guess in legal))
        for bucket in buckets
        if len(bucket) >= 64
    ]
    assert len(expected) > 15
    assert sorted(table[table["size"] > 0][["size", "cost"]].tolist()) == sorted(expected)
