"""Ranking the letters of a node, and splitting its words by one of them."""

import numpy as np

from wordsieve.hangman.search.kernel.state import EFFORT, LETTER_BITS, Node, Search
from wordsieve.kernels.compiler import inline, subroutine
from wordsieve.kernels.lanes import WIDTH, both, equal, load, plus, store, widen_mask, zeros


@inline
def letter_of(ranked: int) -> int:
    return ranked & ((1 << LETTER_BITS) - 1)


@inline
def misses_of(ranked: int) -> int:
    """The weight of the words that lack the letter."""
    return ranked >> LETTER_BITS


@subroutine
def rank_letters(search: Search, node: Node) -> int:
    """List the letters that split the node, likeliest first, and return how many they are.

    A letter that splits nothing is a sure miss, or a sure hit that can be played at any time.
    """
    bucket, tallies, columns = search.buckets[node.bucket], search.tallies, search.columns
    for block in range(0, columns, WIDTH):
        first = load(search.labels, search.stack[bucket["start"]] * columns + block)
        alike, missed = equal(first, first), zeros(tallies)
        for place in range(bucket["start"], bucket["end"]):
            word = search.stack[place]
            labels = load(search.labels, word * columns + block)
            alike = both(alike, equal(labels, first))
            missed = plus(missed, both(widen_mask(equal(labels, 0)), search.words[word]["weight"]))
        store(tallies, block, missed)
        store(tallies, columns + block, widen_mask(alike))
    search.meters[EFFORT] += 200 + 4 * (bucket["end"] - bucket["start"])
    ranked, count = search.ranked[node.depth], 0
    for letter in range(search.letters):
        if not tallies[columns + letter]:
            entry, place = np.int64(tallies[letter]) << LETTER_BITS | letter, count
            while place and ranked[place - 1] > entry:
                ranked[place] = ranked[place - 1]
                place -= 1
            ranked[place] = entry
            count += 1
    return count


@subroutine
def split(search: Search, node: Node, letter: int) -> int:
    """Stack the letter's buckets, the miss first even if empty, and return where they end."""
    buckets, bucket_of, stack = search.buckets, search.bucket_of, search.stack
    start, end = buckets[node.bucket]["start"], buckets[node.bucket]["end"]
    _open(search, node.free_bucket, 0)
    last = node.free_bucket + 1
    for place in range(start, end):
        label = search.labels[stack[place] * search.columns + letter]
        if not bucket_of[label]:
            _open(search, last, label)
            last += 1
        bucket, word = buckets[bucket_of[label]], search.words[stack[place]]
        bucket["end"] += 1
        bucket["low"] += word["low"]
        bucket["high"] += word["high"]
        bucket["weight"] += word["weight"]
    free = node.free_word
    for number in range(node.free_bucket, last):
        size = buckets[number]["end"]
        buckets[number]["start"] = buckets[number]["end"] = free
        free += size
    for place in range(start, end):
        bucket = buckets[bucket_of[search.labels[stack[place] * search.columns + letter]]]
        stack[bucket["end"]] = stack[place]
        bucket["end"] += 1
    for number in range(node.free_bucket, last):
        bucket_of[buckets[number]["label"]] = 0
    search.meters[EFFORT] += 30 * (last - node.free_bucket) + 6 * (end - start)
    return last


@inline
def _open(search: Search, number: int, label: int) -> None:
    bucket = search.buckets[number]
    bucket["low"] = bucket["high"] = bucket["weight"] = bucket["end"] = 0
    bucket["label"] = label
    search.bucket_of[label] = number


@inline
def size_of(search: Search, node: Node) -> int:
    bucket = search.buckets[node.bucket]
    size: int = bucket["end"] - bucket["start"]
    return size


@inline
def child_of(search: Search, node: Node, bucket: int, last: int, toll: int) -> Node:
    """The node of one of the buckets that `split` made. The miss costs `toll` lives."""
    lives = node.lives - toll * (bucket == node.free_bucket)
    return Node(bucket, lives, node.depth + 1, node.free_word + size_of(search, node), last)
