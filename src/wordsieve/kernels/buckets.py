"""Statistics of every guess's buckets, a guess at a time, with no matrix."""

import math
from typing import NamedTuple

import numpy as np

from wordsieve.kernels.calls import kernel
from wordsieve.kernels.feedback import Labeller, label_answers, label_range, new_labeller
from wordsieve.support.arrays import Array


class Splits(NamedTuple):
    """How each guess splits the candidates: one item for each guess in every array."""

    entropy: Array  # bits that the feedback is expected to give
    buckets: Array
    singletons: Array  # buckets of one word
    smallest: Array
    largest: Array  # words in the largest bucket
    expected_size: Array  # words in the answer's bucket, on average


def measure_splits(guesses: Array, answers: Array, chances: Array) -> Splits:
    """`guesses` has a row for each word; `chances` has an item for each answer, and sums to 1."""
    count = len(chances)
    splits = Splits(*np.empty((len(Splits._fields), len(guesses))))
    # With equal chances, a bucket's entropy follows from its size, which saves a logarithm.
    sizes = np.arange(count + 1 if (chances == chances[0]).all() else 0)
    entropy_by_size = sizes / count * np.log2(count / np.maximum(sizes, 1))
    labels = np.arange(label_range(answers), dtype=answers.dtype)
    tally = labels, np.zeros(len(labels), np.uint32), np.zeros(len(labels))
    _measure(guesses, answers, chances, entropy_by_size, new_labeller(answers), tally, splits)
    return splits


@kernel
def _measure(
    guesses: Array,
    answers: Array,
    chances: Array,
    entropy_by_size: Array,
    labeller: Labeller,
    tally: tuple[Array, Array, Array],
    splits: Splits,
) -> None:
    every_label, sizes, shares = tally
    labels = labeller.labels[: len(chances)]
    to_visit = labels if len(labels) < len(every_label) else every_label
    weighted = len(entropy_by_size) == 0
    for guess in range(len(guesses)):
        label_answers(guesses[guess], answers, labeller)
        for answer in range(len(labels)):
            sizes[labels[answer]] += 1
            if weighted:
                shares[labels[answer]] += chances[answer]
        entropy = expected_size = 0.0
        buckets = singletons = largest = 0
        smallest = len(labels)
        for label in to_visit:  # a visit empties the bucket, so a second one adds nothing
            size = sizes[label]
            share = shares[label] if weighted else size * chances[0]
            if not weighted:
                entropy += entropy_by_size[size]
            elif share > 0:
                entropy -= share * math.log2(share)
            expected_size += share * size
            buckets += size > 0
            singletons += size == 1
            smallest = size if 0 < size < smallest else smallest
            largest = size if size > largest else largest
            sizes[label], shares[label] = 0, 0.0
        splits.entropy[guess] = entropy
        splits.buckets[guess] = buckets
        splits.singletons[guess] = singletons
        splits.smallest[guess], splits.largest[guess] = smallest, largest
        splits.expected_size[guess] = expected_size
