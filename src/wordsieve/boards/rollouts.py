"""Quick whole games on several boards, by which a guess is judged.

Words are numbers: the candidates of all the boards, and then other guesses worth a thought.
"""

from typing import NamedTuple

from wordsieve.kernels.calls import by_reference, inline, kernel, subroutine
from wordsieve.support.arrays import Array

HIT = 1.25  # a chance to solve a board is worth this many times a chance to pin one down
_TRIED, _TRIED_ON_A_BOARD = 40, 16  # candidates that a quick game considers at each turn


@by_reference
class Tabletop(NamedTuple):
    labels: Array  # [guess, answer]
    start: Array  # [board, place]: each board's candidates, heaviest first
    start_sizes: Array
    weights: Array  # by answer
    probes: Array  # guesses that are always considered
    words: Array  # as `start`, during a game
    sizes: Array  # 0 once a board is solved
    marks: Array  # by label, the last count that met it; then that count


@kernel
def play_all(table: Tabletop, guesses: Array, goals: Array, lengths: Array) -> None:
    """The number of guesses, by first guess and row of goals."""
    for number, first in enumerate(guesses):
        for game in range(len(goals)):
            table.sizes[:] = 0
            left, turns = _play(table, table.start, table.start_sizes, first, goals[game]), 1
            while left:
                left = _play(table, table.words, table.sizes, _next_guess(table), goals[game])
                turns += 1
            lengths[number, game] = turns


@subroutine
def _play(table: Tabletop, words: Array, sizes: Array, guess: int, goals: Array) -> int:
    """Narrow every board, and return how many are unsolved."""
    labels, unsolved = table.labels[guess], 0
    for board, goal in enumerate(goals):
        kept = 0
        for word in words[board, : sizes[board] if goal != guess else 0]:
            table.words[board, kept] = word
            kept += labels[word] == labels[goal]
        table.sizes[board] = kept
        unsolved += kept > 0
    return unsolved


@subroutine
def _next_guess(table: Tabletop) -> int:
    """A known word, which must be played anyway; or else the best of a few likely ones."""
    least = len(table.weights)
    for board, size in enumerate(table.sizes):
        if size == 1:
            known: int = table.words[board, 0]
            return known
        least = size if 0 < size < least else least
    best, tried = (-1.0, 0), 0
    for board, size in enumerate(table.sizes):
        if tried < _TRIED or size == least:
            best = _best_of(table, table.words[board, : min(size, _TRIED_ON_A_BOARD)], best)
            tried += min(size, _TRIED_ON_A_BOARD)
    return (_best_of(table, table.probes, best) if least > 2 else best)[1]


@subroutine
def _best_of(table: Tabletop, guesses: Array, best: tuple[float, int]) -> tuple[float, int]:
    """The greatest merit so far, and its guess."""
    for guess in guesses:
        merit = _merit(table, guess)
        if merit > best[0]:
            best = merit, guess + 0
    return best


@inline
def _merit(table: Tabletop, guess: int) -> float:
    """Over the boards, the chance of knowing the word after this guess, and of hitting it."""
    labels, marks, merit = table.labels[guess], table.marks, 0.0
    for board, size in enumerate(table.sizes):
        mark = marks[-1] = marks[-1] + 1
        whole = found = 0.0
        for word in table.words[board, :size]:
            whole += table.weights[word]
            found += table.weights[word] * ((marks[labels[word]] != mark) + HIT * (word == guess))
            marks[labels[word]] = mark
        merit += found / whole if size else 0.0
    return merit
