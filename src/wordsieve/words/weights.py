"""Words with weights: taking them from a program, and drawing by them."""

import math
import random
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from wordsieve.errors import BadOption, BadWord, quoted
from wordsieve.support import limits

Words = Iterable[str] | Mapping[str, float]


def plain(words: Any) -> list[str] | Mapping[str, float]:
    """A list or a mapping. A pandas Series holds either words, or weights with words as labels."""
    if isinstance(words, Mapping):
        return words
    if isinstance(words, str) or not isinstance(words, Iterable) or getattr(words, "ndim", 1) > 1:
        raise BadWord(
            f"Words come in a list, a mapping or a Series, not as {type(words).__name__}."
        )
    items = list(words)
    if not hasattr(words, "items") or any(isinstance(item, str) for item in items):
        return items
    weights: dict[str, float] = {}
    for word, weight in words.items():
        weights[word] = weights[word] + weight if word in weights else weight
    return weights


def weights_of(words: Words, spell: Callable[[list[str]], list[str]]) -> dict[str, float]:
    """The words as `spell` writes them. As in a file, two spellings of one word add up."""
    if not isinstance(words := plain(words), Mapping):
        return dict.fromkeys(spell(words), 1.0)
    weights: dict[str, float] = {}
    for word, weight in zip(spell(list(words)), words.values(), strict=True):
        try:
            is_valid = 0 <= weight < math.inf
        except TypeError:
            is_valid = False
        if not is_valid:
            raise BadWord(
                f"The weight of {quoted(word)} must be positive or 0, not {quoted(weight)}."
            )
        weights[word] = weights.get(word, 0) + weight
    if sum(weights.values()) > limits.TOTAL_WEIGHT:
        raise BadWord(f"The weights add up to more than {limits.TOTAL_WEIGHT:g}: scale them down.")
    return weights


def draw_goals(weights: Mapping[str, float], count: int, seed: int | None = None) -> list[str]:
    """`count` words drawn by weight, with replacement. A seed draws the same everywhere."""
    if count < 1:
        raise BadOption(f"The count of games must be at least 1, not {count}.")
    words = sorted(weights)
    heaviest = max(weights.values())
    return random.Random(seed).choices(words, [weights[w] / heaviest for w in words], k=count)
