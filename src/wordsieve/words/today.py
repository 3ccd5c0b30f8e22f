"""How likely each word is to be the answer in today's game."""

import math
from collections.abc import Mapping

from wordsieve.words.sources import bundled_lines, offensive_words

# In today's game a classic answer weighs 1. docs/data.md gives the reasons for these.
_LIKELY, _LIGHTEST = 0.01, 0.001
USED = 0.075  # what a used answer's weight is multiplied by, at most
_UNUSED_SHARE, _REPEAT_SHARE, _NEW_SHARE = 0.81, 0.11, 0.08  # of recent days
_FEWEST_UNUSED = 100


def todays_words(edition: int) -> tuple[dict[str, float], dict[str, float]]:
    """The weights of the likely answers, and of all the legal words."""
    listed = map(str.split, bundled_lines(f"nyt-weights-{edition}.txt"))
    others = {word: float(weight) for word, weight in listed}
    shunned = offensive_words("en") if edition > 1 else frozenset()
    classic = {word: 1.0 for word in bundled_lines("classic-answers.txt") if word not in shunned}
    likely = {word: weight for word, weight in others.items() if weight >= _LIKELY}
    return classic | likely, dict.fromkeys(bundled_lines("nyt-guesses.txt"), _LIGHTEST) | others


def weights_after(weights: Mapping[str, float], past: set[str]) -> dict[str, float]:
    """As the classic answers run out, repeats and new words keep to their share of the days."""
    unused = max(sum(w == 1 for word, w in weights.items() if word not in past), _FEWEST_UNUSED)
    new = {word: weight for word, weight in weights.items() if weight < 1 and word not in past}

    def scaled(group: dict[str, float], share: float, most: float) -> dict[str, float]:
        factor = min(unused * share / _UNUSED_SHARE / (math.fsum(group.values()) or 1), most)
        return {word: max(round(weight * factor, 3), _LIGHTEST) for word, weight in group.items()}

    repeats = {word: weights[word] for word in past}
    return dict(weights) | scaled(new, _NEW_SHARE, 1) | scaled(repeats, _REPEAT_SHARE, USED)
