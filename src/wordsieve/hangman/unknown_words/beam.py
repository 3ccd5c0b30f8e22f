"""A beam over the blanks of a pattern: the words that a letter model expects, with their chances.

A prefix is judged by its chance so far, times its *prospect*: how likely the rest of the pattern
is after its last two letters. Light prefixes are thinned out evenly rather than dropped, and those
kept carry the weight of the others, so the total stays an estimate of the whole pattern's chance.
"""

from typing import NamedTuple

import numpy as np

from wordsieve.kernels.calls import by_reference, inline, kernel, subroutine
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
# What follows a *short* run, which is one of the trie's first nodes, for one symbol.
STEP = np.dtype([("chance", "f4"), ("node", "i4"), ("short", "i4")])
_DEPTH = 30  # prefixes this many times lighter than an even share are thinned even if they fit


@by_reference
class Model(NamedTuple):
    trie: Array
    steps: Array  # by short run and symbol


@by_reference
class Beam(NamedTuple):
    nodes: Array  # by slot
    weights: Array
    next_nodes: Array  # by slot and symbol, flattened
    next_weights: Array
    merits: Array  # those weights times their prospects
    trail: Array  # by place and slot: where in `next_nodes` the prefix came from
    prospects: Array  # by place, and the short run before it


def new_beam(width: int, model: Model, length: int) -> Beam:
    slots, (shorts, symbols) = width + 1, model.steps.shape  # rounding may let one more through
    return Beam(
        np.empty(slots, np.int32),
        np.empty(slots),
        np.empty(slots * symbols, np.int32),
        np.empty(slots * symbols),
        np.empty(slots * symbols),
        np.empty((length, slots), np.int32),
        np.empty((length + 1, shorts)),
    )


@kernel
def fill(model: Model, tiles: Array, allowed: Array, beam: Beam, words: Array) -> int:
    """Write the symbols of the blanks into `words`, and return how many words there are."""
    _look_ahead(model, tiles, allowed, beam.prospects)
    count, symbols = 1, len(allowed)
    beam.nodes[0], beam.weights[0] = 1 + EDGE, 1.0
    for place in range(len(tiles) + 1):
        tile = tiles[place] if place < len(tiles) else EDGE
        if tile == HIDDEN:
            for slot in range(count):
                _branch(model, allowed, beam, slot, place)
            count = _thin(beam, count * symbols, place)
        else:
            for slot in range(count):
                beam.nodes[slot], chance = _follow(model, beam.nodes[slot], tile)
                beam.weights[slot] *= chance
    for word in range(count):
        slot = word
        for place in range(len(tiles) - 1, -1, -1):
            if tiles[place] == HIDDEN:
                slot, words[word, place] = divmod(beam.trail[place, slot], symbols)
    return count


@subroutine
def _look_ahead(model: Model, tiles: Array, allowed: Array, prospects: Array) -> None:
    """From the end backwards. A run that cannot stand before a place has no prospect there."""
    trie, steps = model.trie, model.steps
    for short in range(len(steps)):
        prospects[len(tiles), short] = steps[short, EDGE]["chance"]
    for place in range(len(tiles) - 1, 0, -1):
        tile, before, after = tiles[place], tiles[place - 1], prospects[place + 1]
        for short in range(len(steps)):
            last, total = trie[short]["symbol"], 0.0
            if short == ROOT or (allowed[last] if before == HIDDEN else last == before):
                if tile == FOREIGN:
                    total = after[ROOT]
                for symbol in (
                    range(len(allowed)) if tile == HIDDEN else range(max(tile, 0), tile + 1)
                ):
                    step = steps[short, symbol]
                    total += step["chance"] * after[step["short"]] * (tile >= 0 or allowed[symbol])
            prospects[place, short] = total


@inline
def _follow(model: Model, node: int, symbol: int) -> tuple[int, float]:
    """The context after a symbol, and the symbol's chance."""
    trie, chance = model.trie, 1.0
    if symbol == FOREIGN:
        return ROOT, chance
    while node >= len(model.steps):
        for child in range(trie[node]["children"], trie[node + 1]["children"]):
            if trie[child]["symbol"] == symbol:
                return child, chance * trie[child]["chance"]
        chance *= trie[node]["backoff"]
        node = trie[node]["shorter"]
    return model.steps[node, symbol]["node"], chance * model.steps[node, symbol]["chance"]


@inline
def _branch(model: Model, allowed: Array, beam: Beam, slot: int, place: int) -> None:
    """`_follow` for every symbol at once."""
    trie, first, node, weight = (
        model.trie,
        slot * len(allowed),
        beam.nodes[slot],
        beam.weights[slot],
    )
    nodes, weights, merits = beam.next_nodes[first:], beam.next_weights[first:], beam.merits[first:]
    for symbol in range(len(allowed)):
        nodes[symbol] = ROOT
    while node >= len(model.steps):
        for child in range(trie[node]["children"], trie[node + 1]["children"]):
            symbol = trie[child]["symbol"]
            if nodes[symbol] == ROOT:
                nodes[symbol], weights[symbol] = child, weight * trie[child]["chance"]
        weight *= trie[node]["backoff"]
        node = trie[node]["shorter"]
    steps, prospects = model.steps[node], beam.prospects[place + 1]
    for symbol in range(len(allowed)):
        step = steps[symbol]
        if nodes[symbol] == ROOT:
            nodes[symbol], weights[symbol] = step["node"], weight * step["chance"]
        merits[symbol] = weights[symbol] * prospects[step["short"]] * allowed[symbol]


@subroutine
def _thin(beam: Beam, branches: int, place: int) -> int:
    """Keep every branch whose merit reaches a threshold, and a sample of the lighter ones.

    A light branch is kept each time that the light merits add up to the threshold again, and it
    then stands for them all.
    """
    merits, width = beam.merits[:branches], len(beam.weights) - 1
    threshold, floor = np.inf, 0.0
    for _ in range(3):
        heavy, rest = 0, 0.0
        for merit in merits:
            heavy += merit >= threshold
            rest += merit * (merit < threshold)
        floor = floor or rest / width / _DEPTH
        threshold = max(rest / max(width - heavy, 1), floor)
    count, owed = 0, threshold / 2
    for branch, merit in enumerate(merits):
        owed += merit * (merit < threshold)
        if max(merit, owed) >= threshold and merit and count <= width:
            owed -= threshold * (merit < threshold)
            beam.nodes[count], beam.trail[place, count] = beam.next_nodes[branch], branch
            beam.weights[count] = beam.next_weights[branch] * max(threshold / merit, 1)
            count += 1
    return count
