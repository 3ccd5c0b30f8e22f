"""Cores and twins need long shortlists, which the other small games seldom have."""

import functools
import math
import random

import pytest
from helpers import random_words, split

from wordsieve import Clue, Game, WordLists
from wordsieve.kernels.table import new_table
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import broken_rule
from wordsieve.wordle.search.effort import lower_bound
from wordsieve.wordle.search.kernel.legality import settles
from wordsieve.wordle.search.kernel.state import CORES
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.searcher import Searcher


def tight_game(seed, mode):
    """Three families, which three guesses only just win, or only just fail to."""
    draw, letters = random.Random(seed), "abcdefghijklmnopqrst"
    answers = set()
    for stem in random_words(draw, 3, 3, letters):
        place = draw.randrange(3)
        answers |= {
            stem[:place] + each + stem[place + 1 :]
            for each in draw.sample(letters, draw.randint(*(4, 5) if mode == "normal" else (3, 4)))
        }
    return Game(
        WordLists(sorted(answers), random_words(draw, 70, 3, letters)), mode=mode, max_guesses=3
    ).start()


@functools.cache
def least_total(words, legal, left, mode):
    """The search by its definition, for strategies that lose no game."""
    if len(words) == 1 or left == 1:
        return 1 if len(words) == 1 else math.inf

    def total(guess):
        rest = len(words)
        for tiles, bucket in split(guess, words - {guess}).items():
            still = frozenset() if left == 2 else still_legal(legal, Clue(guess, tiles), mode)
            rest += least_total(frozenset(bucket), still, left - 1, mode)
        return rest

    return min(map(total, legal))


@functools.cache
def still_legal(legal, clue, mode):
    return frozenset(word for word in legal if not broken_rule(word, clue, mode))


def searched(position):
    with Workers(1) as workers:
        problem = Problem(position, position.candidates, workers)
        searcher = Searcher(problem, workers.stop, 8 << 20)
        searcher.use(new_table(1 << 20))
        found = searcher.solve(problem.root, problem.rules.price)
        search = searcher._search
        kept = search.scratch.cores[: search.meters[CORES]].tolist()
        cores = [(left, frozenset(map(problem.word, words[:size]))) for left, size, *words in kept]
        return found and found[0], cores, lower_bound(searcher, problem.root, 1)


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra-hard"])
def test_no_winning_guess_is_struck_off(mode):
    outcomes, checked = set(), 0
    for seed in range(14):
        position = tight_game(seed, mode)
        legal = frozenset(position.game.words.legal)
        total = least_total(frozenset(position.candidates), legal, 3, mode)
        cost, cores, bound = searched(position)
        assert (cost or math.inf) == total
        assert 2 * len(position.candidates) <= bound <= total
        outcomes.add(cost is None)
        assert all(least_total(words, legal, left, mode) == math.inf for left, words in cores)
        checked += len(cores)
    assert outcomes == {True, False}
    assert checked > 5


def test_a_core_that_needs_a_false_fact_spares_guesses_that_leave_it_open():
    position = tight_game(265, "ultra-hard")
    words, legal = frozenset(position.candidates), frozenset(position.game.words.legal)
    assert searched(position)[0] == least_total(words, legal, 3, "ultra-hard") == 28


@pytest.mark.parametrize("mode", ["hard", "ultra-hard"])
def test_a_guess_settles_just_the_facts_that_it_brings_into_force(mode):
    position = tight_game(0, mode)
    with Workers(1) as workers:
        problem = Problem(position, position.candidates, workers)
    nodes = [
        (guess, node)
        for guess in range(len(position.game.words.legal))
        for node in problem.children(problem.root, guess)
        if len(node.words) > 1
    ]
    outcomes = set()
    for _, core in nodes:
        for guess, bucket in nodes:
            if set(core.words) <= set(bucket.words):
                in_force = set(core.facts) <= set(bucket.facts)
                assert settles(problem.rules.holders, core.facts, guess) == in_force
                outcomes.add(in_force)
    assert outcomes == {True, False}


def family_game(seed):
    """Two to four families, many other guesses and few turns: where wrong cores show."""
    draw, letters = random.Random(seed), "abcdefghijklmnopqrst"
    length, answers = draw.randint(3, 4), set()
    for stem in random_words(draw, draw.randint(2, 4), length, letters):
        place, others = draw.randrange(length), draw.sample(letters, draw.randint(3, 6))
        answers |= {stem[:place] + each + stem[place + 1 :] for each in others}
    guesses = random_words(draw, draw.randint(60, 140), length, letters)
    lists = WordLists(sorted(answers), guesses)
    return Game(lists, mode="ultra-hard", max_guesses=draw.randint(3, 4)).start()


# In games 1220 and 1960, striking a guess that does not settle a core's facts gives a wrong total.
@pytest.mark.parametrize("seed", [*range(6), 1220, 1960])
def test_tight_family_games(seed):
    position = family_game(seed)
    words, legal = frozenset(position.candidates), frozenset(position.game.words.legal)
    total = least_total(words, legal, position.guesses_left, "ultra-hard")
    assert (searched(position)[0] or math.inf) == total
