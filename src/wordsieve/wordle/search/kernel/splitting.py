"""Splitting a node by a guess, into the nodes that its buckets make."""

from wordsieve.kernels.calls import inline, subroutine
from wordsieve.wordle.search.kernel.legality import facts_after
from wordsieve.wordle.search.kernel.state import EFFORT, END, START, UNLIMITED, Node, Search, View
from wordsieve.wordle.search.kernel.views import focus, relabel


@subroutine
def split(search: Search, node: Node, view: View, column: int) -> int:
    """List the buckets of three or more words, largest first, and return their number.

    Smaller buckets cost exactly their floor, which the guess's bound has counted already.
    """
    words, labels, sizes = node.words, search.scratch.labels, search.scratch.sizes
    out, buckets = search.stacks.words[node.depth], search.stacks.buckets[node.depth]
    focus(search, view, words)
    label_count, _ = relabel(search, view, column, len(words))
    for place in range(len(words)):
        sizes[labels[place]] += 1
    count, start = 0, 0
    for label in range(label_count):
        size = sizes[label]
        sizes[label] = start  # from here on: where the bucket's next word goes
        if size > 2:
            rank = count
            while rank and buckets[rank - 1, END] - buckets[rank - 1, START] < size:
                buckets[rank, START], buckets[rank, END] = (
                    buckets[rank - 1, START],
                    buckets[rank - 1, END],
                )
                rank -= 1
            buckets[rank, START], buckets[rank, END] = start, start + size
            count += 1
        start += size
    for place in range(len(words)):
        out[sizes[labels[place]]] = words[place]
        sizes[labels[place]] += 1
    for label in range(label_count):
        sizes[label] = 0
    search.meters[EFFORT] += 100 + 6 * len(words)
    return count


@subroutine
def child_of(search: Search, node: Node, guess: int, bucket: int) -> Node:
    """The node that one of the listed buckets makes."""
    stacks, depth = search.stacks, node.depth
    words = stacks.words[depth][
        stacks.buckets[depth, bucket, START] : stacks.buckets[depth, bucket, END]
    ]
    facts = stacks.facts[depth]
    known = facts_after(search.rules, node.facts, guess, words[0], facts)
    return Node(words, facts[:known], binding_limit(node.left - 1, len(words)), depth + 1)


@inline
def binding_limit(left: int, size: int) -> int:
    """`left`, or UNLIMITED if it makes no difference, so that more nodes share a key.

    Every guess that is tried sheds a word, so `size` guesses are enough. With none left the game
    goes on without a limit, its loss already in the bound of the last guess.
    """
    return left if 0 < left < size else UNLIMITED
