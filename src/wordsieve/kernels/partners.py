"""How well each of many guesses splits the buckets that some fixed guesses have made.

A split has a *penalty*, which is 0 if every word is alone, and only grows as words are counted.
So the buckets come largest first, and a guess is dropped once its penalty reaches a limit.
"""

import math
from typing import NamedTuple

from wordsieve.kernels.calls import inline, kernel
from wordsieve.support.arrays import Array

BY_STEPS, BY_LARGEST, BY_ENTROPY, BY_REMAINING = range(4)
SCALE = 1 << 30  # penalties are whole numbers


class Buckets(NamedTuple):
    words: Array  # bucket after bucket, largest first
    ends: Array  # of those with several words


class Measure(NamedTuple):
    kind: int
    steps: Array  # what a word adds, by how many before it share its bucket
    chances: Array  # by word, for the two kinds that weigh


@kernel
def find_penalties(
    labels: Array,
    buckets: Buckets,
    measure: Measure,
    limit: int,
    tally: tuple[Array, Array],
    out: Array,
) -> None:
    """For the first rows of `labels`. One that is above `limit` may be understated."""
    counts, shares = tally
    clock = 0
    for guess in range(len(out)):
        row, penalty, start = labels[guess], 0, 0
        for end in buckets.ends:
            words = buckets.words[start:end]
            if measure.kind >= BY_ENTROPY:
                penalty += _weighed(row, words, measure, counts, shares)
            else:
                added = largest = 0
                for word in words:  # a count below the clock is from an earlier bucket
                    earlier = max(counts[row[word]] - clock, 0)
                    counts[row[word]] = clock + earlier + 1
                    added += measure.steps[earlier]
                    largest = max(largest, earlier)
                penalty = max(penalty, largest) if measure.kind == BY_LARGEST else penalty + added
                clock += len(words)
            if penalty > limit:
                break
            start = end
        out[guess] = penalty


@inline
def _weighed(row: Array, words: Array, measure: Measure, counts: Array, shares: Array) -> int:
    penalty = 0.0
    for word in words:
        counts[row[word]] += 1
        shares[row[word]] += measure.chances[0, word]
    for word in words:
        size, share = counts[row[word]], shares[row[word]]
        if measure.kind == BY_REMAINING:
            penalty += share * (size - 1) if size else 0
        elif size != 1:
            penalty += measure.chances[1, word] + (share * math.log2(share) if size else 0)
        counts[row[word]], shares[row[word]] = 0, 0.0
    return round(penalty * SCALE * len(row))
