"""The strategy `optimal` against the adversarial host: the shortest list of guesses that wins."""

from dataclasses import dataclass, replace

from wordsieve.support.workers import Workers
from wordsieve.wordle import search
from wordsieve.wordle.advice import Advice, describe
from wordsieve.wordle.game import Position
from wordsieve.wordle.host import held, reply
from wordsieve.wordle.strategies.protocol import Strategy


@dataclass(frozen=True)
class Adversary(Strategy):
    effort: float | None
    familiar: bool = False

    def advise(self, position: Position, top: int, workers: Workers) -> Advice:
        position.game.rule.check_tiles("The adversarial host")
        return _advice(position, *self._shortest_win(held(position), workers))

    def consider(self, position: Position, guess: str, workers: Workers) -> Advice:
        """The shortest win that starts with `guess`."""
        if held(position).candidates == (guess,):
            return _advice(position, (guess,), True)
        rest, shortest = self._shortest_win(reply(position, guess), workers)
        return _advice(position, (guess, *rest), shortest)

    def _shortest_win(self, position: Position, workers: Workers) -> tuple[tuple[str, ...], bool]:
        return search.find_shortest_win(position, self.effort, workers, familiar=self.familiar)


def _advice(position: Position, route: tuple[str, ...], shortest: bool) -> Advice:
    """The host's replies are known, so the expected guesses are also the worst case."""
    wins = position.game.within_limit(len(position.clues) + len(route))
    suggestion = replace(
        describe(position, route[0]),
        expected_guesses=len(route),
        worst_case=len(route),
        win_probability=float(wins),
        score=len(route),
        scored_guesses=len(route),
        loss_probability=float(not wins),
    )
    return Advice((suggestion,), shortest, route, shortest, len(position.candidates))
