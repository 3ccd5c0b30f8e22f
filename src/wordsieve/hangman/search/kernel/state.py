"""The arrays that the search works on. Words and letters are numbers, both in their own order."""

from typing import NamedTuple

import numpy as np

from wordsieve.kernels.calls import by_reference
from wordsieve.kernels.lanes import HALF, aligned, whole_blocks
from wordsieve.kernels.table import random_keys
from wordsieve.kernels.weights import whole_weights
from wordsieve.support.arrays import Array

LIKELIEST, ENTROPY, WINS, MISSES, WORST_CASE = range(5)  # aims
EFFORT, BUDGET, NARROWED, TABLE_SLOTS, WIDTH, COUNTS_MISSES = range(6)  # the meters
INFINITE = 1 << 60  # above every cost
UNLIMITED = 1 << 20  # lives, or width
NO_LETTER = -1
LETTER_BITS = 20  # a ranked letter is its misses, shifted by this, and its number

WORD = np.dtype([("low", "i8"), ("high", "i8"), ("weight", "i8")], align=True)
# A bucket's words are `Workspace.stack[start:end]`, and its key is the sum of theirs.
BUCKET = np.dtype(
    [*WORD.descr, *((name, "i8") for name in ("start", "end", "label", "lower", "exact"))],
    align=True,
)


class Pool:
    """Words of one shape, encoded. `codes` has a row of code points for each."""

    def __init__(self, codes: Array, weights: Array) -> None:
        count, length = codes.shape
        points = np.flatnonzero(np.bincount(codes.ravel()))
        self.letters = "".join(map(chr, points))
        letters = np.searchsorted(points, codes)
        places = np.zeros((count, length), np.int64)  # of each tile's letter in its word, as bits
        for place in range(length):
            places |= (codes == codes[:, place, None]).astype(np.int64) << place
        # Feedback as a label, by word and letter. A miss is 0.
        _, shapes = np.unique(places.ravel(), return_inverse=True)
        seen = np.zeros((len(points), shapes.max() + 1), bool)
        seen[letters.ravel(), shapes] = True
        numbers = seen.cumsum(axis=1, dtype=np.uint16)
        columns = whole_blocks(len(points), HALF)
        self.labels = aligned(count * columns, np.uint16).reshape(count, columns)
        self.labels[np.arange(count)[:, None], letters] = numbers[
            letters, shapes.reshape(count, -1)
        ]
        self.buckets = int(seen.sum()) + 2 * len(points) + 2  # the most on the stack at once
        self.words = np.empty(count, WORD)
        self.words["low"], self.words["high"] = random_keys(count).T
        self.words["weight"], self.rounded = whole_weights(weights)


@by_reference
class Workspace(NamedTuple):
    """All that one thread's search reads and writes."""

    labels: Array  # [word, column], flattened
    columns: int
    letters: int
    words: Array
    aim: int
    budget: int  # of effort, for a guess on few words; 0 for no bound
    table: Array
    stack: Array  # of words
    buckets: Array  # a stack too
    ranked: Array  # the letters worth guessing, for each depth
    bucket_of: Array  # by label; all zero between uses
    tallies: Array  # by letter
    unranked: Array
    hits: Array  # the words that have the letter of the latest split
    meters: Array
    stop: Array  # one flag, which another thread may set


def new_search(
    pool: Pool, words: Array, aim: int, budget: int, table: Array, stop: bytearray
) -> Workspace:
    """One thread's search, with `words` as bucket 0."""
    columns, letters = pool.labels.shape[1], len(pool.letters)
    depth = min(letters, len(words)) + 2
    stack = np.empty(len(words) * depth, np.int32)
    stack[: len(words)] = words
    buckets = np.zeros(pool.buckets, BUCKET)
    buckets[0]["end"] = len(words)
    for field in WORD.names or ():
        buckets[0][field] = pool.words[field][words].sum()
    return Workspace(
        labels=pool.labels.ravel(),
        columns=columns,
        letters=letters,
        words=pool.words,
        aim=aim,
        budget=budget,
        table=table,
        stack=stack,
        buckets=buckets,
        ranked=np.empty((depth, letters + 1), np.int64),
        bucket_of=np.zeros(pool.buckets, np.int32),
        tallies=aligned(columns, np.uint32),
        unranked=np.empty(columns, np.int64),
        hits=np.empty(len(words), np.int32),
        meters=np.zeros(6, np.int64),
        stop=np.frombuffer(stop, np.uint8),
    )


class Node(NamedTuple):
    """A bucket, and where the free part of each stack starts."""

    bucket: int
    lives: int
    depth: int
    free_word: int
    free_bucket: int
