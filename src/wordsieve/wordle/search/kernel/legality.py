"""Hard modes, in which the legal guesses are part of the position.

A guess settles two *facts* for each of its letters: "the answer has this letter here", and "it has
at least as many of this letter as the guess has used so far". Hard mode allows the words of which
every fact found true is true. Ultra hard also wants every fact found false to be false.
Facts have even numbers, and the next odd number is the opposite fact.
"""

import numpy as np

from wordsieve.kernels.compiler import inline, subroutine
from wordsieve.support.arrays import Array
from wordsieve.wordle.search.kernel.state import Rules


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
