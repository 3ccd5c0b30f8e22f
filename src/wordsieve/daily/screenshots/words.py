"""From the chances of letters to clues: legal words, in rows that agree with one another."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.daily.screenshots.tiles import UNKNOWN
from wordsieve.support.arrays import Array
from wordsieve.wordle.feedback import COLOURS, Clue
from wordsieve.wordle.game import Game

_SURE = 0.99  # the share of the chance that a row's reading must hold
_PLAUSIBLE = 0.003  # a word may not overrule the picture if it is this much less like it
_CLEAR = 0.995  # every letter of a word that is not on our lists must be at least so likely
_OFF_LIST = 1e-4  # how likely such a word is, beside a legal one
_NEGLIGIBLE = 1e-4  # beside a row's likeliest word
_MOST_WORDS, _MOST_UNKNOWN_COLOURS, _BEAM = 30, 1, 100


class _Option(NamedTuple):
    clue: Clue
    chance: float
    is_acceptable: bool


def settle(game: Game, rows: Sequence[tuple[Array, str]]) -> tuple[list[Clue | None], list[int]]:
    """For each row's letter chances and feedback, its clue, or None if that is in doubt; and the
    rows, from 1, that are plain to read but whose colours fit no answer."""
    folded = game.words.alphabet.fold("".join(game.words.legal))
    letters = np.frombuffer(folded.encode(), np.uint8).reshape(-1, game.words.length) - ord("a")
    options = {number: _options(game, letters, *row) for number, row in enumerate(rows)}
    for number in range(len(rows) - 1):  # nothing follows a win
        options[number] = [each for each in options[number] if not each.clue.is_win]
    readable = {number: theirs for number, theirs in options.items() if theirs}
    contradict = not (found := _agreed(game, readable))
    if contradict:
        # Those without which the others agree are to blame, or else all are.
        rests = ({n: row for n, row in readable.items() if n != left} for left in readable)
        agreeing = [clues for rest in rests if (clues := _agreed(game, rest))]
        found = {n: agreeing[0][n] for n in readable if agreeing and all(n in a for a in agreeing)}
    blamed = [number for number in readable if contradict and number not in found]
    are_plain = all(
        UNKNOWN not in rows[n][1] and rows[n][0].max(axis=1).min() > _SURE for n in blamed
    )
    return [found.get(n) for n in range(len(rows))], [n + 1 for n in blamed if are_plain]


def _options(game: Game, letters: Array, chances: Array, feedback: str) -> list[_Option]:
    """What one row could be on its own; nothing, if too little of it can be seen."""
    lists, clearest = game.words, chances.max(axis=1)
    likeness = (chances / clearest[:, None])[np.arange(lists.length), letters].prod(axis=1)
    close = np.flatnonzero(likeness > _NEGLIGIBLE * max(likeness.max(), _OFF_LIST))
    if len(close) > _MOST_WORDS or feedback.count(UNKNOWN) > _MOST_UNKNOWN_COLOURS:
        return []
    words = [(lists.legal[n], likeness[n], likeness[n] > _PLAUSIBLE) for n in close]
    seen = "".join(chr(ord("a") + letter) for letter in chances.argmax(axis=1))
    if not lists.find(seen):
        words.append((seen, _OFF_LIST, clearest.min() >= _CLEAR))
    if not any(is_acceptable for _, _, is_acceptable in words):
        return []
    colours = itertools.product(*(COLOURS if tile == UNKNOWN else tile for tile in feedback))
    return [
        _Option(Clue(word, "".join(tiles)), chance, is_acceptable)
        for tiles, (word, chance, is_acceptable) in itertools.product(colours, words)
    ]


def _agreed(game: Game, rows: dict[int, list[_Option]]) -> dict[int, Clue | None]:
    """Each row's clue, if it is sure among the readings that some answer fits. Empty if none do."""
    wins = {each.clue.guess for options in rows.values() for each in options if each.clue.is_win}
    is_won = any(all(each.clue.is_win for each in options) for options in rows.values())
    answers = [*wins] if is_won else [*wins.union(game.words.legal)]
    order = sorted(rows, key=lambda number: len(rows[number]))  # the clearest narrow it first
    readings: list[tuple[float, list[str], tuple[_Option, ...]]] = [(1.0, answers, ())]
    for number in order:
        longer = []
        for (chance, answers, chosen), option in itertools.product(readings, rows[number]):
            guess, feedback = option.clue
            if fitting := [word for word in answers if game.feedback(guess, word) == feedback]:
                longer.append((chance * option.chance, fitting, (*chosen, option)))
        readings = sorted(longer, key=lambda reading: -reading[0])[:_BEAM]
    found: dict[int, Clue | None] = {}
    total = math.fsum(chance for chance, _, _ in readings)
    for place, number in enumerate(order if readings else ()):
        best = readings[0][2][place]
        share = sum(chance for chance, _, chosen in readings if chosen[place] is best) / total
        found[number] = best.clue if share >= _SURE and best.is_acceptable else None
    return found
