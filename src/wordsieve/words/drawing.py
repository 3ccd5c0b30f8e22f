"""Drawing goals at random, the same on every machine for the same seed."""

import random
from collections.abc import Mapping

from wordsieve.errors import BadOption


def draw_goals(weights: Mapping[str, float], count: int, seed: int | None = None) -> list[str]:
    """`count` words drawn by weight, with replacement."""
    if count < 1:
        raise BadOption(f"The count of games must be at least 1, not {count}.")
    words = sorted(weights)
    heaviest = max(weights.values())
    return random.Random(seed).choices(words, [weights[w] / heaviest for w in words], k=count)
