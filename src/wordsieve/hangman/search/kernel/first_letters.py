"""The first guess of a proof, one letter at a time, so that threads can share the letters."""

from wordsieve.hangman.search.kernel.recursion import cost, key_of
from wordsieve.hangman.search.kernel.splitting import (
    child_of,
    letter_of,
    misses_of,
    rank_letters,
    split,
)
from wordsieve.hangman.search.kernel.state import (
    COUNTS_MISSES,
    INFINITE,
    MISSES,
    TABLE_SLOTS,
    UNLIMITED,
    WIDTH,
    Node,
    Workspace,
)
from wordsieve.kernels.calls import kernel
from wordsieve.kernels.table import Entry, record


@kernel
def cost_of_letter(search: Workspace, node: Node, rank: int, limit: int) -> tuple[int, int, int]:
    """The cost of the letter of this rank if that is below `limit`; the letter; and what its hits
    were found to cost, which no letter can undercut."""
    meters, toll = search.meters, int(search.aim != MISSES)
    meters[TABLE_SLOTS], meters[WIDTH], meters[COUNTS_MISSES] = (
        len(search.table),
        UNLIMITED,
        1 - toll,
    )
    count, ranked = rank_letters(search, node), search.ranked[node.depth]
    if rank >= (count if misses_of(ranked[0]) else 1):  # nothing beats a letter that cannot miss
        return INFINITE, 0, 0
    last, total = split(search, node, letter_of(ranked[rank])), (1 - toll) * misses_of(ranked[rank])
    hits = 0
    for bucket in range(node.free_bucket, last):
        if total < limit:
            found, _ = cost(search, child_of(search, node, bucket, last, toll), limit - total)
            total, hits = total + found, hits + found * (bucket > node.free_bucket)
    return total, letter_of(ranked[rank]), hits


@kernel
def settle(search: Workspace, node: Node, least: int, letter: int) -> None:
    """Put what has been proved of the node in the table, where the search will find it."""
    record(search.table, key_of(search, node), 0xFFFF, Entry(least, letter, True))
