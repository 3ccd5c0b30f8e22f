"""The search by its definition, on the plain rules, and small games to hold ours to it."""

import functools
import random

from helpers import random_words, split

from wordsieve import Clue, Game, WordLists
from wordsieve.wordle.game import broken_rule


@functools.lru_cache(maxsize=1)
def unpruned(lists, mode):
    """`costs(words, legal, left)` gives each useful guess's (weight lost, weight x guesses)."""
    buckets_of = functools.cache(split)

    @functools.cache
    def still_legal(legal, clue):
        return frozenset(word for word in legal if not broken_rule(word, clue, mode))

    @functools.cache
    def costs(words, legal, left):
        useful = (guess for guess in legal if guess in words or len(buckets_of(guess, words)) > 1)
        return {guess: cost(guess, words, legal, left) for guess in useful}

    def cost(guess, words, legal, left):
        weight = sum(map(lists.weight, words))
        lost, total = weight * (left == 0), weight
        for feedback, bucket in buckets_of(guess, words - {guess}).items():
            still = still_legal(legal, Clue(guess, feedback)) if bucket[1:] else frozenset(bucket)
            more = min(costs(frozenset(bucket), still, max(left - 1, -1)).values())
            lost, total = lost + more[0], total + more[1]
        return lost, total

    return costs


def costs_by_opener(position, left):
    """In the lists' order. `left` is None or 0 for no limit."""
    lists, mode = position.game.words, position.game.mode
    legal = [w for w in lists.legal if not any(broken_rule(w, c, mode) for c in position.clues)]
    costs = unpruned(lists, mode)(frozenset(position.candidates), frozenset(legal), left or -1)
    return {guess: costs[guess] for guess in legal if guess in costs}


def small_game(seed):
    """Across modes, limits, weights and lengths; every other one is made of families."""
    draw = random.Random(seed)
    length = draw.choice([2, 3, 3, 4, 5, 5, 6, 11, 15])
    alphabet = "abcdefghijkl"[: draw.randint(4, 12) if length < 7 else 3]
    answers = random_words(draw, draw.randint(3, 12), length, alphabet)
    if seed % 2:
        answers = answers[:2]
        for stem in list(answers):
            place = draw.randrange(length)
            letters = draw.sample("abcdefghijkl", draw.randint(2, 5))
            answers += [stem[:place] + letter + stem[place + 1 :] for letter in letters]
    scale = draw.choice([[1], [1], [1, 2, 3], [1, 10, 1000], [0.25, 1.5]])
    weights = {word: draw.choice(scale) for word in answers}
    mode = draw.choice(["normal", "normal", "hard", "ultra-hard"])
    counts = [0, 5, 20, 70] if mode == "normal" and len(answers) < 10 else [0, 4, 12]
    guesses = random_words(draw, draw.choice(counts), length, "abcdefghijkl")
    return Game(
        WordLists(weights, guesses), mode=mode, max_guesses=draw.choice([0, 1, 2, 3, 3, 4, 4, 6])
    )
