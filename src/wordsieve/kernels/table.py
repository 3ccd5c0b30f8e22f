"""A hash table of search results, of fixed size, which threads share without locks.

Keys have 128 bits, so 10**10 look-ups meet a false match with a chance below 10**-27. A slot holds
its key mixed with its contents: one that two threads wrote at once matches no key, and is a miss.
"""

import hashlib
from typing import NamedTuple

import numpy as np

from wordsieve.kernels.calls import inline
from wordsieve.kernels.lanes import aligned, prefetch
from wordsieve.support.arrays import Array

NO_GUESS = -1
SLOT = np.dtype(
    [
        ("low", "i8"),
        ("high", "i8"),
        ("cost", "i8"),
        ("guess", "i4"),
        ("size", "u2"),
        ("exact", "?"),
    ],
    align=True,
)

Key = tuple[int, int]


class Entry(NamedTuple):
    cost: int  # a lower bound, unless `exact`
    guess: int  # the best guess if `exact`, else the most promising one, or NO_GUESS
    exact: bool


def new_table(size_in_bytes: int) -> Array:
    """The largest table that fits, with at least two slots."""
    slots = 1 << (max(size_in_bytes // SLOT.itemsize, 2).bit_length() - 1)
    return aligned(slots * SLOT.itemsize, np.uint8).view(SLOT)  # a key's two slots share a line


@inline
def expect(table: Array, key: Key) -> None:
    """Start fetching what a look-up will read, so that several can wait for memory at once."""
    prefetch(table, _pair(table, key))


@inline
def look_up(table: Array, key: Key) -> Entry:
    """What is known under `key`. If nothing is, the bound is 0."""
    for way in range(2):
        slot = table[_pair(table, key) + way]
        entry = Entry(slot["cost"], slot["guess"] + 0, slot["exact"])
        low, high = _sealed(key, entry)
        if slot["low"] == low and slot["high"] == high:
            return entry
    return Entry(0, NO_GUESS, False)


@inline
def record(table: Array, key: Key, size: int, entry: Entry) -> None:
    """Of a key's two slots, the first keeps the larger set and the second takes whatever comes."""
    first = _pair(table, key)
    slot = table[first + (size < table[first]["size"])]
    slot["low"], slot["high"] = _sealed(key, entry)
    slot["cost"], slot["guess"], slot["exact"] = entry
    slot["size"] = size


@inline
def _pair(table: Array, key: Key) -> int:
    return key[0] & (len(table) - 2)


@inline
def _sealed(key: Key, entry: Entry) -> Key:
    return key[0] ^ entry.cost, key[1] ^ scramble(
        entry.cost ^ scramble(2 * entry.guess + entry.exact)
    )


@inline
def scramble(value: int) -> int:
    """A one-to-one mixing of 64 bits."""
    mixed = np.uint64(value) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(0xD6E8FEB86659FD93)
    return np.int64(mixed ^ (mixed >> np.uint64(32)))  # type: ignore[return-value]


def random_keys(count: int) -> Array:
    """Two numbers of 64 bits for each of `count` things, the same on every run."""
    return np.frombuffer(hashlib.shake_128(b"wordsieve").digest(16 * count), "<i8").reshape(-1, 2)
