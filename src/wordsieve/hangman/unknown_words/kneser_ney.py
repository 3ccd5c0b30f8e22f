"""Training a letter model: interpolated Kneser-Ney with three discounts, laid out as a trie."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordsieve.hangman.unknown_words.beam import EDGE, NODE, ROOT, STEP, Model
from wordsieve.support.arrays import Array

_ORDER, _ORDER_IF_LARGE, _LARGE = 9, 7, 2_500_000  # letters, above which memory matters more
_GROWTH = 0.3  # of the discount with the count, as a power: a stem's many forms are not news
_MOST_STEPS = 100_000


class _Runs(NamedTuple):
    """The distinct runs of one length, sorted. The numbers are those of the runs one shorter."""

    symbols: Array
    heads: Array  # without the last symbol
    tails: Array  # without the first
    counts: Array


def train(text: Array, symbols: int) -> Array:
    """The trie for `text`: words as symbols, with EDGE before, between and after them."""
    levels = list(_levels(text, symbols))
    starts = np.cumsum([0, 1, *(len(runs.counts) for runs in levels)])
    trie = np.zeros(starts[-1] + 1, NODE)
    trie["backoff"], trie["children"], trie["chance"] = 1, starts[-1], 1 / symbols
    for length, runs in enumerate(levels):
        shorter = trie[starts[length] : starts[length + 1]]
        nodes = trie[starts[length + 1] : starts[length + 2]]
        counts = runs.counts
        if length + 1 < len(levels):  # a run counts once for each symbol that it follows
            followed = np.bincount(levels[length + 1].tails, minlength=len(counts))
            counts = np.where(followed, followed, counts)
        discounts = _discounts(counts)[np.minimum(counts, 3)]
        discounts *= np.maximum(counts / 3, 1) ** _GROWTH
        totals = np.bincount(runs.heads, counts, len(shorter))
        spared = np.bincount(runs.heads, discounts, len(shorter))
        shorter["backoff"] = np.where(totals, spared / np.maximum(totals, 1), 1)
        shorter["children"] = starts[length + 1] + np.searchsorted(
            runs.heads, np.arange(len(shorter))
        )
        nodes["symbol"], nodes["shorter"] = runs.symbols, starts[length] + runs.tails
        nodes["chance"] = (counts - discounts) / totals[runs.heads]
        nodes["chance"] += shorter["backoff"][runs.heads] * shorter["chance"][runs.tails]
    return trie


def with_steps(trie: Array) -> Model:
    """Spell out what follows each run of up to two symbols, or fewer in a large alphabet."""
    starts, symbols = [ROOT, 1], trie["children"][1] - 1
    while len(starts) < 4 and trie["children"][starts[-1]] * symbols <= _MOST_STEPS:
        starts.append(trie["children"][starts[-1]])
    steps = np.zeros((starts[-1], symbols), STEP)
    for start, end in itertools.pairwise(starts):
        steps[start:end] = steps[trie["shorter"][start:end]]
        steps["chance"][start:end] *= trie["backoff"][start:end, None]
        bounds = trie["children"][start : end + 1]
        children = np.arange(bounds[0], bounds[-1])
        cells = np.repeat(np.arange(start, end), np.diff(bounds)), trie["symbol"][children]
        steps["chance"][cells], steps["node"][cells] = trie["chance"][children], children
        if end < len(steps):
            steps["short"][cells] = children
    return Model(trie, steps)


def _levels(text: Array, symbols: int) -> Iterator[_Runs]:
    nothing = np.zeros(symbols, np.int64)
    yield _Runs(np.arange(symbols), nothing, nothing, np.bincount(text, minlength=symbols))
    ends, run_at = np.arange(1, len(text)), text.astype(np.int64)  # the run that ends at each place
    for _ in range(1, _ORDER if len(text) < _LARGE else _ORDER_IF_LARGE):
        keys = run_at[ends - 1] * symbols + text[ends]
        keys, numbers, counts = np.unique(keys, return_inverse=True, return_counts=True)
        tails = np.empty(len(keys), np.int64)
        tails[numbers] = run_at[ends]
        yield _Runs(keys % symbols, keys // symbols, tails, counts)
        run_at[ends] = numbers
        ends = ends[text[ends] != EDGE] + 1


def _discounts(counts: Array) -> Array:
    """For a count of 0, 1, 2 and more, by Chen and Goodman's estimate."""
    seen = np.bincount(np.minimum(counts, 5), minlength=6) + 1
    times = np.arange(1, 4)
    estimates = times - (times + 1) * seen[1] / (seen[1] + 2 * seen[2]) * seen[2:5] / seen[1:4]
    return np.append(0, np.clip(estimates, 0.3 * times, 0.98 * times))
