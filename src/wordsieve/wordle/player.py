"""The program as a player. It sees positions, and never the goal."""

from dataclasses import KW_ONLY, dataclass

from wordsieve.errors import BadOption, IllegalGuess, quoted
from wordsieve.wordle import book, optimal
from wordsieve.wordle.advice import Advice, describe
from wordsieve.wordle.exact.objectives import Objective, check_objective
from wordsieve.wordle.game import Position
from wordsieve.wordle.optimum import check_search
from wordsieve.wordle.splits import Choice
from wordsieve.wordle.strategies import STRATEGIES, best_guesses
from wordsieve.wordle.tree import Tree, routes_from
from wordsieve.workers import Workers


@dataclass(frozen=True)
class Player:
    """A way of choosing guesses. The same position always gets the same guess."""

    strategy: str = "optimal"
    _: KW_ONLY
    objective: Objective = "average"  # for `optimal`
    effort: float | None = 1  # scales the work of `optimal`; None lifts the bound
    opener: str | tuple[str, ...] = ()  # fixed first guesses
    follow: Tree | None = None  # played wherever it has a guess
    seed: int = 0  # for `random`
    jobs: int | None = None  # threads; by default, one for each core

    def __post_init__(self) -> None:
        if self.strategy not in ("optimal", *STRATEGIES):
            names = ", ".join(["optimal", *STRATEGIES])
            raise BadOption(f"There is no strategy {quoted(self.strategy)}: choose from {names}.")
        check_objective(self.objective)

    def guess(self, position: Position) -> str:
        """The next guess."""
        with Workers(self.jobs) as workers:
            return choose(self, position, workers)

    def advise(self, position: Position, top: int = 5) -> Advice:
        """The next guess, and the runners-up."""
        check_search(position, top, self.effort)
        if fixed := _fixed_guess(self, position):
            routes = routes_from(self.follow, position) if self.follow else {}
            complete = routes.keys() >= set(position.candidates)
            return Advice((describe(position, fixed, routes if complete else None),), False)
        with Workers(self.jobs) as workers:
            if advice := _searched(self, position, top, workers):
                return advice
            words = _one_step(self, position, top, workers)
        return Advice(tuple(describe(position, word) for word in words), False)


def choose(player: Player, position: Position, workers: Workers) -> str:
    """`Player.guess`, for callers that bring their own threads."""
    check_search(position, 1, player.effort)
    if fixed := _fixed_guess(player, position):
        return fixed
    if advice := _searched(player, position, 1, workers):
        return advice.best.word
    return _one_step(player, position, 1, workers)[0]


def _searched(player: Player, position: Position, top: int, workers: Workers) -> Advice | None:
    if player.strategy != "optimal":
        return None
    page = None if player.objective == "worst-case" else book.look_up(position)
    if page and (page.proven or player.effort == 1):
        return Advice(page.suggestions[:top], page.proven)
    return optimal.search(position, player.objective, top, player.effort, workers)


def _one_step(player: Player, position: Position, top: int, workers: Workers) -> list[str]:
    if len(position.candidates) == 1:
        return [position.candidates[0]]
    strategy = "entropy" if player.strategy == "optimal" else player.strategy
    return best_guesses(strategy, Choice(position, top, workers, player.seed))


def _fixed_guess(player: Player, position: Position) -> str | None:
    """The tree's guess, or the next opener.

    Openers end when play leaves them, when the answer is known, or when hard mode forbids one.
    """
    if player.follow and (guess := player.follow.guess_after(position.clues)):
        position.check(position.game.parse_legal(guess))
        return guess
    openers = position.game.parse_openers(player.opener)
    played = tuple(clue.guess for clue in position.clues)
    if len(played) >= len(openers) or played != openers[: len(played)]:
        return None
    if played and len(position.candidates) == 1:
        return None
    try:
        position.check(openers[len(played)])
    except IllegalGuess:
        return None
    return openers[len(played)]
