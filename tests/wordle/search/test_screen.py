import random

import numpy as np
import pytest
from helpers import random_words

from wordsieve import Clue, Game, WordLists
from wordsieve.kernels.table import new_table
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import broken_rule, feedback_for
from wordsieve.wordle.search.kernel.state import SCREENED
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.searcher import Searcher


@pytest.mark.parametrize(
    ("length", "mode"), [(4, "normal"), (6, "normal"), (4, "hard"), (4, "ultra-hard")]
)
def test_the_screen_gives_the_bounds_that_the_plain_rules_do(length, mode):
    words = random_words(random.Random(length), 500, length, "abcdefghijklmnopqrstuvwxyz0123456789")
    position = Game(WordLists(words[::2], words), mode=mode, max_guesses=0).start()
    legal, answers, table = position.game.words.legal, position.candidates, new_table(8 << 20)
    with Workers(1) as workers:
        problem = Problem(position, answers, workers)
        searcher = Searcher(problem, workers.stop, 32 << 20)
        searcher.use(table)
        searcher.look_at(problem.root)
        searcher.solve(problem.root, 7 * len(answers) // 2, np.arange(len(legal)))
    found = table[table["guess"] == SCREENED][["size", "cost"]].tolist()

    feedback = np.array([[feedback_for(guess, word) for word in answers] for guess in legal])
    labels = np.unique(feedback, return_inverse=True)[1].reshape(feedback.shape)
    expected = set()
    for opener, row in zip(legal, feedback, strict=True):
        for tiles in set(row):
            if (size := len(bucket := np.flatnonzero(row == tiles))) > 20:
                # At best one word takes one guess, one of each other bucket two, the rest three.
                saved = 1 + (np.diff(np.sort(labels[:, bucket])) > 0).sum(axis=1)
                saved[bucket] += 1
                ranked = (
                    g
                    for g in np.argsort(-saved)
                    if not broken_rule(legal[g], Clue(opener, tiles), mode)
                )
                expected.add((size, 3 * size - saved[next(ranked)]))
    assert len(found) > 50
    assert set(found) <= expected
