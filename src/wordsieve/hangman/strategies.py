"""Which letter to play: by the search where it applies, and otherwise by one step."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.errors import NoAnswer, quoted
from wordsieve.hangman.belief import Belief, believe, letter_chances
from wordsieve.hangman.game import Position
from wordsieve.hangman.search.kernel.state import ENTROPY, LIKELIEST, Pool
from wordsieve.hangman.search.solver import Result, Solver, shelf_of
from wordsieve.support.arrays import Array
from wordsieve.words.dictionary import BLANK, shape_of

# With unknown words about, a search pays only where it sees most of the belief, and a real risk.
_IMAGINED, _COVERED, _SAFE, _FAVOURITE = 100, 0.8, 0.9, 0.6
_OPEN_EFFORT = 0.25


class Decision(NamedTuple):
    letter: str
    chances: Array  # of the untried letters
    beliefs: list[Belief]  # by part
    result: Result | None  # of the search, if there was one


def decide(solver: Solver, position: Position) -> Decision:
    if position.is_solved:
        raise NoAnswer(
            f"{quoted(position.pattern)} has no blank left: write _ for a hidden letter."
        )
    letters, lives = position.untried, position.lives_left or 0
    beliefs = [believe(position, part) for part in position.parts]
    chances = letter_chances(beliefs, letters)
    letter, result = letters[chances.argmax()], None
    part, *others = (n for n, part in enumerate(position.parts) if BLANK in part.pattern)
    if position.game.closed and not others:
        letter, result = _among_candidates(solver, position, part, beliefs[part])
    elif solver.aim == ENTROPY:
        letter = _most_telling(beliefs, letters, chances)
    elif solver.aim != LIKELIEST and not others and chances.max() < _SAFE:
        letter = _among_likeliest(solver, beliefs[part], lives) or letter
    return Decision(letter, chances, beliefs, result)


def _among_candidates(
    solver: Solver, position: Position, part: int, belief: Belief
) -> tuple[str, Result]:
    """A letter that every candidate has in the same places is free, and goes first."""
    _, pattern, candidates = position.parts[part]
    word = candidates[0]
    free = [
        letter
        for letter in position.untried
        if letter in word
        and ((belief.words == ord(letter)) == (belief.words[0] == ord(letter))).all()
    ]
    if len(candidates) == 1:
        return free[0], Result(free[0], 0, solver.aim not in (LIKELIEST, ENTROPY))
    shelf = shelf_of(position.game.dictionary, shape_of(pattern))
    result = solver.choose(shelf.pool, shelf.numbers(candidates), position.lives_left or 0)
    return (*free, result.letter)[0], result


def _among_likeliest(solver: Solver, belief: Belief, lives: int) -> str | None:
    """The search's letter for the candidates and the likeliest imagined words, if it matters."""
    kept = belief.likeliest(belief.known + _IMAGINED)
    if belief.chances[kept].sum() < _COVERED or belief.chances.max() > _FAVOURITE:
        return None
    solver = solver._replace(effort=_OPEN_EFFORT * (solver.effort or 1))
    result = solver.choose(
        Pool(belief.words[kept], belief.chances[kept]), np.arange(len(kept)), lives
    )
    return result.letter if result.cost else None


def _most_telling(beliefs: Sequence[Belief], letters: str, chances: Array) -> str:
    """The letter of the highest entropy. That of a phrase is the sum over its words."""
    bits = np.zeros(len(letters))
    for belief in beliefs:
        for number, places in enumerate(belief.places(letters).T):
            buckets = np.bincount(np.unique(places, return_inverse=True)[1], belief.chances)
            bits[number] -= buckets @ np.log2(buckets)
    return letters[np.lexsort((-chances, -bits.round(9)))[0]]
