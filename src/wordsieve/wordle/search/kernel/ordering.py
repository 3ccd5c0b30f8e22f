"""Which of a node's guesses are tried, and in what order.

The guesses still to try at a node are its *shortlist*: a heap, with the lowest bound on top.
"""

import math

from wordsieve.kernels.calls import inline, kernel, subroutine
from wordsieve.kernels.collisions import together
from wordsieve.kernels.lanes import WIDTH, lowest_bit
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.bounds import fill_bounds, own_weight
from wordsieve.wordle.search.kernel.legality import mark_legal
from wordsieve.wordle.search.kernel.state import (
    BOUND,
    COLUMN_OF,
    EFFORT,
    GUESS,
    GUESS_IN,
    INFINITE,
    Node,
    Search,
    View,
)
from wordsieve.wordle.search.kernel.views import column_start, focus, relabel


@inline
def pool_size(width: int) -> int:
    """How many guesses, lowest bound first, compete for a place on a narrow shortlist."""
    return 4 * width + 20


@subroutine
def order(search: Search, node: Node, view: View, size: int) -> int:
    """Make the node's shortlist ready for `pop`, and return its size."""
    shortlist = search.stacks.shortlist[node.depth]
    for block in range(view.columns // WIDTH + 1):
        search.stacks.beaten[node.depth, block] = 0
    for place in range(size):
        search.stacks.screened[node.depth, shortlist[place, GUESS]] = False
    _make_heap(shortlist, size)
    search.meters[EFFORT] += 20 * size
    return _keep_promising(search, node, view, size) if 0 < search.width < size else size


@kernel
def list_bounds(search: Search, node: Node, view: View, size: int) -> int:
    """Give each guess on the node's shortlist its bound. Returns how many the width keeps."""
    fill_bounds(search, node, view, size)
    return order(search, node, view, size)


@subroutine
def list_by_pairs(search: Search, node: Node, view: View, most: int) -> int:
    """Shortlist some candidates, and the view's first `most` guesses that are not struck off.

    In place of a bound, each has the number of pairs of words that share a bucket.
    """
    shortlist, size, listed = search.stacks.shortlist[node.depth], len(node.words), 0
    beaten = search.stacks.beaten[node.depth]
    for word in node.words[: most // 4 * (2 * most < view.columns)]:
        shortlist[listed, GUESS] = word
        listed += not is_struck(search, node, view.legend[COLUMN_OF, word])
    for first in range(0, view.columns, WIDTH):
        lanes = beaten[first // WIDTH] ^ -1 if listed < most else 0
        while lanes:
            shortlist[listed, GUESS] = view.legend[GUESS_IN, first + lowest_bit(lanes)]
            lanes &= lanes - 1
            listed += 1
    focus(search, view, node.words)
    rows, met = search.scratch.rows, search.scratch.met
    for place in range(listed):
        guess, pairs = shortlist[place, GUESS], 0
        cells = view.cells[column_start(view, view.legend[COLUMN_OF, guess]) :]
        for row in rows[:size]:
            pairs += met[cells[row]]
            met[cells[row]] += 1
        for row in rows[:size]:
            met[cells[row]] = 0
        shortlist[place, BOUND] = pairs
    search.meters[EFFORT] += listed * (10 + 3 * size)
    _make_heap(shortlist, listed)
    return listed


@subroutine
def _make_heap(shortlist: Array, size: int) -> None:
    for place in range(size // 2 - 1, -1, -1):
        _sink(shortlist, size, place)


@subroutine
def pop(shortlist: Array, size: int) -> tuple[int, int]:
    """Move the first guess to just past the end of the shortened heap, and return it."""
    _swap(shortlist, 0, size - 1)
    _sink(shortlist, size - 1, 0)
    return shortlist[size - 1, BOUND], shortlist[size - 1, GUESS]


@subroutine
def _sink(heap: Array, size: int, place: int) -> None:
    while 2 * place + 1 < size:
        child = 2 * place + 1
        child += child + 1 < size and heap[child + 1, BOUND] < heap[child, BOUND]
        if heap[child, BOUND] >= heap[place, BOUND]:
            break
        _swap(heap, place, child)
        place = child


@inline
def _swap(shortlist: Array, first: int, second: int) -> None:
    one, other = shortlist[first], shortlist[second]
    for part in range(2):
        one[part], other[part] = other[part], one[part]


@subroutine
def mark_beaten(search: Search, node: Node, view: View, column: int) -> None:
    """Mark the columns that tell apart no two words that this one, just tried, leaves together.

    Their buckets are unions of its buckets. A strategy for a union serves each part, so a union
    costs at least the sum of its parts, and such a guess is no better unless it can itself win.
    This does not hold in hard modes.
    """
    size, scratch = len(node.words), search.scratch
    rows, labels, pairs, first_row = scratch.rows, scratch.labels, scratch.pairs, scratch.weights
    focus(search, view, node.words)
    relabel(search, view, column, size)
    buckets = count = 0
    for place in range(size):
        if labels[place] == buckets:
            first_row[buckets] = rows[place]
            buckets += 1
        else:
            pairs[count, 0], pairs[count, 1] = first_row[labels[place]], rows[place]
            count += 1
    beaten = search.stacks.beaten[node.depth]
    for first in range(0, view.columns, WIDTH):
        beaten[first // WIDTH] |= together(view.cells, first * view.rows, pairs[:count])
    search.meters[EFFORT] += view.columns // 8


@subroutine
def strike_all_but_legal(search: Search, node: Node, view: View) -> None:
    beaten, legal = search.stacks.beaten[node.depth], search.scratch.legal
    for block in range(view.columns // WIDTH + 1):
        beaten[block] = -1 if len(node.facts) else 0
    if len(node.facts):
        search.meters[EFFORT] += 2 * mark_legal(search, node.facts, view.legend.shape[1])
        for part in range(len(legal)):
            bits = legal[part]
            while bits:
                column = view.legend[COLUMN_OF, part * WIDTH + lowest_bit(bits)]
                beaten[column // WIDTH] &= ~(1 << column % WIDTH)
                bits &= bits - 1
    beaten[view.columns // WIDTH] |= -1 << view.columns % WIDTH


@inline
def strike_off(search: Search, node: Node, column: int) -> None:
    search.stacks.beaten[node.depth, column // WIDTH] |= 1 << column % WIDTH


@inline
def is_struck(search: Search, node: Node, column: int) -> bool:
    return bool(search.stacks.beaten[node.depth, column // WIDTH] >> (column % WIDTH) & 1)


@inline
def is_beaten(search: Search, node: Node, column: int, guess: int) -> bool:
    return is_struck(search, node, column) and own_weight(search.rules, node.words, guess) == 0


@subroutine
def _keep_promising(search: Search, node: Node, view: View, size: int) -> int:
    """Cut a shortlist to the search's width, by a guess at each one's cost. This forfeits proof."""
    shortlist = search.stacks.shortlist[node.depth]
    work = search.scratch.promise
    promise, digests = work[0], work[1]
    focus(search, view, node.words)
    end = size
    while size and end - size < pool_size(search.width):
        bound, guess = pop(shortlist, size)
        size -= 1
        buckets, digest = relabel(search, view, view.legend[COLUMN_OF, guess], len(node.words))
        extra = _beyond_bound(search, node, buckets)
        promise[end - 1 - size], digests[end - 1 - size] = bound + extra, digest
    count, kept = end - size, 0
    while kept < search.width:
        best = 0
        for place in range(count):
            best = place if promise[place] < promise[best] else best
        if count == 0 or promise[best] == INFINITE:
            break
        work[2, kept] = shortlist[end - 1 - best, BOUND]
        work[3, kept] = shortlist[end - 1 - best, GUESS]
        kept += 1
        for place in range(count):
            if place == best or (digests[place] == digests[best] and len(search.rules.facts) == 0):
                promise[place] = INFINITE
    for place in range(kept):
        shortlist[place, BOUND] = work[2, place]
        shortlist[place, GUESS] = work[3, place]
    _make_heap(shortlist, kept)
    return kept


@inline
def _beyond_bound(search: Search, node: Node, buckets: int) -> int:
    """Roughly what the buckets in `Scratch.labels` cost above their floors."""
    labels, sizes, weights = search.scratch.labels, search.scratch.sizes, search.scratch.weights
    extra = 0.0
    for place in range(len(node.words)):
        before = sizes[labels[place]]
        sizes[labels[place]] += 1
        if before > 1:
            extra += weights[place] * math.sqrt(before - 1)
    for label in range(buckets):
        sizes[label] = 0
    extra *= (1 + (search.rules.price if node.left == 3 else 0)) / 8
    return int(extra) if extra < INFINITE // 4 else INFINITE // 4
