"""Weights as whole numbers, which keep a search exact."""

import numpy as np

from wordsieve.support.arrays import Array

_MOST_WEIGHT = 1 << 27  # in all, so that the price of losing everything fits 62 bits


def whole_weights(weights: Array) -> tuple[Array, bool]:
    """Whole numbers in the proportion of `weights`, and whether they had to be rounded."""
    for digits in range(16 if weights.max() < 2**53 else 0):
        scaled = np.round(weights * 10.0**digits)
        if scaled.max() < 2**53 and (scaled / 10.0**digits == weights).all():
            whole = scaled.astype(np.int64) // np.gcd.reduce(scaled.astype(np.int64))
            if whole.sum(dtype=float) <= _MOST_WEIGHT:
                return whole, False
            break
    shares = weights / weights.max()
    whole = np.maximum(np.round(shares / shares.sum() * (_MOST_WEIGHT - len(shares))), 1)
    equal = bool((shares == 1).all())
    return (shares if equal else whole).astype(np.int64), not equal
