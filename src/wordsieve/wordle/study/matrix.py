"""Every guess against every answer, for studies of one's own."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from wordsieve.errors import BadOption
from wordsieve.support import limits
from wordsieve.support.arguments import checked
from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.feedback import GREEN, GREY, YELLOW
from wordsieve.wordle.game import Game
from wordsieve.wordle.search.lexicon import Lexicon, label_matrix, lexicon_of

_MOST_CELLS, _LONGEST = 400_000_000, 10


class FeedbackMatrix(np.ndarray[Any, Any]):
    """`labels[matrix[row, column]]` is the feedback of `guesses[row]` from `answers[column]`.

    A part of it, or whatever is computed from it, is a plain array.
    """

    guesses: tuple[str, ...]
    answers: tuple[str, ...]
    labels: Sequence[str]

    def __getitem__(self, index: Any) -> Any:
        return np.asarray(self)[index]

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else np.asarray(array)

    def __repr__(self) -> str:
        return repr(np.asarray(self))


@checked
def feedback_matrix(game: Game) -> FeedbackMatrix:
    """A feedback is a number in base 3, read from the left: grey 0, yellow 1 and green 2."""
    lists, lexicon = game.words, lexicon_of(game.words)
    limits.check(lists.length, _LONGEST, "letters in a word for a matrix")
    with Workers() as workers:
        rows = label_rows(lexicon, lexicon.every_number, lexicon.numbers(lists.answers), workers)
    matrix = rows.view(FeedbackMatrix)
    matrix.guesses, matrix.answers = lists.legal, lists.answers
    tiles = itertools.product(GREY + YELLOW + GREEN, repeat=lists.length)
    matrix.labels = tuple(map("".join, tiles))
    return matrix


def label_rows(lexicon: Lexicon, guesses: Array, answers: Array, workers: Workers) -> Array:
    """The labels of some answers, in a row for each guess."""
    if len(guesses) * len(answers) > _MOST_CELLS:
        raise BadOption(f"The limit is {_MOST_CELLS:,} guesses times answers, and this has more.")
    blocks = label_matrix(
        lexicon.letters[guesses], lexicon.as_answers(answers), len(answers), workers
    )
    return np.ascontiguousarray(blocks.transpose(0, 2, 1)).reshape(-1, len(answers))[: len(guesses)]
