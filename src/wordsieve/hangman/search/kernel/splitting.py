"""Ranking the letters of a node, and splitting its words by one of them."""

import numpy as np

from wordsieve.hangman.search.kernel.state import EFFORT, LETTER_BITS, Node, Workspace
from wordsieve.kernels.calls import inline, subroutine
from wordsieve.kernels.lanes import (
    HALF,
    both,
    equal,
    half_zeros,
    load_half,
    plus,
    store,
    widen_mask,
)
from wordsieve.support.arrays import Array


@inline
def letter_of(ranked: int) -> int:
    return ranked & ((1 << LETTER_BITS) - 1)


@inline
def misses_of(ranked: int) -> int:
    """The weight of the words that lack the letter."""
    return ranked >> LETTER_BITS


@subroutine
def rank_letters(search: Workspace, node: Node) -> int:
    """List the letters that split the node, likeliest first, and return how many they are.

    A letter that splits nothing is a sure miss, or a sure hit that can be played at any time.
    """
    bucket, tallies, columns = search.buckets[node.bucket], search.tallies, search.columns
    words = search.stack[bucket["start"] : bucket["end"]]
    for block in range(0, columns, HALF):
        missed = half_zeros(tallies)
        for word in words:
            lacks = widen_mask(equal(load_half(search.labels, word * columns + block), 0))
            missed = plus(missed, both(lacks, search.words[np.uint32(word)]["weight"]))
        store(tallies, block, missed)
    search.meters[EFFORT] += 200 + 4 * len(words)
    ranked, unranked, count = search.ranked[node.depth], search.unranked, 0
    for letter in range(search.letters):
        unranked[np.uint32(count)] = np.int64(tallies[letter]) << LETTER_BITS | letter
        if tallies[letter]:
            count += tallies[letter] < bucket["weight"]
        else:
            count += _places_differ(search, words, letter)
    for entry in unranked[:count]:  # sorting by counting has no branch to mispredict
        rank = 0
        for other in range(count):
            rank += unranked[other] < entry
        ranked[np.uint32(rank)] = entry
    return count


@inline
def _label(search: Workspace, word: int, letter: int) -> int:
    label: int = search.labels[np.uint64(word * search.columns + letter)]
    return label


@inline
def _places_differ(search: Workspace, words: Array, letter: int) -> bool:
    for word in words:
        if _label(search, word, letter) != _label(search, words[0], letter):
            return True
    return False


@subroutine
def split(search: Workspace, node: Node, letter: int) -> int:
    """Stack the letter's buckets, the miss first even if empty, and return where they end."""
    buckets, bucket_of, stack, hits = search.buckets, search.bucket_of, search.stack, search.hits
    whole, missed = buckets[node.bucket], buckets[node.free_bucket]
    free, count = node.free_word, 0
    for word in stack[whole["start"] : whole["end"]]:  # written to both, and kept by one
        stack[np.uint64(free)] = hits[np.uint64(count)] = word
        is_hit = _label(search, word, letter) != 0
        free, count = free + 1 - is_hit, count + is_hit
    last = node.free_bucket + 1
    for word in hits[:count]:
        label = _label(search, word, letter)
        if not bucket_of[label]:
            _open(search, last, label)
            last += 1
        bucket, its = buckets[np.uint32(bucket_of[label])], search.words[np.uint32(word)]
        bucket["end"] += 1
        bucket["low"] += its["low"]
        bucket["high"] += its["high"]
        bucket["weight"] += its["weight"]
    missed["start"], missed["end"] = node.free_word, free
    missed["low"], missed["high"], missed["weight"] = whole["low"], whole["high"], whole["weight"]
    for bucket in buckets[node.free_bucket + 1 : last]:
        missed["low"] -= bucket["low"]
        missed["high"] -= bucket["high"]
        missed["weight"] -= bucket["weight"]
        bucket["start"], bucket["end"], free = free, free, free + bucket["end"]
    for word in hits[:count]:
        bucket = buckets[np.uint32(bucket_of[_label(search, word, letter)])]
        stack[np.uint64(bucket["end"])] = word
        bucket["end"] += 1
    for bucket in buckets[node.free_bucket + 1 : last]:
        bucket_of[bucket["label"]] = 0
    search.meters[EFFORT] += 30 * (last - node.free_bucket) + 6 * size_of(search, node)
    return last


@inline
def _open(search: Workspace, number: int, label: int) -> None:
    bucket = search.buckets[number]
    bucket["low"] = bucket["high"] = bucket["weight"] = bucket["end"] = 0
    bucket["label"] = label
    search.bucket_of[label] = number


@inline
def size_of(search: Workspace, node: Node) -> int:
    bucket = search.buckets[node.bucket]
    size: int = bucket["end"] - bucket["start"]
    return size


@inline
def child_of(search: Workspace, node: Node, bucket: int, last: int, toll: int) -> Node:
    """The node of one of the buckets that `split` made. The miss costs `toll` lives."""
    lives = node.lives - toll * (bucket == node.free_bucket)
    return Node(bucket, lives, node.depth + 1, node.free_word + size_of(search, node), last)
