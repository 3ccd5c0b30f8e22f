"""Families: words such as bills, fills and hills, which differ in one place only.

The bounds that count buckets are far too hopeful about them. On a family, a guess makes one large
bucket and buckets of one word, so a guess with k buckets peels off just k - 1 words.
"""

import numpy as np

from wordsieve.kernels.collisions import count_by_pairs
from wordsieve.kernels.compiler import Array, subroutine
from wordsieve.kernels.lanes import WIDTH
from wordsieve.wordle.exact.state import (
    EFFORT,
    Node,
    Search,
    View,
)
from wordsieve.wordle.exact.views import focus

_LARGEST = 255  # that count_by_pairs can take


def find_families(letters: Array) -> Array:
    """A number for each word, which it shares with the rest of its largest family."""
    count, length = letters.shape
    family, largest = np.zeros(count, np.int64), np.zeros(count, np.int64)
    for place in range(length):
        rest = np.delete(letters, place, axis=1).copy().view(f"V{letters.itemsize * (length - 1)}")
        _, group, sizes = np.unique(rest.ravel(), return_inverse=True, return_counts=True)
        larger = sizes[group] > largest
        family[larger], largest[larger] = place * count + group[larger], sizes[group][larger]
    return np.unique(family, return_inverse=True)[1].astype(np.uint32)


@subroutine
def largest_family(search: Search, node: Node) -> Node:
    """The node's words that make its largest family, in its row of the stacks."""
    family, sizes, words = search.rules.family, search.scratch.sizes, node.words
    largest = family[words[0]]
    for place in range(len(words)):
        sizes[family[words[place]]] += 1
        if sizes[family[words[place]]] > sizes[largest]:
            largest = family[words[place]]
    members, count = search.stacks.words[node.depth], 0
    for place in range(len(words)):
        sizes[family[words[place]]] = 0
        members[count] = words[place]
        count += family[words[place]] == largest and count < _LARGEST
    return Node(members[:count], node.facts, node.left, node.depth + 1)


@subroutine
def weight_lost(search: Search, view: View, family: Node) -> int:
    """A weight of `family` that no strategy can save.

    No guess peels more from a subset than from the whole. So all but the last guess save no more
    words than that many of the best guesses peel between them, and the last guess saves one.
    """
    size, left = len(family.words), family.left
    totals, peels = search.scratch.totals, search.scratch.labels
    if size <= left:
        return 0
    focus(search, view, family.words)
    for rank in range(left):
        peels[rank] = 1  # falling, as the best so far: a candidate always peels itself
    lost = size - left
    for first in range(0, view.columns, WIDTH):
        search.meters[EFFORT] += 10 + size * size // 3
        allowance = size - 1 - peels[left - 2]
        if count_by_pairs(
            view.cells, first * view.rows, search.scratch.rows[:size], allowance, totals
        ):
            for lane in range(WIDTH):
                peeled = size - 1 - totals[lane]
                for rank in range(left - 1 if first + lane < view.columns else 0):
                    if peeled > peels[rank]:
                        lost -= peeled - peels[rank]
                        peeled, peels[rank] = peels[rank] + 0, peeled
        if lost <= 0:
            return 0
    weight = 0
    for place in range(size - lost, size):
        weight += search.scratch.weights[place]
    return weight
