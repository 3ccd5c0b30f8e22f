"""The recursion: the least cost of a node, by branch and bound."""

from typing import Any

import numpy as np

from wordsieve.kernels.compiler import inline, kernel, subroutine
from wordsieve.kernels.table import NO_GUESS, Entry
from wordsieve.wordle.search.kernel.bounds import fill_bounds, floor
from wordsieve.wordle.search.kernel.families import family_bound, largest_family
from wordsieve.wordle.search.kernel.memory import recall, remember
from wordsieve.wordle.search.kernel.ordering import is_beaten, mark_beaten, order, pop
from wordsieve.wordle.search.kernel.scan import scan
from wordsieve.wordle.search.kernel.splitting import binding_limit, child_of, split
from wordsieve.wordle.search.kernel.state import (
    BOUND,
    COLUMN_OF,
    DEEPEST,
    EFFORT,
    GUESS,
    INFINITE,
    LOWER,
    NODES,
    Node,
    Search,
    View,
)
from wordsieve.wordle.search.kernel.views import narrow

ANY_GUESS: Any = np.int64(0)  # not a literal, which Numba cannot pass in a recursive call


@kernel
def cost(search: Search, node: Node, view: View, limit: int, given: int) -> tuple[int, int]:
    """The node's cost and best guess if the cost is below `limit`; otherwise a lower bound.

    `given` is ANY_GUESS, or the number of guesses on the node's shortlist to choose from.
    A search that is cut short returns INFINITE, and has stored only what it finished.
    """
    if node.depth + 1 >= DEEPEST:
        search.meters[EFFORT] += search.budget
        return INFINITE, NO_GUESS
    shortlist, buckets = search.stacks.shortlist[node.depth], search.stacks.buckets[node.depth]
    known, size = Entry(0, NO_GUESS, False), given

    if given == ANY_GUESS:
        # Step 1: the table, or one scan, may settle it.
        known = _estimate(search, node, view, limit)
        if known.exact or known.cost >= limit:
            return known.cost, known.guess
        # Step 2: no set costs less than a part of it, and a family is the likeliest part to lose.
        if known.cost < search.rules.price // 2 < limit and len(node.words) > node.left:
            family = largest_family(search, node)
            if node.left < len(family.words) < len(node.words):
                part, _ = cost(search, family, view, limit, ANY_GUESS)
                if limit <= part < INFINITE:
                    remember(search, node, Entry(part, known.guess, False))
                    return part, NO_GUESS
        # Step 3: the guess with the lowest bound goes first, so that the full scan finds few.
        shortlist[0, GUESS], size = known.guess, 1

    fill_bounds(search, node, view, size)
    size, scanned = order(search, node, view, size), given != ANY_GUESS
    best, best_guess, start = limit, NO_GUESS, search.meters[EFFORT]
    search.meters[NODES] += 1
    while best > known.cost:
        if given == ANY_GUESS and size > 8 and _deserves_view(search, node, view, start):
            view, size, scanned, start = narrow(search, node, view), 0, False, INFINITE
        if size == 0 or shortlist[0, BOUND] >= best:
            if scanned:
                break
            size, scanned = order(search, node, view, scan(search, node, view, best, False)), True
            continue
        total, guess = pop(shortlist, size)
        size -= 1
        column, before = view.legend[COLUMN_OF, guess], search.meters[EFFORT]
        if is_beaten(search, node, column, guess):
            continue
        # Step 4: estimate the buckets, largest first. That refutes most guesses.
        count = split(search, node, view, column)
        total = _tighten(search, node, view, guess, count, total, best)
        # Step 5: solve them, smallest first, each within the slack that the others leave.
        while count and total < best:
            count -= 1
            total -= buckets[count, LOWER]
            child = child_of(search, node, guess, count)
            total += cost(search, child, view, best - total, ANY_GUESS)[0]
        if search.meters[EFFORT] > search.budget or search.stop[0]:
            return INFINITE, NO_GUESS
        if total < best:
            best, best_guess = total, guess
        # Step 6: strike off the guesses that this one makes pointless, if that is cheap.
        costly = search.meters[EFFORT] - before > 2 * view.columns and size * 32 > view.columns
        if costly and len(search.rules.facts) == 0:
            mark_beaten(search, node, view, column)

    if given == ANY_GUESS:
        exact = best < limit
        remember(search, node, Entry(best, best_guess if exact else known.guess, exact))
    return best, best_guess


@subroutine
def _estimate(search: Search, node: Node, view: View, limit: int) -> Entry:
    """What the table knows of a node; failing that, the lowest bound that any guess has."""
    known = recall(search, node)
    if known.guess != NO_GUESS or known.cost >= limit:
        return known
    # With a guess fewer a set costs no less, so what is known of it with one more can spare a scan.
    left = binding_limit(node.left + 1, len(node.words))
    roomier = recall(search, Node(node.words, node.facts, left, node.depth))
    if roomier.cost >= limit:
        return Entry(roomier.cost, NO_GUESS, False)
    bound, guess = floor(search.rules, node.words, node.left), roomier.guess
    if guess == NO_GUESS or node.left <= 2:
        count = scan(search, node, view, limit, True)
        found = search.stacks.shortlist[node.depth]
        bound = found[count - 1, BOUND] if count else limit
        guess = found[count - 1, GUESS] if count else NO_GUESS
    if guess != NO_GUESS and node.left > 2 and len(node.words) > 4:
        bound = family_bound(search, node, view, bound)
    entry = Entry(bound if bound > roomier.cost else roomier.cost, guess, False)
    remember(search, node, entry)
    return entry


@subroutine
def _tighten(
    search: Search, node: Node, view: View, guess: int, count: int, total: int, limit: int
) -> int:
    """Raise a guess's bound from its buckets' floors to their estimates, until it meets `limit`."""
    for bucket in range(count):
        child = child_of(search, node, guess, bucket)
        total -= floor(search.rules, child.words, child.left)
        lower = _estimate(search, child, view, limit - total).cost
        search.stacks.buckets[node.depth, bucket, LOWER] = lower
        total += lower
        if total >= limit:
            break
    return total


@inline
def _deserves_view(search: Search, node: Node, view: View, start: int) -> bool:
    """Whether the work on a node has passed the cost of making it a view of its own."""
    size = len(node.words)
    return size < view.rows and search.meters[EFFORT] - start > view.columns * (40 + 6 * size)
