"""Every guess against every answer, for studies of one's own."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from wordsieve.support.arguments import checked
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import Game
from wordsieve.wordle.search.labels import labels_of
from wordsieve.wordle.search.lexicon import lexicon_of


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
    """In Wordle, a feedback is a number in base 3, from the left: grey 0, yellow 1 and green 2."""
    lists, lexicon, labels = game.words, lexicon_of(game.words), labels_of(game)
    with Workers() as workers:
        rows = labels.rows(lexicon.every_number, lexicon.numbers(lists.answers), workers)
    matrix = rows.view(FeedbackMatrix)
    matrix.guesses, matrix.answers, matrix.labels = lists.legal, lists.answers, labels.texts()
    return matrix
