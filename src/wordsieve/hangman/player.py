"""The program as a guesser. It sees positions, and never the goal."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

import numpy as np

from wordsieve import notebook
from wordsieve.errors import BadOption, NoAnswer, quoted
from wordsieve.hangman.belief import Belief, believe, letter_chances
from wordsieve.hangman.exact.state import ENTROPY, LIKELIEST, MISSES, WINS, WORST_CASE, Pool
from wordsieve.hangman.forecast import win_chance
from wordsieve.hangman.game import Game, Position
from wordsieve.hangman.solver import Result, Solver, shelf_of
from wordsieve.kernels.compiler import Array
from wordsieve.words.dictionary import BLANK, shape_of
from wordsieve.workers import Workers

_STRATEGIES = {"optimal": WINS, "likeliest": LIKELIEST, "entropy": ENTROPY}
_OBJECTIVES = {"wins": WINS, "misses": MISSES, "worst-case": WORST_CASE}
# With unknown words about, a search pays only where it sees most of the belief, and a real risk.
_IMAGINED, _COVERED, _SAFE, _FAVOURITE = 100, 0.8, 0.9, 0.6
_OPEN_EFFORT = 0.25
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


@dataclass(frozen=True)
class Player:
    """A way of choosing letters. The same position always gets the same letter."""

    strategy: Literal["optimal", "likeliest", "entropy"] = "optimal"
    _: KW_ONLY
    objective: Literal["wins", "misses", "worst-case"] = "wins"  # for `optimal`
    effort: float | None = 1  # scales the work of `optimal`; None lifts the bound
    jobs: int | None = None  # threads for `evaluate`; by default, one for each core

    def __post_init__(self) -> None:
        for kind, names in (("strategy", _STRATEGIES), ("objective", _OBJECTIVES)):
            if (name := getattr(self, kind)) not in names:
                raise BadOption(f"There is no {kind} {quoted(name)}: choose {', '.join(names)}.")
        if self.effort is not None and not 0 < self.effort < math.inf:
            raise BadOption(f"The effort must be above 0, not {self.effort}.")

    def guess(self, position: Position) -> str:
        """The next letter."""
        return self._decide(position).letter

    def advise(self, position: Position) -> Advice:
        """The next letter, with the chances behind it."""
        letter, chances, beliefs, result = self._decide(position)
        ranked = sorted(zip(position.untried, chances.tolist(), strict=True), key=lambda c: -c[1])
        hidden = [b for b, p in zip(beliefs, position.parts, strict=True) if BLANK in p.pattern]
        lives, exact = position.lives_left, True
        if not lives:
            winning = float(lives is None)
        elif result and (self.strategy, self.objective) == ("optimal", "wins"):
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

    def _decide(self, position: Position) -> "Decision":
        with Workers(1) as workers:
            solver = solver_for(self, position.game, workers)
            return workers.run(lambda: decide(solver, position))


def solver_for(player: Player, game: Game, workers: Workers) -> Solver:
    aim = _OBJECTIVES[player.objective] if player.strategy == "optimal" else None
    if aim is not None and player.effort is None and not game.closed:
        raise BadOption("Only a closed game can be proven: unknown words have no end.")
    if aim == WINS and not game.lives:  # every game is won
        aim = MISSES
    return Solver(_STRATEGIES[player.strategy] if aim is None else aim, player.effort, workers.stop)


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
