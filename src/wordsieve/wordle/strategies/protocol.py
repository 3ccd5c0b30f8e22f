"""What a strategy is, and the simplest ones: a stored tree, fixed openers, and the last word."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Advice, describe
from wordsieve.wordle.game import Position
from wordsieve.wordle.trees.editions import check_rule
from wordsieve.wordle.trees.tree import Tree, routes_from

log = logging.getLogger(__name__)


class Strategy:
    """A way of choosing guesses. It answers None where it has nothing to say.

    A subclass defines either method, or both if a bare guess is quicker to find than advice.
    """

    is_own = False  # whether it calls a user's code, which may not be safe on several threads

    def guess(self, position: Position, workers: Workers) -> str | None:
        advice = self.advise(position, 1, workers)
        return advice.best.word if advice else None

    def advise(self, position: Position, top: int, workers: Workers) -> Advice | None:
        guess = self.guess(position, workers)
        return plain_advice(position, [guess]) if guess else None


class Lineup(Strategy):
    """Strategies that are asked in turn, until one answers. The last must always answer."""

    def __init__(self, *strategies: Strategy) -> None:
        self.strategies = strategies
        self.is_own = any(each.is_own for each in strategies)

    def guess(self, position: Position, workers: Workers) -> str:
        for strategy in self.strategies:
            if guess := strategy.guess(position, workers):
                return guess
        raise AssertionError("no strategy answered")

    def advise(self, position: Position, top: int, workers: Workers) -> Advice:
        for strategy in self.strategies:
            if advice := strategy.advise(position, top, workers):
                return advice
        raise AssertionError("no strategy answered")


def plain_advice(position: Position, guesses: Iterable[str]) -> Advice:
    """Advice with only the figures that take no looking ahead."""
    return Advice(tuple(describe(position, guess) for guess in guesses), proven=False)


@dataclass(frozen=True)
class StoredTree(Strategy):
    """Plays a tree wherever that has a guess."""

    tree: Tree

    def guess(self, position: Position, workers: Workers) -> str | None:
        check_rule(self.tree, position.game)
        if guess := self.tree.guess_after(position.clues):
            position.check(position.game.parse_legal(guess))
        return guess

    def advise(self, position: Position, top: int, workers: Workers) -> Advice | None:
        if not (guess := self.guess(position, workers)):
            log.warning("The tree has no guess here, so this advice is not from it.")
            return None
        routes = routes_from(self.tree, position)
        is_whole = routes.keys() >= set(position.candidates)
        return Advice((describe(position, guess, routes if is_whole else None),), proven=False)


@dataclass(frozen=True)
class Openers(Strategy):
    """Plays fixed first guesses, until play leaves them, the answer is known or hard mode forbids
    one. `consider`, if given, works out their figures."""

    words: str | tuple[str, ...]
    consider: Callable[[Position, str], Advice] | None = None

    def guess(self, position: Position, workers: Workers) -> str | None:
        openers = position.game.parse_openers(self.words)
        played = tuple(clue.guess for clue in position.clues)
        if len(played) >= len(openers) or played != openers[: len(played)]:
            return None
        if played and len(position.candidates) == 1:
            return None
        guess = openers[len(played)]
        is_legal = not any(position.game.broken_rule(guess, clue) for clue in position.clues)
        return guess if is_legal and not position.game.breaks_known(guess) else None

    def advise(self, position: Position, top: int, workers: Workers) -> Advice | None:
        if self.consider and (guess := self.guess(position, workers)):
            return replace(self.consider(position, guess), proven=False)
        return super().advise(position, top, workers)


@dataclass(frozen=True)
class LastWord(Strategy):
    """Plays the answer, once no other word is possible."""

    score: float  # of a win in one guess

    def advise(self, position: Position, top: int, workers: Workers) -> Advice | None:
        word, *others = position.fitting if position.game.words.guarded else position.candidates
        if others:
            return None
        last, lost = describe(position, word, {word: [word]}), float(position.guesses_left == 0)
        scored = replace(last, score=self.score, scored_guesses=1.0, loss_probability=lost)
        return Advice((scored,), proven=True, exact=True, scored_words=1)
