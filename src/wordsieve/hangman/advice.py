"""A decision as it is shown, with the chances behind it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordsieve.hangman.belief import Belief
from wordsieve.hangman.forecast import win_chance
from wordsieve.hangman.game import Game, Position
from wordsieve.hangman.search.kernel.state import WINS
from wordsieve.hangman.strategies import Decision
from wordsieve.support import notebook
from wordsieve.words.dictionary import BLANK

_WORDS_SHOWN = 20


@dataclass(frozen=True)
class Advice:
    letter: str
    letters: dict[str, float]  # each one's chance of a hit: `letter`, and then the likeliest first
    words: tuple[dict[str, float], ...]  # for each word of the pattern, its likeliest candidates
    guesses: dict[str, float]  # the likeliest goals that those make
    unknown: float  # the chance that a word is outside the dictionary
    win_probability: float
    is_exact: bool  # whether that is more than an estimate
    proven: bool  # no letter is better for the objective

    def _repr_html_(self) -> str:
        return notebook.table(f"Guess {self.letter}", ["letter", "chance"], self.letters.items())


def describe(position: Position, decision: Decision, aim: int) -> Advice:
    letter, chances, beliefs, result = decision
    ranked = sorted(zip(position.untried, chances.tolist(), strict=True), key=lambda c: -c[1])
    hidden = [b for b, p in zip(beliefs, position.parts, strict=True) if BLANK in p.pattern]
    lives, exact = position.lives_left, True
    if not lives:
        winning = float(lives is None)
    elif result and aim == WINS:
        winning, exact = 1 - result.cost, result.proven
    else:
        winning, exact = win_chance(hidden, position.untried, lives), False
    words = tuple(_likeliest_words(position.game, belief) for belief in beliefs)
    return Advice(
        letter,
        {letter: 0.0} | {each: chance for each, chance in ranked if chance},
        words,
        _likeliest_goals(position, words),
        1 - math.prod(1 - float(each.chances[each.known :].sum()) for each in beliefs),
        winning,
        exact,
        proven=bool(result and result.proven and lives != 0),
    )


def _likeliest_words(game: Game, belief: Belief) -> dict[str, float]:
    """Words that are played alike, such as resume and résumé, share their chance by weight."""
    dictionary, words = game.dictionary, {}
    for number in np.argsort(-belief.chances[: belief.known], kind="stable")[:_WORDS_SHOWN]:
        played = belief.word(number)
        for word in dictionary.spellings(played):
            share = dictionary.weights[word] / dictionary.played[played]
            words[word] = float(belief.chances[number]) * share
    return dict(sorted(words.items(), key=lambda pair: -pair[1]))


def _likeliest_goals(position: Position, words: Sequence[dict[str, float]]) -> dict[str, float]:
    goals = {position.pattern: 1.0}
    for (start, pattern, _), chances in zip(position.parts, words, strict=True):
        if not chances and BLANK not in pattern:
            continue
        filled = (
            (goal[:start] + word + goal[start + len(word) :], before * chance)
            for goal, before in goals.items()
            for word, chance in chances.items()
        )
        goals = dict(sorted(filled, key=lambda pair: -pair[1])[:_WORDS_SHOWN])
    return goals
