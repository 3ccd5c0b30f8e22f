"""Hard modes, in which the legal guesses are part of the position.

A guess settles two *facts* for each of its letters: "the answer has this letter here", and "it has
at least as many of this letter as the guess has used so far". Hard mode allows the words of which
every fact found true is true. Ultra hard also wants every fact found false to be false.
Facts have even numbers, and the next odd number is the opposite fact.
"""

import numpy as np

from wordsieve.kernels.calls import inline, subroutine
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.state import BOUND, EFFORT, GUESS, Node, Rules, Search


def index_facts(letters: Array) -> tuple[Array, Array]:
    """The facts that each word settles, and for each fact the words it is true of, as bits."""
    count, length = letters.shape
    copy_number = np.tril(letters[:, :, None] == letters[:, None, :]).sum(axis=2) - 1
    base = letters.astype(np.int64) * 2 * length
    names = np.hstack([base + np.arange(length), base + length + copy_number])
    facts = 2 * (np.cumsum(np.bincount(names.ravel()) > 0) - 1)[names]
    # The facts that a word settles as a guess are just those that are true of it as an answer.
    holders = np.zeros((facts.max() + 2, -(-count // 64)), np.int64)
    words = np.arange(count)[:, None]
    np.bitwise_or.at(holders, (facts, words >> 6), np.int64(1) << (words & 63))
    holders[1::2] = ~holders[::2]
    return facts.astype(np.uint32), holders


@inline
def is_legal(holders: Array, facts: Array, word: int) -> bool:
    for index in range(len(facts)):
        if not holders[facts[index], word >> 6] >> (word & 63) & 1:
            return False
    return True


@subroutine
def mark_legal(search: Search, facts: Array, guesses: int) -> int:
    """Set the bits of the legal guesses in `Scratch.legal`, and return their number."""
    legal, count = search.scratch.legal, 0
    for part in range(len(legal)):
        legal[part] = -1
    legal[-1] = (1 << guesses % 64) - 1 if guesses % 64 else -1
    for fact in facts:
        holders = search.rules.holders[fact]
        for part in range(len(legal)):
            legal[part] &= holders[part]
    for bits in legal:
        count += bits_set(bits)
    search.meters[EFFORT] += len(legal) * (2 + len(facts)) // 3
    return count


@inline
def bits_set(bits: int) -> int:
    bits -= bits >> 1 & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56


@inline
def settles(holders: Array, facts: Array, guess: int) -> bool:
    """Whether the tiles of `guess` decide each of these facts, one way or the other."""
    for index in range(len(facts)):
        if not holders[facts[index] // 2 * 2, guess >> 6] >> (guess & 63) & 1:
            return False
    return True


@subroutine
def facts_after(rules: Rules, known: Array, guess: int, answer: int, out: Array) -> int:
    """Write to `out` the facts in force once `guess` has met `answer`. Returns their number."""
    count = len(known)
    for index in range(count):
        out[index] = known[index]
    for index in range(rules.facts.shape[1]):
        fact = rules.facts[guess, index]
        is_false = rules.holders[fact + 1, answer >> 6] >> (answer & 63) & 1
        is_new = rules.ultra_hard or not is_false
        for old in range(len(known)):
            is_new &= known[old] != fact + is_false
        out[count] = fact + is_false
        count += is_new
    return count


@subroutine
def drop_twins(search: Search, node: Node, size: int) -> int:
    """Keep one of each set of guesses on the shortlist that settle the same *live* facts.

    A fact is live if it is true of any of the node's words. In plain hard mode, those facts alone
    decide a guess's buckets, and what is legal after it. Returns the shortlist's new size.
    """
    rules, live, seen = search.rules, search.scratch.live, search.scratch.seen
    if not len(rules.facts) or rules.ultra_hard or size < 6:
        return size
    slots = 16
    while slots < 2 * size:
        slots *= 2
    for slot in range(slots):
        seen[slot] = 0
    for fact in range(len(live)):
        live[fact] = 0
    for word in node.words:
        for fact in rules.facts[word]:
            live[fact] = rules.fact_keys[fact, 0]
    shortlist, kept = search.stacks.shortlist[node.depth], 0
    for place in range(size):
        digest = 1
        for fact in rules.facts[shortlist[place, GUESS]]:
            digest ^= live[fact]
        slot = digest & (slots - 1)
        while seen[slot] and seen[slot] != digest:
            slot = (slot + 1) & (slots - 1)
        shortlist[kept, BOUND], shortlist[kept, GUESS] = (
            shortlist[place, BOUND],
            shortlist[place, GUESS],
        )
        kept += seen[slot] == 0
        seen[slot] = digest
    search.meters[EFFORT] += 100 + 10 * len(node.words) + 20 * size
    return kept
