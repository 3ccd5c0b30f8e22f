"""`rank`: a table of how every legal guess splits the candidates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordsieve.errors import BadOption, NoAnswer, check_choice
from wordsieve.support.arguments import checked
from wordsieve.support.arrays import Array
from wordsieve.support.results import Data, Result, Table
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import Position
from wordsieve.wordle.search.lexicon import lexicon_of
from wordsieve.wordle.search.measuring import BucketStats, measure_buckets

MOST_FIRST = ("entropy", "buckets", "singletons", "greens", "yellows")
LEAST_FIRST = ("min", "mean", "max", "expected_remaining")


@dataclass(frozen=True)
class RankedGuess(Result):
    word: str
    entropy: float
    buckets: int
    min: int  # words in a bucket
    mean: float
    max: int
    singletons: int
    expected_remaining: float  # words in the answer's bucket, the winning one included
    greens: float | None  # or pegs for the right place; None under a rule of your own
    yellows: float | None
    is_candidate: bool


@dataclass(frozen=True)
class Ranking(Table):
    sort: str
    guesses: tuple[RankedGuess, ...]
    remaining: int  # candidates
    best: RankedGuess | None = None  # of all, where only some were asked for
    places: tuple[int, ...] = ()  # of those, among all

    def rows(self) -> list[Data]:
        rows = [vars(each).copy() for each in self.guesses]
        for row, place in zip(rows, self.places, strict=False):
            row |= {
                "place": place,
                "from_best": abs(row[self.sort] - getattr(self.best, self.sort)),
            }
        return rows

    def to_dict(self) -> Data:
        best = self._data("best") if self.best else {}
        return {"sort": self.sort, "remaining": self.remaining, "guesses": self.rows()} | best

    def _caption(self) -> str:
        return f"Guesses by {self.sort}"


@checked
def rank(
    position: Position,
    sort: str = "entropy",
    *,
    reverse: bool = False,
    top: int | None = None,
    only: Sequence[str] = (),
    familiar: bool = False,
    jobs: int | None = None,
) -> Ranking:
    """The legal guesses, best first. Ties go to a candidate, the heavier word, the alphabet.

    With `only`, just those words, each with its place and its distance from the best.
    """
    check_choice("key to sort by called", key := sort.replace("-", "_"), MOST_FIRST + LEAST_FIRST)
    if top is not None and top < 1:
        raise BadOption(f"The number of guesses to rank must be at least 1, not {top}.")
    if position.candidates[0] not in position.game.words:  # a word that the user vouched for
        raise NoAnswer("The game is already won, with a word that is not on our list.")
    with Workers(jobs) as workers:
        stats = measure_buckets(position, workers)
    greens, coloured = _expected_colours(stats)
    columns = {
        "entropy": stats.entropy,
        "buckets": stats.buckets.astype(int),
        "min": stats.min.astype(int),
        "mean": stats.mean,
        "max": stats.max.astype(int),
        "singletons": stats.singletons.astype(int),
        "expected_remaining": stats.expected_remaining,
        "greens": greens,
        "yellows": np.maximum(coloured - greens, 0),
        "is_candidate": stats.is_candidate,
    }
    if position.game.rule.of_tiles("") is None:
        check_choice("key to sort by, under this rule, called", key, MOST_FIRST[:3] + LEAST_FIRST)
        columns |= dict.fromkeys(["greens", "yellows"], np.full(len(greens), None))
    merits = columns[key].round(10) * (-1 if (key in MOST_FIRST) != reverse else 1)
    order, words = np.argsort(merits, kind="stable"), position.game.parse_openers(only)
    for word in words:
        position.check_next(word)
    is_asked = stats.among(frozenset(words))
    order = order[(stats.among(position.game.words.familiar) | is_asked | (not familiar))[order]]
    places = np.flatnonzero(is_asked[order])[:top]
    order = order[np.append(0, places)] if words else order[:top]
    rows = zip(map(stats.word, order), *(c[order].tolist() for c in columns.values()), strict=True)
    ranked, remaining = tuple(RankedGuess(*row) for row in rows), len(position.candidates)
    if words:
        return Ranking(key, ranked[1:], remaining, ranked[0], tuple((places + 1).tolist()))
    return Ranking(key, ranked, remaining)


def _expected_colours(stats: BucketStats) -> tuple[Array, Array]:
    """A guess's n-th copy of a letter adds a coloured tile if the answer has n copies too."""
    lexicon, chances = lexicon_of(stats.position.game.words), stats.position.probabilities
    guesses = lexicon.letters[stats.numbers].astype(np.intp)
    answers = guesses[: len(chances)]  # the candidates come first
    length, letters = guesses.shape[1], int(guesses.max()) + 1

    def in_place(words: Array) -> Array:
        return words + letters * np.arange(length)

    def nth_copy(words: Array) -> Array:
        earlier = np.tril(words[:, :, None] == words[:, None, :], -1).sum(axis=2)
        return np.asarray(words + letters * earlier)

    weights = np.repeat(list(chances.values()), length)
    greens, coloured = (
        np.bincount(fact(answers).ravel(), weights, letters * length)[fact(guesses)].sum(axis=1)
        for fact in (in_place, nth_copy)
    )
    return greens, coloured
