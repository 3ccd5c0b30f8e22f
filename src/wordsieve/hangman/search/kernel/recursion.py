"""The recursion: the least cost of (candidates, lives), by branch and bound.

The cost is the weight of the games lost or, if the meters say so, the weighted sum of the misses.
"""

from wordsieve.hangman.search.kernel.splitting import (
    child_of,
    letter_of,
    misses_of,
    rank_letters,
    size_of,
    split,
)
from wordsieve.hangman.search.kernel.state import (
    BUDGET,
    COUNTS_MISSES,
    EFFORT,
    INFINITE,
    NARROWED,
    NO_LETTER,
    TABLE_SLOTS,
    WIDTH,
    Node,
    Workspace,
)
from wordsieve.kernels.calls import inline, kernel
from wordsieve.kernels.table import Entry, Key, expect, look_up, record


@kernel
def cost(search: Workspace, node: Node, limit: int) -> tuple[int, int]:
    """The node's cost and best letter if the cost is below `limit`; otherwise a lower bound.

    Of equally good letters, the likeliest is chosen. Where the width leaves letters out, a cost is
    still that of a real strategy, but a bound proves nothing. INFINITE means cut short.
    """
    known = _recall(search, node)
    if known.exact or known.cost >= limit:
        return known.cost, known.guess
    if search.stop[0] or (
        search.meters[WIDTH] > 1 and 0 < search.meters[BUDGET] < search.meters[EFFORT]
    ):
        return INFINITE, NO_LETTER
    buckets, ranked = search.buckets, search.ranked[node.depth]
    table, toll = search.table[: search.meters[TABLE_SLOTS]], 1 - search.meters[COUNTS_MISSES]
    count = rank_letters(search, node)
    # Step 1: a letter that is in every word costs nothing, so no other can be better.
    worth_trying = count if misses_of(ranked[0]) else 1
    floor, best, best_letter, least = known.cost, limit, NO_LETTER, INFINITE
    for rank in range(worth_trying):
        # Step 2: bound the letter without splitting. Later letters fare no better.
        bound = max(floor, _unavoidable(search, node, count, rank))
        if bound >= best:
            least = min(least, bound)
            break
        if rank == search.meters[WIDTH]:
            search.meters[NARROWED] = 1
            break
        # Step 3: add up what the table knows of its buckets.
        last = split(search, node, letter_of(ranked[rank]))
        total, hits = (1 - toll) * misses_of(ranked[rank]), 0
        for bucket in range(node.free_bucket, last):
            expect(table, key_of(search, child_of(search, node, bucket, last, toll)))
        for bucket in range(node.free_bucket, last):
            child = child_of(search, node, bucket, last, toll)
            buckets[bucket]["lower"], _, buckets[bucket]["exact"] = _recall(search, child)
            total += buckets[bucket]["lower"]
        # Step 4: search them, the miss first, each with the slack as its limit.
        for bucket in range(node.free_bucket, last):
            lower = buckets[bucket]["lower"]
            if total < best and not buckets[bucket]["exact"]:
                child = child_of(search, node, bucket, last, toll)
                found, _ = cost(search, child, best - total + lower)
                if found == INFINITE:
                    return INFINITE, NO_LETTER
                total += max(found, lower) - lower
                lower = max(found, lower)
            hits += lower * (bucket > node.free_bucket)
        least = min(least, total)
        if total < best:
            best, best_letter = total, letter_of(ranked[rank])
        # Step 5: the hits are disjoint parts with the same lives, so the whole costs no less.
        floor = max(floor, hits)
    exact = best_letter != NO_LETTER
    entry = Entry(best if exact else max(least, floor), best_letter, exact)
    record(table, key_of(search, node), min(size_of(search, node), 0xFFFF), entry)
    return entry.cost, entry.guess


@inline
def _unavoidable(search: Workspace, node: Node, count: int, rank: int) -> int:
    """The cost of the words that lack this letter, and the likeliest others that lives allow."""
    ranked, whole = search.ranked[node.depth], search.buckets[node.bucket]["weight"]
    left = misses_of(ranked[rank])
    if search.meters[COUNTS_MISSES]:
        return left
    for other in range(min(node.lives - 1, count - 1)):
        left -= whole - misses_of(ranked[other + (other >= rank)])
    return max(left, 0)


@inline
def _recall(search: Workspace, node: Node) -> Entry:
    size = size_of(search, node)
    if node.lives == 0:
        return Entry(search.buckets[node.bucket]["weight"], NO_LETTER, True)
    if size <= (1 if search.meters[COUNTS_MISSES] else node.lives):  # a miss rules out a word
        return Entry(0, NO_LETTER, True)
    search.meters[EFFORT] += 30
    return look_up(search.table[: search.meters[TABLE_SLOTS]], key_of(search, node))


@inline
def key_of(search: Workspace, node: Node) -> Key:
    bucket = search.buckets[node.bucket]
    return bucket["low"] + 2 * node.lives, bucket["high"]
