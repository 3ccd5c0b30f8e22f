"""Scanning all the guesses, 64 at a time, for those whose lower bound is below a limit."""

from wordsieve.kernels.calls import inline, subroutine
from wordsieve.kernels.collisions import (
    LABELS_PER_PASS,
    count_by_labels,
    count_by_pairs,
    weigh_by_labels,
    weigh_by_pairs,
)
from wordsieve.kernels.lanes import WIDTH, lowest_bit
from wordsieve.wordle.search.kernel.bounds import (
    allowance_of,
    bound_of,
    buckets_needed,
    colliding_weight,
    own_weight,
)
from wordsieve.wordle.search.kernel.legality import is_legal, mark_legal
from wordsieve.wordle.search.kernel.state import (
    BOUND,
    BUCKETS_IN,
    COLUMN_OF,
    EFFORT,
    GUESS,
    GUESS_IN,
    Node,
    Search,
    View,
)
from wordsieve.wordle.search.kernel.views import fetch_next_block, focus


@subroutine
def scan(search: Search, node: Node, view: View, limit: int, best_only: bool) -> int:
    """Put those guesses on the node's shortlist, and return their number.

    With `best_only` each one found lowers the limit, so that the last is the best.
    """
    rules, words, left, price = search.rules, node.words, node.left, search.rules.price
    found, weights, size = (
        search.stacks.shortlist[node.depth],
        search.scratch.weights,
        len(node.words),
    )
    weight = focus(search, view, words)
    count = 0
    search.meters[EFFORT] += 4 * size

    # Candidates first: a good one often leaves the other guesses nothing to beat.
    needed = buckets_needed(weights, size, allowance_of(price, left, weight, weights[0], limit))
    for place in range(size):
        if view.legend[BUCKETS_IN, view.legend[COLUMN_OF, words[place]]] < needed:
            continue
        allowance = allowance_of(price, left, weight, weights[place], limit)
        colliding = colliding_weight(search, view, size, words[place], allowance)
        if colliding < allowance:
            bound = bound_of(price, left, weight, weights[place], colliding)
            found[count, BOUND], found[count, GUESS] = bound, words[place]
            count += 1
            if best_only:
                limit = bound
                needed = buckets_needed(weights, size, colliding)

    allowance = allowance_of(price, left, weight, 0, limit)
    if allowance > weight - weights[0]:
        allowance = weight - weights[0]  # a guess under which all that collides tells nothing
    needed = buckets_needed(weights, size, allowance)
    if _few_are_legal(search, node, view):
        return _scan_legal(search, node, view, weight, allowance, count, best_only)
    for first in range(0, view.columns, WIDTH):
        if view.legend[BUCKETS_IN, first] < needed:
            break
        fetch_next_block(search, view, first, size)
        lanes = _lanes_within(search, view, first, size, allowance)
        while lanes:
            lane = lowest_bit(lanes)
            lanes ^= 1 << lane
            colliding = search.scratch.totals[lane]
            if colliding >= allowance or first + lane >= view.columns:
                continue
            guess = view.legend[GUESS_IN, first + lane]
            if is_legal(rules.holders, node.facts, guess) and not own_weight(rules, words, guess):
                found[count, BOUND] = bound_of(price, left, weight, 0, colliding)
                found[count, GUESS] = guess
                count += 1
                if best_only:
                    allowance = colliding
                    needed = buckets_needed(weights, size, allowance)
    return count


@inline
def _few_are_legal(search: Search, node: Node, view: View) -> bool:
    """Whether it is quicker to take the legal guesses one by one. They are then marked."""
    if len(node.facts) == 0 or view.columns < 4 * WIDTH:
        return False
    return 16 * mark_legal(search, node.facts, view.legend.shape[1]) < view.columns


@inline
def _scan_legal(
    search: Search, node: Node, view: View, weight: int, allowance: int, count: int, best_only: bool
) -> int:
    """The rest of a scan, over the guesses that are marked legal."""
    found, rules, size = search.stacks.shortlist[node.depth], search.rules, len(node.words)
    needed = buckets_needed(search.scratch.weights, size, allowance)
    for part, bits in enumerate(search.scratch.legal):
        while bits:
            guess = part * WIDTH + lowest_bit(bits)
            bits &= bits - 1
            if view.legend[BUCKETS_IN, view.legend[COLUMN_OF, guess]] < needed:
                continue
            colliding = colliding_weight(search, view, size, guess, allowance)
            if colliding < allowance and not own_weight(rules, node.words, guess):
                found[count, BOUND] = bound_of(rules.price, node.left, weight, 0, colliding)
                found[count, GUESS] = guess
                count += 1
                if best_only:
                    allowance = colliding
                    needed = buckets_needed(search.scratch.weights, size, allowance)
    return count


@inline
def _lanes_within(search: Search, view: View, first: int, size: int, allowance: int) -> int:
    """Which of 64 columns keep collisions under `allowance`, by the quicker way of counting."""
    scratch, block, labels = search.scratch, first * view.rows, view.legend[BUCKETS_IN, first]
    cells, rows, weights, totals = view.cells, scratch.rows[:size], scratch.weights, scratch.totals
    passes = (labels + LABELS_PER_PASS - 1) // LABELS_PER_PASS
    if size < (32 * passes if search.rules.weighted else 24 if passes > 1 else 16) and size < 256:
        search.meters[EFFORT] += 10 + size * size // 3
        if search.rules.weighted:
            search.meters[EFFORT] += 6 * size
            return weigh_by_pairs(cells, block, rows, weights, allowance, totals)
        return count_by_pairs(cells, block, rows, allowance, totals)
    if search.rules.weighted:
        search.meters[EFFORT] += 20 * size * passes
        return weigh_by_labels(cells, block, rows, weights, labels, allowance, totals)
    search.meters[EFFORT] += 20 + 2 * size * (passes + 1)
    return count_by_labels(cells, block, rows, labels, allowance, totals)
