"""A beam over the blanks of a pattern: the words that a letter model expects, with their chances.

Light prefixes are thinned out evenly rather than dropped, and those kept carry the weight of the
others, so the total stays an estimate of the whole pattern's chance.
"""

from typing import NamedTuple

import numpy as np

from wordsieve.kernels.compiler import inline, kernel, subroutine
from wordsieve.support.arrays import Array

HIDDEN, FOREIGN = -1, -2  # tiles that are no symbol: a blank, and a letter that the model lacks
ROOT, EDGE = 0, 0  # the empty context; the symbol before and after a word, whose node is 1
# A run of symbols. Its children, the runs that are one longer, end where the next node's start.
NODE = np.dtype(
    [
        ("symbol", "i4"),  # the last
        ("children", "i4"),
        ("shorter", "i4"),  # the node without the first symbol
        ("chance", "f4"),  # of the last symbol after the others
        ("backoff", "f4"),  # the weight of `shorter` for a symbol that never followed this run
    ]
)
_DEPTH = 30  # prefixes this many times lighter than an even share are thinned even if they fit


class Beam(NamedTuple):
    nodes: Array  # by slot
    weights: Array
    next_nodes: Array  # by slot and symbol, flattened
    next_weights: Array
    trail: Array  # by place and slot: where in `next_nodes` the prefix came from


def new_beam(width: int, symbols: int, length: int) -> Beam:
    slots = width + 1  # rounding may let one more through
    return Beam(
        np.empty(slots, np.int32),
        np.empty(slots),
        np.empty(slots * symbols, np.int32),
        np.empty(slots * symbols),
        np.empty((length, slots), np.int32),
    )


@kernel
def fill(trie: Array, tiles: Array, allowed: Array, beam: Beam, words: Array) -> int:
    """Write the symbols of the blanks into `words`, and return how many words there are."""
    count, symbols = 1, len(allowed)
    beam.nodes[0], beam.weights[0] = 1 + EDGE, 1.0
    for place in range(len(tiles) + 1):
        tile = tiles[place] if place < len(tiles) else EDGE
        if tile == HIDDEN:
            for slot in range(count):
                _branch(trie, allowed, beam, slot)
            count = _thin(beam, count * symbols, place)
        else:
            for slot in range(count):
                beam.nodes[slot], chance = _follow(trie, beam.nodes[slot], tile)
                beam.weights[slot] *= chance
    for word in range(count):
        slot = word
        for place in range(len(tiles) - 1, -1, -1):
            if tiles[place] == HIDDEN:
                slot, words[word, place] = divmod(beam.trail[place, slot], symbols)
    return count


@inline
def _follow(trie: Array, node: int, symbol: int) -> tuple[int, float]:
    """The context after a symbol, and the symbol's chance."""
    chance = 1.0
    while symbol != FOREIGN:
        for child in range(trie[node]["children"], trie[node + 1]["children"]):
            if trie[child]["symbol"] == symbol:
                return child, chance * trie[child]["chance"]
        chance *= trie[node]["backoff"]
        node = trie[node]["shorter"]
    return ROOT, chance


@inline
def _branch(trie: Array, allowed: Array, beam: Beam, slot: int) -> None:
    """`_follow` for every symbol at once."""
    first, node, weight = slot * len(allowed), beam.nodes[slot], beam.weights[slot]
    beam.next_nodes[first : first + len(allowed)] = ROOT
    while True:
        for child in range(trie[node]["children"], trie[node + 1]["children"]):
            symbol = trie[child]["symbol"]
            if beam.next_nodes[first + symbol] == ROOT:
                beam.next_nodes[first + symbol] = child
                beam.next_weights[first + symbol] = weight * trie[child]["chance"] * allowed[symbol]
        if node == ROOT:
            return
        weight *= trie[node]["backoff"]
        node = trie[node]["shorter"]


@subroutine
def _thin(beam: Beam, branches: int, place: int) -> int:
    """Keep the branches above a threshold, and one for each threshold's worth of the rest."""
    weights, width = beam.next_weights[:branches], len(beam.weights) - 1
    threshold, floor = np.inf, 0.0
    for _ in range(3):
        heavy, rest = 0, 0.0
        for weight in weights:
            heavy += weight >= threshold
            rest += weight * (weight < threshold)
        floor = floor or rest / width / _DEPTH
        threshold = max(rest / max(width - heavy, 1), floor)
    count, owed = 0, threshold / 2
    for branch, weight in enumerate(weights):
        owed += weight * (weight < threshold)
        if (weight >= threshold or owed >= threshold) and count <= width:
            owed -= threshold * (weight < threshold)
            beam.nodes[count], beam.weights[count] = beam.next_nodes[branch], max(weight, threshold)
            beam.trail[place, count] = branch
            count += 1
    return count
