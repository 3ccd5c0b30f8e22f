"""Strategies that look one guess ahead. Each gives every guess a merit, and more is better.

A strategy that only ever guesses candidates gives merits to those alone: they come first.
"""

import functools
import random
from collections.abc import Callable

import numpy as np

from wordsieve.kernels.buckets import Splits
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.legal_guesses import LegalGuesses

BUCKET_MERITS: dict[str, Callable[[Splits], Array]] = {
    "entropy": lambda splits: splits.entropy,  # the most information
    "minimax": lambda splits: -splits.largest,  # the smallest largest bucket
    "expected-size": lambda splits: -splits.expected_size,  # the fewest candidates left
    "most-parts": lambda splits: splits.buckets,
}


def by_buckets(merit: Callable[[Splits], Array], choice: LegalGuesses) -> Array:
    """`merit`, ruling out guesses that can neither win nor tell any candidates apart."""
    splits = choice.splits()
    useful = splits.buckets > 1
    useful[: len(choice.chances)] = True
    return np.where(useful, merit(splits), -np.inf)


def positional(choice: LegalGuesses) -> Array:
    """The candidate whose letters are commonest in their places: the most greens expected."""
    shares = [np.bincount(place, choice.chances)[place] for place in choice.letters.T]
    return np.asarray(sum(shares))


def letters(choice: LegalGuesses) -> Array:
    """The candidate whose different letters are in the most candidates."""
    ordered = np.sort(choice.letters.astype(np.intp))
    is_new = np.diff(ordered, prepend=-1) > 0
    share = np.bincount(ordered.ravel(), (is_new * choice.chances[:, None]).ravel())
    return np.asarray((share[ordered] * is_new).sum(axis=1))


def at_random(choice: LegalGuesses) -> Array:
    """Any candidate. The draw depends on the seed and the clues, not on the order of play."""
    draw = random.Random(f"{choice.seed} {choice.position.clues}")
    return np.array([draw.random() for _ in choice.chances])


STRATEGIES: dict[str, Callable[[LegalGuesses], Array]] = {
    **{name: functools.partial(by_buckets, merit) for name, merit in BUCKET_MERITS.items()},
    "positional": positional,
    "letters": letters,
    "random": at_random,
}


def best_guesses(strategy: str, choice: LegalGuesses) -> list[str]:
    """The best guesses. Ties go to a candidate, then the heavier word, then the alphabet."""
    merits = STRATEGIES[strategy](choice).round(10)  # sums in another order still tie
    order = [merits.argmax()] if choice.wanted == 1 else np.argsort(-merits, kind="stable")
    return [choice.word(int(index)) for index in order[: choice.wanted] if merits[index] > -np.inf]
