"""512 counters at once, kept as *planes*: plane k holds bit k of each counter, in 64 bytes."""

from wordsieve.kernels.calls import inline, subroutine
from wordsieve.kernels.lanes import WIDTH, Lanes, both, differ, either, load, store, zeros
from wordsieve.support.arrays import Array

COUNTERS = 8 * WIDTH
PLANES = 17  # enough for any number of labels


@inline
def _add(first: Lanes, second: Lanes, third: Lanes) -> tuple[Lanes, Lanes]:
    """A full adder for each bit: the carry and the sum."""
    odd = differ(first, second)
    return either(both(first, second), both(odd, third)), differ(odd, third)


@inline
def _take(rows: Array, start: int) -> Lanes:
    taken = load(rows, start)
    store(rows, start, zeros(rows))
    return taken


@subroutine
def count_rows(rows: Array, step: int, number: int, planes: Array, depth: int) -> None:
    """Count, for each bit, the first `number` rows in which it is set. This clears those rows.

    Rows start `step` bytes apart, and it goes on to a multiple of four of them. Only the first
    `depth` planes are written.
    """
    ones = twos = zeros(rows)
    for plane in range(2, depth):
        store(planes, plane * WIDTH, ones)
    for start in range(0, number * step, 4 * step):
        first, ones = _add(ones, _take(rows, start), _take(rows, start + step))
        second, ones = _add(ones, _take(rows, start + 2 * step), _take(rows, start + 3 * step))
        carry, twos = _add(twos, first, second)
        for plane in range(2 * WIDTH, depth * WIDTH, WIDTH):
            old = load(planes, plane)
            store(planes, plane, differ(old, carry))
            carry = both(old, carry)
    store(planes, 0, ones)
    store(planes, WIDTH, twos)


@inline
def keep_greater(most: Array, planes: Array, depth: int, barred: Lanes) -> None:
    """Raise each counter of `most` to that of `planes`, but for the bits set in `barred`."""
    greater = zeros(most)
    for plane in range(0, depth * WIDTH, WIDTH):
        new = load(planes, plane)
        greater = differ(greater, both(differ(new, load(most, plane)), differ(new, greater)))
    greater = differ(greater, both(greater, barred))
    for plane in range(0, depth * WIDTH, WIDTH):
        old = load(most, plane)
        store(most, plane, differ(old, both(greater, differ(old, load(planes, plane)))))


@inline
def set_bit(rows: Array, row: int, counter: int) -> None:
    rows[row * WIDTH + (counter >> 3)] |= 1 << (counter & 7)


@subroutine
def read_counter(planes: Array, depth: int, counter: int) -> int:
    value = 0
    for plane in range(depth):
        value |= (planes[plane * WIDTH + (counter >> 3)] >> (counter & 7) & 1) << plane
    return value
