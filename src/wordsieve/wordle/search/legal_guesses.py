"""The primitive under every one-step strategy: how each legal guess splits the candidates."""

import numpy as np

from wordsieve.kernels.buckets import Splits, measure_splits
from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import Position
from wordsieve.wordle.search.lexicon import lexicon_of

_FEW_CANDIDATES = 30
_PAIRS_PER_TASK = 4_000_000  # some hundredths of a second


class LegalGuesses:
    """The legal guesses of one position, in the order that breaks ties: candidates first."""

    def __init__(self, position: Position, wanted: int, workers: Workers, seed: int = 0) -> None:
        self.position = position
        self.wanted = wanted  # how many of the best guesses
        self.seed = seed
        self._workers = workers
        self._lexicon = lexicon_of(position.game.words)
        self._guesses = self._candidates = self._lexicon.numbers(position.candidates)
        self.chances = np.array(list(position.probabilities.values()))
        self.letters = self._lexicon.letters[self._candidates]  # a row for each candidate

    def word(self, index: int) -> str:
        return self._lexicon.words[int(self._guesses[index])]

    @property
    def guess_letters(self) -> Array:
        """A row for each guess that `splits` has measured."""
        return self._lexicon.letters.take(self._guesses, axis=0)

    def splits(self) -> Splits:
        """The buckets of every guess that could be among those wanted."""
        if len(self.chances) <= _FEW_CANDIDATES:
            splits = self._measure()
            # A candidate that tells all the others apart cannot be beaten, and wins any tie.
            if np.count_nonzero(splits.largest == 1) >= self.wanted:
                return splits
        self._guesses = self._lexicon.legal_guesses(self.position, self._candidates)
        return self._measure()

    def _measure(self) -> Splits:
        answers = self._lexicon.as_answers(self._candidates)
        guesses = self.guess_letters

        def measure(part: Array) -> Splits:
            return measure_splits(part, answers, self.chances)

        tasks = len(guesses) * len(self.chances) // _PAIRS_PER_TASK
        if tasks < 2:
            return measure(guesses)
        parts = self._workers.map(measure, np.array_split(guesses, tasks))
        return Splits(*map(np.concatenate, zip(*parts, strict=True)))
