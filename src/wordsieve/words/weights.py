"""Weights that a program gives with its words."""

import math
from collections.abc import Callable, Iterable, Mapping

from wordsieve.errors import BadWord, quoted
from wordsieve.support import limits

Words = Iterable[str] | Mapping[str, float]


def weights_of(words: Words, spell: Callable[[list[str]], list[str]]) -> dict[str, float]:
    """The words as `spell` writes them. As in a file, two spellings of one word add up."""
    if not isinstance(words, Mapping):
        return dict.fromkeys(spell(list(words)), 1.0)
    weights: dict[str, float] = {}
    for word, weight in zip(spell(list(words)), words.values(), strict=True):
        if not 0 <= weight < math.inf:
            raise BadWord(f"The weight of {quoted(word)} must be positive or 0, not {weight:g}.")
        weights[word] = weights.get(word, 0) + weight
    if sum(weights.values()) > limits.TOTAL_WEIGHT:
        raise BadWord(f"The weights add up to more than {limits.TOTAL_WEIGHT:g}: scale them down.")
    return weights
