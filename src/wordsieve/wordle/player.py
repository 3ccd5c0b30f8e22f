"""The program as a player. It sees positions, and never the goal."""

from dataclasses import KW_ONLY, dataclass

from wordsieve.errors import BadOption, IllegalGuess, NoAnswer, quoted
from wordsieve.wordle.advice import Advice, describe
from wordsieve.wordle.game import Position
from wordsieve.wordle.splits import Choice
from wordsieve.wordle.strategies import STRATEGIES, best_guesses
from wordsieve.workers import Workers


@dataclass(frozen=True)
class Player:
    """A way of choosing guesses. The same position always gets the same guess."""

    strategy: str = "entropy"
    _: KW_ONLY
    opener: str | tuple[str, ...] = ()  # fixed first guesses
    seed: int = 0  # for the strategy `random`
    jobs: int | None = None  # threads; by default, one for each core

    def __post_init__(self) -> None:
        if self.strategy not in STRATEGIES:
            names = ", ".join(STRATEGIES)
            raise BadOption(f"There is no strategy {quoted(self.strategy)}: choose from {names}.")

    def guess(self, position: Position) -> str:
        """The next guess."""
        with Workers(self.jobs) as workers:
            return choose(self, position, workers)

    def advise(self, position: Position, top: int = 5) -> Advice:
        """The next guess, and the runners-up."""
        if top < 1:
            raise BadOption(f"The number of suggestions must be at least 1, not {top}.")
        with Workers(self.jobs) as workers:
            words = _best_words(self, position, top, workers)
        return Advice(tuple(describe(position, word) for word in words), proven=False)


def choose(player: Player, position: Position, workers: Workers) -> str:
    """`Player.guess`, for callers that bring their own threads."""
    return _best_words(player, position, 1, workers)[0]


def _best_words(player: Player, position: Position, top: int, workers: Workers) -> list[str]:
    if position.is_solved:
        raise NoAnswer("The game is already won.")
    if fixed := _fixed_guess(player, position):
        return [fixed]
    if len(position.candidates) == 1:
        return [position.candidates[0]]
    return best_guesses(player.strategy, Choice(position, top, workers, player.seed))


def _fixed_guess(player: Player, position: Position) -> str | None:
    """The next opener, unless play has left them, the answer is known or hard mode forbids it."""
    given = (player.opener,) if isinstance(player.opener, str) else player.opener
    openers = [position.game.parse_legal(word, "opener") for word in given]
    played = [clue.guess for clue in position.clues]
    if len(played) >= len(openers) or played != openers[: len(played)]:
        return None
    if played and len(position.candidates) == 1:
        return None
    try:
        position.check(openers[len(played)])
    except IllegalGuess:
        return None
    return openers[len(played)]
