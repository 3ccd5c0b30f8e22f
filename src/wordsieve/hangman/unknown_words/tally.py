"""Compiled sums over the words that a goal may be."""

from wordsieve.kernels.calls import kernel
from wordsieve.kernels.table import scramble
from wordsieve.support.arrays import Array


@kernel
def merge(words: Array, chances: Array, known: int, slots: Array) -> int:
    """Keep each word once, where it first stood, and return how many there are.

    The chances of a word add up, except that the first `known` keep theirs. `slots` are zeros: a
    power of two, and more than the words.
    """
    count = 0
    for number in range(len(words)):
        key = 0
        for tile in words[number]:
            key = 131 * key + tile
        slot, first = scramble(key), -1
        while first < 0 and slots[slot & (len(slots) - 1)]:
            first = slots[slot & (len(slots) - 1)] - 1
            for place in range(words.shape[1]):
                first = first if first >= 0 and words[first, place] == words[number, place] else -1
            slot += first < 0
        if first < 0:
            for place in range(words.shape[1]):
                words[count, place] = words[number, place]
            chances[count] = chances[number]
            slots[slot & (len(slots) - 1)] = count = count + 1
        elif first >= known:
            chances[first] += chances[number]
    return count


@kernel
def tally(words: Array, chances: Array, columns: Array, firsts: Array, latest: Array) -> None:
    """Add up, by place and letter, the chance that the letter is first seen in that place.

    `columns` numbers the code points. `latest` is zeros, one for each letter.
    """
    for number in range(len(words)):
        for place in range(words.shape[1]):
            letter = columns[min(words[number, place], len(columns) - 1)]
            firsts[place, letter] += chances[number] * (latest[letter] != number + 1)
            latest[letter] = number + 1
