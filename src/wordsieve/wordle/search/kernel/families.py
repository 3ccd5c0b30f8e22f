"""Families: words such as bills, fills and hills, which differ in one place only.

The bounds that count buckets are far too hopeful about them. On a family, a guess makes one large
bucket and buckets of one word, so a guess with k buckets peels off just k - 1 words.
"""

import numpy as np

from wordsieve.kernels.calls import subroutine
from wordsieve.kernels.collisions import count_by_pairs
from wordsieve.kernels.lanes import WIDTH
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.state import EFFORT, Node, Search, View
from wordsieve.wordle.search.kernel.views import focus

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
def family_bound(search: Search, node: Node, view: View, bound: int) -> int:
    """Raise a bound on a node's guesses alone, with no loss priced in, by its largest family.

    No guess peels more from a subset than from the whole family. So t guesses win no more words
    than the best t - 1 peel between them, plus one; at best, those are the heaviest.
    """
    family = largest_family(search, node)
    size = len(family.words)
    is_whole = size == len(node.words)
    if size <= node.left and not (is_whole and size > 4):
        return bound
    unwon = focus(search, view, family.words)
    _find_peels(search, view, size, size if is_whole else node.left)
    guesses = lost = won = turn = 0
    while won < size:
        guesses += unwon
        lost += unwon * (turn == node.left)
        for _ in range(search.scratch.labels[turn - 1] if turn else 1):
            unwon -= search.scratch.weights[won] if won < size else 0
            won += 1
        turn += 1
    return (guesses if guesses > bound else bound) + search.rules.price * lost


@subroutine
def family_loses(search: Search, family: Node, view: View) -> bool:
    """Whether even the best peels leave words when the guesses run out."""
    size = len(family.words)
    focus(search, view, family.words)
    _find_peels(search, view, size, family.left)
    return bool(1 + search.scratch.labels[: family.left - 1].sum() < size)


@subroutine
def _find_peels(search: Search, view: View, size: int, turns: int) -> None:
    """Put the most that guesses peel from the family in focus in `Scratch.labels`, falling.

    Only the first `turns` - 1 are sought; the rest are overstated, which is safe.
    """
    rows, totals, peels = search.scratch.rows[:size], search.scratch.totals, search.scratch.labels
    for rank in range(size):
        peels[rank] = 1 if rank < turns - 1 else size  # a member always peels itself
    reach = turns  # how many words that many turns win
    for first in range(0, view.columns, WIDTH):
        search.meters[EFFORT] += 10 + size * size // 3
        allowance = size - 1 - peels[turns - 2]
        if count_by_pairs(view.cells, first * view.rows, rows, allowance, totals):
            for lane in range(WIDTH):
                peeled = size - 1 - totals[lane]
                for rank in range(turns - 1 if first + lane < view.columns else 0):
                    if peeled > peels[rank]:
                        reach += peeled - peels[rank]
                        peeled, peels[rank] = peels[rank] + 0, peeled
        if turns < size <= reach:
            peels[0] = size  # no loss can be shown, so stop looking
            return
