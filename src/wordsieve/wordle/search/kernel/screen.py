"""Bounds for the large buckets of many openers at once.

A scan of a large set is slow, and every opener leaves several. But one pass over the words counts
a guess's buckets on 512 sets together: give each word a bit for each set that holds it, and gather
the bits by label. This counts buckets and weighs nothing, so it is for equal weights only.
"""

from typing import NamedTuple

import numpy as np

from wordsieve.kernels.compiler import kernel, subroutine
from wordsieve.kernels.lanes import (
    WIDTH,
    aligned,
    as_bits,
    both,
    either,
    equal,
    larger,
    less,
    load,
    minus,
    store,
    zeros,
)
from wordsieve.kernels.table import NO_GUESS, Entry, record
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.bounds import bound_of
from wordsieve.wordle.search.kernel.memory import key_of, recall, remember
from wordsieve.wordle.search.kernel.splitting import child_of, split
from wordsieve.wordle.search.kernel.state import BUCKETS_IN, COLUMN_OF, ROW_OF, Node, Search, View
from wordsieve.wordle.search.kernel.views import column_start

_LARGE = 64  # words; a smaller set is scanned more cheaply on its own, and only if need be
_BITS = 8
_SETS = _BITS * WIDTH


class _Batch(NamedTuple):
    members: Array  # [row, lane]: a bit for each set
    met: Array  # [label, lane]
    most: Array  # by set: buckets
    sets: Array  # by set: the two halves of its key, its size, its guesses left, its first word


def screen(search: Search, node: Node, view: View, openers: Array) -> None:
    """Put a bound in the table for each large bucket of each opener."""
    kind, labels = view.cells.dtype, int(view.legend[BUCKETS_IN, 0])
    members, met, most = (aligned(rows * WIDTH, kind) for rows in (view.rows, labels, _BITS))
    _screen(search, node, view, openers, _Batch(members, met, most, np.zeros((_SETS, 5), np.int64)))


@kernel
def _screen(search: Search, node: Node, view: View, openers: Array, batch: _Batch) -> None:
    count = 0
    for opener in openers:
        for bucket in range(split(search, node, view, view.legend[COLUMN_OF, opener])):
            child = child_of(search, node, opener, bucket)
            if len(child.words) < _LARGE or search.stop[0]:
                break
            if recall(search, child).cost:
                continue
            remember(search, child, Entry(1, NO_GUESS, False))  # so that it is listed only once
            for word in child.words:
                batch.members[view.legend[ROW_OF, word] * WIDTH + count % WIDTH] |= (
                    1 << count // WIDTH
                )
            note = batch.sets[count]
            note[0], note[1] = key_of(search.rules, child)
            note[2], note[3], note[4] = len(child.words), child.left, child.words[0]
            count += 1
            if count == _SETS:
                _settle(search, view, batch, count)
                count = 0
    _settle(search, view, batch, count)


@subroutine
def _settle(search: Search, view: View, batch: _Batch, count: int) -> None:
    """Record the bounds of a batch, and empty it."""
    for place in range(_SETS):
        batch.most[place] = 0 if place < count else view.legend[BUCKETS_IN, 0]
    for column in range(view.columns):
        if not _count_buckets(view, batch, column):
            break
    for place in range(count):
        note = batch.sets[place]
        # At best, the guess with the most buckets is also a candidate.
        bound = bound_of(search.rules.price, note[3], note[2], 1, note[2] - batch.most[place])
        record(search.table, (note[0], note[1]), note[2], Entry(bound, note[4], False))
    for row in range(view.rows):
        store(batch.members, row * WIDTH, zeros(batch.members))


@subroutine
def _count_buckets(view: View, batch: _Batch, column: int) -> bool:
    """Raise `most` to one column's buckets. Returns whether a later column could raise any."""
    members, met, most = batch.members, batch.met, batch.most
    cells, labels = view.cells[column_start(view, column) :], view.legend[BUCKETS_IN, column]
    for label in range(labels):
        store(met, label * WIDTH, zeros(met))
    for row in range(0, view.rows * WIDTH, WIDTH):
        start = cells[row] * WIDTH
        store(met, start, either(load(met, start), load(members, row)))
    open_lanes = 0
    for bit in range(_BITS):
        count = zeros(met)
        for label in range(labels):
            count = minus(count, equal(both(load(met, label * WIDTH), 1 << bit), 1 << bit))
        count = larger(count, load(most, bit * WIDTH))
        store(most, bit * WIDTH, count)
        open_lanes |= as_bits(less(count, labels))
    return open_lanes != 0
