"""What a strategy is: a position goes in, and a guess or advice comes out."""

from collections.abc import Iterable

from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Advice, describe
from wordsieve.wordle.game import Position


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
