"""The recursion: the least cost of a node, by branch and bound."""

from wordsieve.kernels.calls import inline, kernel, subroutine
from wordsieve.kernels.table import NO_GUESS, Entry
from wordsieve.wordle.search.kernel.bounds import floor
from wordsieve.wordle.search.kernel.cores import strike_by_core, strike_by_known_cores
from wordsieve.wordle.search.kernel.estimates import estimate, remember
from wordsieve.wordle.search.kernel.families import largest_family
from wordsieve.wordle.search.kernel.legality import drop_twins
from wordsieve.wordle.search.kernel.ordering import is_beaten, list_bounds, mark_beaten, order, pop
from wordsieve.wordle.search.kernel.scan import scan
from wordsieve.wordle.search.kernel.screen import deserves_screen, screen
from wordsieve.wordle.search.kernel.splitting import child_of, split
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

ANY_GUESS = 0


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
    price, is_hard = search.rules.price, len(search.rules.facts) > 0

    if given == ANY_GUESS:
        # Step 1: the table, or one scan, may settle it.
        known = estimate(search, node, view, limit, False)
        if known.exact or known.cost >= limit:
            return known.cost, known.guess
        # Step 2: no set costs less than a part of it, and a family is the likeliest part to lose.
        if (
            known.cost < price // 2
            and len(node.words) > node.left
            and (is_hard or price // 2 < limit)
        ):
            family = largest_family(search, node)
            if node.left < len(family.words) < len(node.words):
                part, _ = cost(search, family, view, limit if limit > price else price, ANY_GUESS)
                if limit <= part < INFINITE:
                    remember(search, node, Entry(part, known.guess, False))
                    return part, NO_GUESS
        # Step 3: the guess with the lowest bound goes first, so that the full scan finds few.
        shortlist[0, GUESS], size = known.guess, 1

    size, scanned = list_bounds(search, node, view, size), given != ANY_GUESS
    best, best_guess, start = limit, NO_GUESS, search.meters[EFFORT]
    on_estimates = for_cores = 0  # effort: what was spent, and what may be
    search.meters[NODES] += 1
    while best > known.cost:
        if given == ANY_GUESS and size > 8 and _deserves_view(search, node, view, start):
            view, size, scanned, start = narrow(search, node, view), 0, False, INFINITE
        if size == 0 or shortlist[0, BOUND] >= best:
            if scanned:
                break
            size = drop_twins(search, node, scan(search, node, view, best, False))
            size, scanned = order(search, node, view, size), True
            strike_by_known_cores(search, node, view, size if best <= price else 0)
            continue
        if deserves_screen(search, node, view, size, on_estimates):
            screen(search, node, view, size, best)
        total, guess = pop(shortlist, size)
        size -= 1
        column, before = view.legend[COLUMN_OF, guess], search.meters[EFFORT]
        if is_beaten(search, node, column, guess):
            continue
        # Step 4: estimate the buckets, largest first. That refutes most guesses.
        count = split(search, node, view, column)
        total, last = _tighten(search, node, view, guess, count, total, best)
        on_estimates += search.meters[EFFORT] - before
        # Step 5: solve them, smallest first, each within the slack that the others leave.
        while count and total < best:
            last = count = count - 1
            total -= buckets[last, LOWER]
            child = child_of(search, node, guess, last)
            total += cost(search, child, view, best - total, ANY_GUESS)[0]
        if search.meters[EFFORT] > search.budget or search.stop[0]:
            return INFINITE, NO_GUESS
        spent = search.meters[EFFORT] - before
        if total < best:
            best, best_guess = total, guess
        # Step 6: if the last bucket loses a game, so do the guesses that keep its core whole.
        elif last >= 0 and size > 40 and best <= price and node.depth + 2 < DEEPEST:
            for_cores += spent // 2
            if for_cores > 0:
                struck = strike_by_core(search, node, view, child_of(search, node, guess, last))
                saved = struck * size // view.columns * (300 + 6 * len(node.words))
                for_cores += saved - (search.meters[EFFORT] - before - spent)
        # Step 7: strike off the guesses that this one makes pointless, if that is cheap.
        if spent > 2 * view.columns and size * 32 > view.columns and not is_hard:
            mark_beaten(search, node, view, column)

    if given == ANY_GUESS:
        exact = best < limit
        remember(search, node, Entry(best, best_guess if exact else known.guess, exact))
    return best, best_guess


@subroutine
def _tighten(
    search: Search, node: Node, view: View, guess: int, count: int, total: int, limit: int
) -> tuple[int, int]:
    """Raise a guess's bound from its buckets' floors to their estimates, until it meets `limit`.

    Returns the bound, and the bucket that took it to the limit or -1.
    """
    for bucket in range(count):
        child = child_of(search, node, guess, bucket)
        total -= floor(search.rules, child.words, child.left)
        lower = estimate(search, child, view, limit - total, True).cost
        search.stacks.buckets[node.depth, bucket, LOWER] = lower
        total += lower
        if total >= limit:
            return total, bucket
    return total, -1


@inline
def _deserves_view(search: Search, node: Node, view: View, start: int) -> bool:
    """Whether the work on a node has passed the cost of making it a view of its own."""
    size = len(node.words)
    return size < view.rows and search.meters[EFFORT] - start > view.columns * (40 + 6 * size)
