"""Collisions under 64 guesses at once. A word *collides* if an earlier word shares its bucket.

`cells[block + row]` starts the 64 labels of one word. Each function returns a bit for every lane
whose collisions come to less than `allowance`, and leaves the lanes' totals in `totals`.
"""

from wordsieve.kernels.calls import inline
from wordsieve.kernels.lanes import (
    Lanes,
    as_bits,
    both,
    count_bits,
    either,
    equal,
    less,
    load,
    minus,
    one_bit,
    plus,
    store,
    widen,
    widen_mask,
    zeros,
)
from wordsieve.support.arrays import Array

LABELS_PER_PASS = 32  # the bits of one lane


@inline
def count_by_pairs(cells: Array, block: int, rows: Array, allowance: int, totals: Array) -> int:
    """Compare each word with those before it, until no lane is left. For under 256 words."""
    count = zeros(cells)
    for index in range(1, len(rows)):
        count = minus(count, _collides(cells, block, rows, index))
        if index >= allowance and not as_bits(less(count, allowance)):
            return 0
    store(totals, 0, count)
    return as_bits(less(count, allowance))


@inline
def weigh_by_pairs(
    cells: Array, block: int, rows: Array, weights: Array, allowance: int, totals: Array
) -> int:
    total = zeros(totals)
    for index in range(1, len(rows)):
        total = plus(total, both(widen_mask(_collides(cells, block, rows, index)), weights[index]))
        if index & 3 == 0 and not as_bits(less(total, allowance)):
            return 0
    store(totals, 0, total)
    return as_bits(less(total, allowance))


@inline
def count_by_labels(
    cells: Array, block: int, rows: Array, labels: int, allowance: int, totals: Array
) -> int:
    """Set a bit for each label met: every word but the first of its bucket collides.

    The low labels are the commonest, so the first pass finds most collisions, and is often enough.
    """
    count = zeros(totals)
    for first in range(0, labels, LABELS_PER_PASS):
        a = b = c = d = zeros(cells)  # eight labels each, so that a lane can stay one byte
        for start in range(0, len(rows), 255):
            inside = zeros(cells)
            for row in rows[start : start + 255]:
                label = minus(load(cells, block + row), first)
                bit, group = one_bit(both(label, 7)), both(label, -8)
                inside = minus(inside, less(label, LABELS_PER_PASS))
                a, b = either(a, both(equal(group, 0), bit)), either(b, both(equal(group, 8), bit))
                c, d = (
                    either(c, both(equal(group, 16), bit)),
                    either(d, both(equal(group, 24), bit)),
                )
            count = plus(count, widen(inside))
        met = plus(plus(count_bits(a), count_bits(b)), plus(count_bits(c), count_bits(d)))
        count = minus(count, widen(met))
        if not as_bits(less(count, allowance)):
            return 0
    store(totals, 0, count)
    return as_bits(less(count, allowance))


@inline
def weigh_by_labels(
    cells: Array,
    block: int,
    rows: Array,
    weights: Array,
    labels: int,
    allowance: int,
    totals: Array,
) -> int:
    total = zeros(totals)
    for first in range(0, labels, LABELS_PER_PASS):
        met = zeros(totals)
        for index in range(len(rows)):
            bit = one_bit(minus(widen(load(cells, block + rows[index])), first))
            is_new = equal(both(met, bit), 0)
            total = plus(total, both(equal(is_new, 0), weights[index]))
            met = either(met, bit)
        if not as_bits(less(total, allowance)):
            return 0
    store(totals, 0, total)
    return as_bits(less(total, allowance))


@inline
def together(cells: Array, block: int, pairs: Array) -> int:
    """The lanes in which the two rows of every pair share a bucket."""
    same = equal(zeros(cells), 0)
    for pair in range(len(pairs)):
        first, second = load(cells, block + pairs[pair, 0]), load(cells, block + pairs[pair, 1])
        same = both(same, equal(first, second))
        if pair & 3 == 3 and not as_bits(same):
            break
    return as_bits(same)


@inline
def _collides(cells: Array, block: int, rows: Array, index: int) -> Lanes:
    own = load(cells, block + rows[index])
    found = zeros(cells)
    for earlier in range(index):
        found = either(found, equal(own, load(cells, block + rows[earlier])))
    return found
