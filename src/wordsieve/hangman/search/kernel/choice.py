"""Choosing a letter by ever wider searches, and playing out all the games on a set of words.

Each choice starts with an empty table and counts its own effort, so it is the same whatever ran
before it. Only proofs share a table: what is exact does not depend on the past.
"""

import math
from typing import NamedTuple

from wordsieve.hangman.search.kernel.recursion import cost, key_of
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
    ENTROPY,
    INFINITE,
    LIKELIEST,
    MISSES,
    NARROWED,
    TABLE_SLOTS,
    UNLIMITED,
    WIDTH,
    WINS,
    WORST_CASE,
    Node,
    Workspace,
)
from wordsieve.kernels.calls import inline, kernel, subroutine
from wordsieve.kernels.table import Entry, record
from wordsieve.support.arrays import Array

_WIDTHS = (1, 2, 3, 4, 5, 6, 8, 12, UNLIMITED)
_GROWTH = 2  # a wider search takes at least this many times the effort so far
_SLOTS_PER_WORD = 256
_WORDS_PER_BUDGET, _MOST_BUDGETS = 150, 16
_HUGE, _BUDGETS_IF_HUGE = 4000, 4  # words, on which no affordable search gets wide


class Choice(NamedTuple):
    letter: int
    cost: int  # by the aim: weight lost, weighted misses or most misses; 0 if nothing was searched
    proven: bool


@kernel
def choose(search: Workspace, node: Node) -> Choice:
    """The letter to play on two words or more."""
    count = rank_letters(search, node)
    likeliest = letter_of(search.ranked[node.depth, 0])
    if search.aim == ENTROPY:
        return Choice(_most_telling(search, node, count), 0, False)
    if search.aim == LIKELIEST or (search.aim == WINS and node.lives <= 0):
        return Choice(likeliest, 0, search.aim == WINS)
    search.meters[EFFORT], search.meters[COUNTS_MISSES] = 0, search.aim == MISSES
    search.meters[BUDGET] = search.budget * _stakes(search, node)
    best = Choice(likeliest, INFINITE - 1, False)
    for width in _WIDTHS:
        if width < UNLIMITED and not search.budget:
            continue
        _prepare(search, node, width)
        best, finished = _improve(search, node, best)
        if finished and (best.cost == 0 or not search.meters[NARROWED]):
            return Choice(best.letter, best.cost, True)
        if not finished or search.meters[EFFORT] * (1 + _GROWTH) > search.meters[BUDGET]:
            break
    return best


@inline
def _stakes(search: Workspace, node: Node) -> int:
    """A guess that decides more games gets more budgets."""
    size = size_of(search, node)
    stakes = min(size // _WORDS_PER_BUDGET, _MOST_BUDGETS if size < _HUGE else _BUDGETS_IF_HUGE)
    return 1 if search.aim == WORST_CASE else max(stakes, 1)


@subroutine
def _improve(search: Workspace, node: Node, best: Choice) -> tuple[Choice, bool]:
    """The best choice now, and whether the search finished."""
    while True:
        lives, limit = node.lives if search.aim == WINS else UNLIMITED, best.cost
        if search.aim == WORST_CASE:  # fewer than n misses is the same as no loss with n lives
            lives, limit = min(best.cost, search.letters), 1
        asked = Node(node.bucket, lives, node.depth, node.free_word, node.free_bucket)
        found, letter = cost(search, asked, limit)
        if found >= limit:
            return best, found < INFINITE
        letter = letter if letter >= 0 else best.letter  # with lives to spare, any letter will do
        if search.aim != WORST_CASE:
            return Choice(letter, found, False), True
        best = Choice(letter, min(lives, size_of(search, node)) - 1, False)


@inline
def _prepare(search: Workspace, node: Node, width: int) -> None:
    slots = len(search.table)
    while search.budget and slots > 2 * _SLOTS_PER_WORD * size_of(search, node):
        slots //= 2
    if width == 1:
        slots //= 16
    for slot in search.table[: slots if search.budget else 0]:
        slot["low"] = slot["size"] = 0
    search.meters[TABLE_SLOTS], search.meters[WIDTH], search.meters[NARROWED] = slots, width, 0


@inline
def _most_telling(search: Workspace, node: Node, count: int) -> int:
    best, least = 0, math.inf
    for ranked in search.ranked[node.depth, :count]:
        left = 0.0  # the entropy after the letter, but for constants
        for bucket in search.buckets[node.free_bucket : split(search, node, letter_of(ranked))]:
            left += bucket["weight"] * math.log2(max(bucket["weight"], 1))
        if left < least - 1e-6:
            best, least = letter_of(ranked), left
    return best


@kernel
def play_out(search: Workspace, node: Node, wanted: Array, misses: Array) -> bool:
    """Add the misses of each wanted word from here on. Returns whether every choice was proven."""
    if size_of(search, node) < 2 or search.stop[0] or not _holds_any(search, node, wanted):
        return True
    choice = choose(search, node)
    proven, last = choice.proven, split(search, node, choice.letter)
    missed = search.buckets[node.free_bucket]
    for word in search.stack[missed["start"] : missed["end"]]:
        misses[word] += 1
    for bucket in range(node.free_bucket, last):
        proven &= play_out(search, child_of(search, node, bucket, last, 1), wanted, misses)
    return proven


@inline
def _holds_any(search: Workspace, node: Node, wanted: Array) -> bool:
    bucket = search.buckets[node.bucket]
    for word in search.stack[bucket["start"] : bucket["end"]]:
        if wanted[word]:
            return True
    return False


@kernel
def cost_of_letter(search: Workspace, node: Node, rank: int, limit: int) -> tuple[int, int, int]:
    """The cost of the letter of this rank if that is below `limit`; the letter; and what its hits
    were found to cost, which no letter can undercut.

    It lets threads share a proof's first guess.
    """
    meters, toll = search.meters, int(search.aim != MISSES)
    meters[TABLE_SLOTS], meters[WIDTH] = len(search.table), UNLIMITED
    meters[COUNTS_MISSES] = 1 - toll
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
