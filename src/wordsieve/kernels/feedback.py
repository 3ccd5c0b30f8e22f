"""Feedback for one guess against many answers at once, and the buckets that it makes.

`answers` has a row for each place in the word and a column for each answer, padded to whole
blocks. Letters and feedback codes share one integer type, wide enough for both.
"""

from typing import NamedTuple

import numpy as np

from wordsieve.kernels.calls import inline, kernel, subroutine
from wordsieve.kernels.lanes import (
    WIDTH,
    both,
    either,
    equal,
    less,
    load,
    minus,
    plus,
    store,
    zeros,
)
from wordsieve.support.arrays import Array

_MOST_CODES = 1 << 16


class Labeller(NamedTuple):
    """Where one guess's labels are written. Answers share a label if they share a bucket.

    Up to ten letters the label is the feedback's code. Longer words have too many codes to count
    by, so theirs are renumbered through a hash table.
    """

    labels: Array  # by answer
    slots: Array  # label + 1 by hash of code, or 0; empty if no renumbering is needed
    slot_of: Array  # by label
    code_of: Array  # by label


def new_labeller(answers: Array) -> Labeller:
    length, padded = answers.shape
    slots = 0 if 3**length <= _MOST_CODES else 1 << (4 * padded).bit_length()
    labels = np.empty(padded, answers.dtype)
    return Labeller(labels, np.zeros(slots, np.uint32), np.empty(padded, np.uint32), labels.copy())


def label_range(answers: Array) -> int:
    """A number above every label."""
    length, padded = answers.shape
    return int(3**length if 3**length <= _MOST_CODES else padded)


@inline
def _fill_codes(guess: Array, answers: Array, codes: Array) -> None:
    """Feedback as a base-3 number, read from the left: grey 0, yellow 1, green 2."""
    length, padded = answers.shape
    repeats = False
    for place in range(length):
        for other in range(place):
            repeats |= guess[other] == guess[place]
    for start in range(0, padded, WIDTH):
        code = zeros(codes)
        for place in range(length):
            letter = guess[place]
            copies = zeros(codes)
            for other in range(length):
                copies = minus(copies, equal(load(answers, other * padded + start), letter))
            claimed = zeros(codes)  # by the same letter further left, or green further right
            for other in range(length if repeats else 0):
                if guess[other] == letter and other != place:
                    found = equal(load(answers, other * padded + start), letter)
                    claimed = plus(claimed, 1) if other < place else minus(claimed, found)
            green = equal(load(answers, place * padded + start), letter)
            coloured = either(green, less(claimed, copies))
            code = minus(minus(plus(plus(code, code), code), green), coloured)
        store(codes, start, code)


@inline
def _renumber(labeller: Labeller) -> None:
    labels, slots, slot_of, code_of = labeller
    last_slot = len(slots) - 1
    buckets = 0
    for answer in range(len(labels)):
        code = labels[answer]
        slot = (code * 40503 >> 8) & last_slot
        while slots[slot] and code_of[slots[slot] - 1] != code:
            slot = (slot + 1) & last_slot
        if not slots[slot]:
            slot_of[buckets], code_of[buckets] = slot, code
            buckets += 1
            slots[slot] = buckets
        labels[answer] = slots[slot] - 1
    for label in range(buckets):
        slots[slot_of[label]] = 0


@subroutine
def label_answers(guess: Array, answers: Array, labeller: Labeller) -> None:
    _fill_codes(guess, answers, labeller.labels)
    if len(labeller.slots):
        _renumber(labeller)


@kernel
def fill_matrix(
    guesses: Array, answers: Array, labeller: Labeller, letters: Array, matrix: Array
) -> None:
    """Labels by [block of guesses, answer, lane]. `letters` is space for a block's, by place."""
    for number, block in enumerate(matrix):
        its_guesses = guesses[number * WIDTH : (number + 1) * WIDTH]
        for lane, guess in enumerate(its_guesses):
            for place, letter in enumerate(guess):
                letters[place, lane] = letter
        if len(its_guesses) == WIDTH and not len(labeller.slots):
            _fill_block(letters, answers, block)
            continue
        for lane, guess in enumerate(its_guesses):
            label_answers(guess, answers, labeller)
            for answer in range(len(block)):
                block[answer, lane] = labeller.labels[answer]


@inline
def _fill_block(letters: Array, answers: Array, block: Array) -> None:
    """`_fill_codes` with a lane for each guess, rather than for each answer."""
    for answer in range(len(block)):
        code = zeros(letters)
        for place in range(len(letters)):
            letter, copies, claimed = load(letters, place * WIDTH), zeros(letters), zeros(letters)
            for other in range(len(letters)):
                copies = minus(copies, equal(letter, answers[other, answer]))
            for other in range(place):
                claimed = minus(claimed, equal(letter, load(letters, other * WIDTH)))
            for other in range(place + 1, len(letters)):
                same = equal(letter, load(letters, other * WIDTH))
                claimed = minus(claimed, both(same, equal(letter, answers[other, answer])))
            green = equal(letter, answers[place, answer])
            coloured = either(green, less(claimed, copies))
            code = minus(minus(plus(plus(code, code), code), green), coloured)
        store(block, answer * WIDTH, code)
