"""Lower bounds on the cost of a set and of a guess, and why they hold.

The *cost* of a strategy is the sum, over the candidates, of weight times guesses taken, plus the
weight of the lost ones times the price of a loss. A lost game is played on without a limit.
"""

from wordsieve.kernels.calls import inline, subroutine
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.state import (
    BOUND,
    CLOCK,
    COLUMN_OF,
    EFFORT,
    GUESS,
    UNLIMITED,
    Node,
    Rules,
    Search,
    View,
)
from wordsieve.wordle.search.kernel.views import column_start, focus


@subroutine
def floor(rules: Rules, words: Array, left: int) -> int:
    """Only one word can be guessed at once, at best the heaviest; the rest take two or more.

    For a set of one or two words this is the cost itself.
    """
    weights = rules.weights
    rest = 0
    for place in range(1, len(words)):
        rest += weights[words[place]]
    heaviest: int = weights[words[0]]
    return heaviest + rest * (2 + (rules.price if left == 1 else 0))


@inline
def bound_of(price: int, left: int, weight: int, own: int, colliding: int) -> int:
    """What a guess would cost if each of its buckets then cost no more than its floor.

    Of the set's `weight`, the guess's `own` takes one guess and the heaviest word of each other
    bucket takes two. The rest, which *collide* with a heavier word, take three.
    """
    lost = weight - own if left == 1 else colliding if left == 2 else 0
    return 2 * weight - own + colliding + price * lost


@inline
def allowance_of(price: int, left: int, weight: int, own: int, limit: int) -> int:
    """The least colliding weight that takes `bound_of` to `limit`."""
    slack = limit - bound_of(price, left, weight, own, 0)
    rate = 1 + (price if left == 2 else 0)
    return (slack + rate - 1) // rate if slack > 0 else 0


@subroutine
def colliding_weight(search: Search, view: View, size: int, guess: int, allowance: int) -> int:
    """The weight of the set in focus that collides under `guess`, counted up to `allowance`."""
    cells = view.cells[column_start(view, view.legend[COLUMN_OF, guess]) :]
    rows, weights, marks = search.scratch.rows, search.scratch.weights, search.scratch.marks
    search.meters[EFFORT] += 5 + 2 * size
    now = search.meters[CLOCK] = search.meters[CLOCK] + 1
    colliding = 0
    for place in range(size):
        label = cells[rows[place]]
        colliding += weights[place] * (marks[label] == now)
        marks[label] = now
        if colliding >= allowance:
            break
    return colliding


@subroutine
def own_weight(rules: Rules, words: Array, guess: int) -> int:
    """The weight of `guess` if it is one of `words`, or else 0."""
    low, count = 0, len(words) if guess < len(rules.weights) else 0
    while count > 1:  # a binary search
        low += count // 2 * (words[low + count // 2] <= guess)
        count -= count // 2
    return rules.weights[guess] if count and words[low] == guess else 0


@subroutine
def fill_bounds(search: Search, node: Node, view: View, size: int) -> None:
    """Work out the bound of each guess on the node's shortlist."""
    shortlist, rules = search.stacks.shortlist[node.depth], search.rules
    weight = focus(search, view, node.words)
    for place in range(size):
        guess = shortlist[place, GUESS]
        colliding = colliding_weight(search, view, len(node.words), guess, weight)
        own = own_weight(rules, node.words, guess)
        shortlist[place, BOUND] = bound_of(rules.price, node.left, weight, own, colliding)


@subroutine
def buckets_needed(weights: Array, size: int, allowance: int) -> int:
    """The fewest buckets under which less than `allowance` can collide: at best the lightest do."""
    buckets, colliding = size, 0
    while buckets > 1 and colliding + weights[buckets - 1] < allowance:
        buckets -= 1
        colliding += weights[buckets]
    return buckets if allowance else UNLIMITED


@inline
def beyond_capacity(size: int, buckets: int) -> int:
    """What a set of equal weights costs after its third guesses, if none makes more `buckets`.

    Two guesses then find that many words at most, and each further guess multiplies that.
    """
    extra, found = 0, buckets * buckets
    while 1 < found < size:
        extra, found = extra + size - found, found * buckets
    return extra
