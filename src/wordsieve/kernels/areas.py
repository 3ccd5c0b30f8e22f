"""The connected areas of a picture in black and white."""

from typing import NamedTuple

import numpy as np

from wordsieve.kernels.calls import inline, kernel
from wordsieve.support.arrays import Array


class Areas(NamedTuple):
    """Areas are numbered from 1 in reading order. 0 is what belongs to none."""

    labels: Array  # by row and column
    sizes: Array  # by area
    boxes: Array  # by area: its top, bottom, left and right, where bottom and right lie outside


def areas_of(is_set: Array, *, diagonally: bool = False) -> Areas:
    labels, parents = np.zeros(is_set.shape, np.int32), np.zeros(is_set.size // 2 + 2, np.int32)
    count = _label(np.ascontiguousarray(is_set), diagonally, labels, parents)
    facts = np.zeros((count + 1, 5), np.int32)
    _measure(labels, parents, facts)
    return Areas(labels, facts[:, 4], facts[:, :4])


@kernel
def _label(is_set: Array, diagonally: int, labels: Array, parents: Array) -> int:
    """Give each pixel a draft label, and each of those its area's number in `parents`."""
    drafts, (height, width) = 0, is_set.shape
    for row in range(height):
        for column in range(width):
            if not is_set[row, column]:
                continue
            label = labels[row, column - 1] + 0 if column else 0
            for above in range(max(column - diagonally, 0), min(column + diagonally + 1, width)):
                if row and labels[row - 1, above] and labels[row - 1, above] != label:
                    label = _united(
                        parents, label or labels[row - 1, above], labels[row - 1, above]
                    )
            if not label:
                drafts += 1
                label = parents[drafts] = drafts
            labels[row, column] = label
    count = 0
    for draft in range(1, drafts + 1):  # a parent is lower, so it already has its number
        count += parents[draft] == draft
        parents[draft] = count if parents[draft] == draft else parents[parents[draft]]
    return count


@inline
def _united(parents: Array, one: int, other: int) -> int:
    while parents[one] != one or parents[other] != other:
        parents[one], parents[other] = parents[parents[one]], parents[parents[other]]
        one, other = parents[one], parents[other]
    parents[max(one, other)] = min(one, other)
    return min(one, other)


@kernel
def _measure(labels: Array, numbers: Array, facts: Array) -> None:
    for row in range(labels.shape[0]):
        for column in range(labels.shape[1]):
            labels[row, column] = numbers[labels[row, column]]
            area = facts[labels[row, column]]
            if not area[4]:
                area[0], area[2] = row, column
            area[1], area[2], area[3] = row + 1, min(area[2], column), max(area[3], column + 1)
            area[4] += 1
