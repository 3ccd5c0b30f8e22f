"""The program as a guesser. It sees positions, and never the goal."""

import math
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from wordsieve.errors import BadOption, quoted
from wordsieve.hangman.advice import Advice, describe
from wordsieve.hangman.game import Game, Position
from wordsieve.hangman.search.kernel.state import ENTROPY, LIKELIEST, MISSES, WINS, WORST_CASE
from wordsieve.hangman.search.solver import Solver
from wordsieve.hangman.strategies import Decision, decide
from wordsieve.support.workers import Workers

_STRATEGIES = {"optimal": WINS, "likeliest": LIKELIEST, "entropy": ENTROPY}
_OBJECTIVES = {"wins": WINS, "misses": MISSES, "worst-case": WORST_CASE}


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
        return describe(position, self._decide(position), _aim(self, position.game))

    def _decide(self, position: Position) -> Decision:
        with Workers(1) as workers:
            solver = solver_for(self, position.game, workers)
            return workers.run(lambda: decide(solver, position))


def solver_for(player: Player, game: Game, workers: Workers) -> Solver:
    if player.strategy == "optimal" and player.effort is None and not game.closed:
        raise BadOption("Only a closed game can be proven: unknown words have no end.")
    return Solver(_aim(player, game), player.effort, workers.stop)


def _aim(player: Player, game: Game) -> int:
    if player.strategy != "optimal":
        return _STRATEGIES[player.strategy]
    aim = _OBJECTIVES[player.objective]
    return MISSES if aim == WINS and not game.lives else aim  # with no limit, every game is won
