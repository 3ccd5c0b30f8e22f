"""Views: the matrix of labels cut down to one set, for quick scans of that set and its subsets.

A view drops illegal guesses and sorts the rest by their number of buckets, most first. A guess has
no more buckets on a subset, so a scan can stop at the first column that has too few.

In normal mode, guesses that split the set alike split every subset alike, and share one column.
That is not so in hard modes, where they leave different guesses legal.
"""

import numpy as np

from wordsieve.kernels.calls import inline, kernel, subroutine
from wordsieve.kernels.lanes import WIDTH, prefetch
from wordsieve.kernels.table import scramble
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.legality import is_legal
from wordsieve.wordle.search.kernel.state import (
    BUCKETS_IN,
    CLOCK,
    COLUMN_OF,
    EFFORT,
    GUESS_IN,
    ROW_OF,
    Node,
    Search,
    View,
)

_MANY = 100  # words
_GUESS, _BUCKETS, _DRAFT_OF, _PLACE, _SLOTS = range(5)  # the rows of `Scratch.columns`


@inline
def column_start(view: View, column: int) -> int:
    """Where a column's labels start. `focus` gives each word's offset from there."""
    return (column & -WIDTH) * view.rows + (column & (WIDTH - 1))


@subroutine
def focus(search: Search, view: View, words: Array) -> int:
    """Make `words` the set *in focus*, which the functions called next work on.

    That is, note each word's row and weight in the scratch space. Returns their total weight.
    """
    rows, weights, weight_of = search.scratch.rows, search.scratch.weights, search.rules.weights
    total = 0
    for place in range(len(words)):
        rows[place] = view.legend[ROW_OF, words[place]] * WIDTH
        weights[place] = weight_of[words[place]]
        total += weight_of[words[place]]
    return total


@inline
def fetch_next_block(search: Search, view: View, first: int, size: int) -> None:
    """The rows in focus are scattered, so the processor would not see the next ones coming."""
    rows = search.scratch.rows
    for place in range(size):
        prefetch(view.cells, (first + WIDTH) * view.rows + rows[place])


@subroutine
def relabel(search: Search, view: View, column: int, size: int) -> tuple[int, int]:
    """Number a column's buckets 0, 1, 2... as the set in focus meets them, in `Scratch.labels`.

    Returns the number of buckets, and a hash that columns share if they split the set alike.
    """
    cells = view.cells[column_start(view, column) :]
    rows, marks, labels = search.scratch.rows, search.scratch.marks, search.scratch.labels
    first = unused = search.meters[CLOCK] + 1  # each new bucket takes one tick
    search.meters[CLOCK] += size
    search.meters[EFFORT] += 10 + 3 * size
    digest = np.uint64(0)
    for place in range(size):
        label = cells[rows[place]]
        mark, is_new = marks[label], marks[label] < first
        if place < _MANY:  # new buckets are still common, so a branch would often be mispredicted
            mark = marks[label] = mark + ((unused - mark) & (0 - is_new))
            unused += is_new
        elif is_new:
            mark = marks[label] = unused
            unused += 1
        labels[place] = mark - first
        digest = np.uint64(33) * digest + np.uint64(mark - first)
    return unused - first, np.int64(digest) & (1 << 56) - 1  # type: ignore[return-value]


@kernel
def make_view(search: Search, node: Node, view: View) -> tuple[int, int]:
    """`narrow` for Python, which can be handed no arrays. Gives the view's `columns` and `free`."""
    new = narrow(search, node, view)
    return new.columns, new.free


@subroutine
def narrow(search: Search, node: Node, view: View) -> View:
    """A view of just this node, or `view` itself if there is no room for one."""
    size = len(node.words)
    room = size * (view.columns + WIDTH)
    cells = search.stacks.cells[view.free :]
    if len(cells) < 2 * room:
        return view
    drafts = cells[room:]
    focus(search, view, node.words)
    kept = _draft_columns(search, node, view, drafts)
    work = search.scratch.columns
    _sort_by_buckets(work, kept, size)
    legend = search.stacks.legend[node.depth]
    new = View(cells, legend, size, kept, view.free + size * ((kept + WIDTH) & -WIDTH))
    for draft in range(kept):
        work[_SLOTS, work[_PLACE, draft]] = draft
    for column in range(kept):  # in this order, a block stays in the cache until it is full
        draft = work[_SLOTS, column]
        legend[GUESS_IN, column] = work[_GUESS, draft]
        legend[BUCKETS_IN, column] = work[_BUCKETS, draft]
        source, target = drafts[draft * size :], cells[column_start(new, column) :]
        for row in range(size):
            target[row * WIDTH] = source[row]
    # Every guess gets a column, even one merged long ago: the table may name it from another view.
    for guess in range(legend.shape[1]):
        legend[COLUMN_OF, guess] = work[_PLACE, work[_DRAFT_OF, view.legend[COLUMN_OF, guess]]]
    for row in range(size):
        legend[ROW_OF, node.words[row]] = row
    return new


@inline
def _draft_columns(search: Search, node: Node, view: View, drafts: Array) -> int:
    """Copy the columns worth keeping to `drafts`, end to end. Returns their number."""
    size, labels, work = len(node.words), search.scratch.labels, search.scratch.columns
    slots = 3 * view.columns  # a hash table of the drafts so far, each plus 1
    for slot in range(slots):
        work[_SLOTS, slot] = 0
    kept = 0
    for column in range(view.columns):
        guess = view.legend[GUESS_IN, column]
        work[_DRAFT_OF, column] = 0
        if column % WIDTH == 0:
            fetch_next_block(search, view, column, size)
        if not is_legal(search.rules.holders, node.facts, guess):
            continue
        buckets, digest = relabel(search, view, column, size)
        slot = (scramble(digest) & 0xFFFFFFFF) * slots >> 32
        while work[_SLOTS, slot] and not _same(
            labels, drafts[(work[_SLOTS, slot] - 1) * size :], size
        ):
            slot = slot + 1 if slot + 1 < slots else 0
        if work[_SLOTS, slot]:
            work[_DRAFT_OF, column] = work[_SLOTS, slot] - 1
            continue
        if len(search.rules.facts) == 0:
            work[_SLOTS, slot] = kept + 1
        draft = drafts[kept * size :]
        for row in range(size):
            draft[row] = labels[row]
        work[_GUESS, kept], work[_BUCKETS, kept], work[_DRAFT_OF, column] = guess, buckets, kept
        kept += 1
    return kept


@inline
def _sort_by_buckets(work: Array, count: int, most: int) -> None:
    """A counting sort, which gives each draft its place."""
    for buckets in range(most + 2):
        work[_SLOTS, buckets] = 0
    for draft in range(count):
        work[_SLOTS, work[_BUCKETS, draft] - 1] += 1
    for buckets in range(most, -1, -1):
        work[_SLOTS, buckets] += work[_SLOTS, buckets + 1]  # how many have more than `buckets`
    for draft in range(count):
        work[_PLACE, draft] = work[_SLOTS, work[_BUCKETS, draft]]
        work[_SLOTS, work[_BUCKETS, draft]] += 1


@inline
def _same(first: Array, second: Array, size: int) -> bool:
    different = False
    for row in range(size):
        different |= first[row] != second[row]
    return not different


@inline
def deserves_view(search: Search, node: Node, view: View, start: int) -> bool:
    """Whether the work on a node since `start` has passed the cost of making it a view.

    Under the facts of a hard mode, few columns are legal and have to be copied.
    """
    size = len(node.words)
    return size < view.rows and search.meters[EFFORT] - start > view.columns * (
        40 if len(node.facts) > 1 else 40 + 6 * size
    )
