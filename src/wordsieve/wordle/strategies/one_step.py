"""Strategies that look one guess ahead. Each gives every guess a merit, and more is better.

Ties go to a candidate, then to the heavier word, then by the alphabet.
"""

import heapq
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from wordsieve.support.workers import Workers
from wordsieve.wordle import search
from wordsieve.wordle.advice import Advice, advisable, first_few, one_to_offer
from wordsieve.wordle.game import Position
from wordsieve.wordle.strategies.protocol import Strategy, plain_advice

if TYPE_CHECKING:
    from wordsieve.support.arrays import Array


@dataclass(frozen=True)
class OneStep(Strategy):
    familiar: bool = field(default=False, kw_only=True)  # keep to familiar words

    def best(self, position: Position, top: int, workers: Workers) -> list[str]:
        raise NotImplementedError

    def guess(self, position: Position, workers: Workers) -> str:
        return self.best(position, 1, workers)[0]

    def advise(self, position: Position, top: int, workers: Workers) -> Advice:
        words, familiar = self.best(position, top, workers), one_to_offer(position.game.words)
        if top > 1 and familiar.isdisjoint(words):
            words += replace(self, familiar=True).best(position, 1, workers)
        ranked = list(dict.fromkeys(words))
        return plain_advice(position, first_few(ranked, top, position.game.words))


@dataclass(frozen=True)
class ByBuckets(OneStep):
    """Judges every legal guess by its bucket statistics, all in one call of `merit`."""

    merit: "Callable[[search.BucketStats], Any]"

    def merits(self, stats: "search.BucketStats") -> "Array":
        return cast("Array", self.merit(stats))

    def best(self, position: Position, top: int, workers: Workers) -> list[str]:
        if len(position.candidates) == 1:
            return list(position.candidates)
        allowed = advisable(position, familiar=self.familiar)
        enough = top if allowed.issuperset(position.candidates) and not self.is_own else 0
        stats = search.measure_buckets(position, workers, enough)
        # A guess with one bucket can neither win nor tell two words apart.
        useful = stats.buckets > 1
        if self.familiar or not self.is_own:
            useful &= stats.among(allowed)
        return list(map(stats.word, search.greatest(self.merits(stats), useful, top)))


@dataclass(frozen=True)
class AmongCandidates(OneStep):
    """Only ever guesses a candidate. `merits` gives a number to each."""

    merits: Callable[[Position], Sequence[float]]

    def best(self, position: Position, top: int, workers: Workers) -> list[str]:
        merits = dict(zip(position.candidates, self.merits(position), strict=True))
        allowed = filter(advisable(position, familiar=self.familiar).__contains__, merits)
        return heapq.nlargest(top, allowed, key=lambda word: round(merits[word], 10))


def _by_shared(features: Callable[[str], Iterable[object]], position: Position) -> list[float]:
    """For each candidate, how many of its `features` it can expect the answer to share."""
    fold, chances = position.game.words.alphabet.fold, position.probabilities
    found = [list(features(fold(word))) for word in chances]
    shares: dict[object, float] = defaultdict(float)
    for each, chance in zip(found, chances.values(), strict=True):
        for feature in each:
            shares[feature] += chance
    return [sum(map(shares.__getitem__, each)) for each in found]


def _at_random(seed: int, position: Position) -> list[float]:
    """The draw depends on the seed and the clues, and not on the order of play."""
    draw = random.Random(f"{seed} {position.clues}")
    return [draw.random() for _ in position.candidates]


def one_step_strategies(seed: int = 0) -> dict[str, OneStep]:
    return {
        "entropy": ByBuckets(lambda guess: guess.entropy),  # the most information
        "minimax": ByBuckets(lambda guess: -guess.max),  # the smallest largest bucket
        "expected-size": ByBuckets(lambda guess: -guess.expected_remaining),
        "most-parts": ByBuckets(lambda guess: guess.buckets),
        "positional": AmongCandidates(partial(_by_shared, enumerate)),  # the most greens
        "letters": AmongCandidates(partial(_by_shared, dict.fromkeys)),  # the commonest letters
        "random": AmongCandidates(partial(_at_random, seed)),
    }
