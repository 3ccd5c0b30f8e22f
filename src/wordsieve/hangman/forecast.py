"""An estimate of the chance to win, from games of the likeliest letter on goals that may be."""

from collections.abc import Sequence

import numpy as np

from wordsieve.hangman.belief import Belief
from wordsieve.hangman.search.kernel.state import LIKELIEST, Pool
from wordsieve.hangman.search.solver import Solver

_PHRASES, _WORDS = 200, 4000  # how many phrases are played, and the words kept of all their parts


def win_chance(beliefs: Sequence[Belief], letters: str, lives: int) -> float:
    """It errs upwards, because these games know which words were imagined."""
    if len(beliefs) > 1:
        return _of_phrase(beliefs, letters, lives)
    words, chances, _ = beliefs[0]
    solver = Solver(LIKELIEST, 1, bytearray(1))
    misses, _ = solver.play(Pool(words, chances), lives, np.arange(len(words)))
    return max(1 - float(chances[misses >= lives].sum()), 0)


def _of_phrase(beliefs: Sequence[Belief], letters: str, lives: int) -> float:
    """The games run side by side: each array has a row for each."""
    draw, games = np.random.default_rng(0), np.arange(_PHRASES)
    parts = []
    for belief in beliefs:
        kept = belief.likeliest(_WORDS // len(beliefs))
        chances = belief.chances[kept] / belief.chances[kept].sum()
        places = Belief(belief.words[kept], chances, 0).places(letters).T
        goals = draw.choice(len(kept), _PHRASES, p=chances)
        parts.append((places, goals, np.tile(chances.astype(np.float32), (_PHRASES, 1))))
    present = np.any([places.T[goals] for places, goals, _ in parts], axis=0)
    tried, misses = np.zeros_like(present), np.zeros(_PHRASES, int)
    while (playing := (present & ~tried).any(axis=1) & (misses < lives)).any():
        absent = [w @ (places.T == 0) / w.sum(axis=1, keepdims=True) for places, _, w in parts]
        guesses = np.where(tried, 2, np.prod(absent, axis=0)).argmin(axis=1)
        tried[games, guesses] = True
        misses += playing & ~present[games, guesses]
        for places, goals, weights in parts:
            weights *= places[guesses] == places[guesses, goals][:, None]
    return float(np.mean(misses < lives))
