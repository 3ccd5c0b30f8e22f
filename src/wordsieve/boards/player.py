"""The player on several boards: a strategy names some guesses, and quick games judge them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from wordsieve.boards.game import Position
from wordsieve.boards.lookahead import Estimate, judge
from wordsieve.boards.strategies import can_look_ahead, strategies_of
from wordsieve.errors import BadOption, NoAnswer
from wordsieve.support.results import Data, Result, Table, as_data
from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import describe
from wordsieve.wordle.player import Player, lineup_of


@dataclass(frozen=True)
class Suggestion(Result):
    """The last three are estimates, and None without look-ahead. Only a last board's are exact."""

    word: str
    is_candidate: bool  # on any board
    probability: float  # of solving a board
    entropy: float  # summed over the boards
    expected_guesses: float | None = None
    win_probability: float | None = None
    worst_case: int | None = None


class Suggestions(list[Suggestion], Table):  # type: ignore[misc]
    """A list of suggestions, best first, which knows its position."""

    def __init__(self, position: Position, suggestions: Iterable[Suggestion] = ()) -> None:
        super().__init__(suggestions)
        self.position = position

    def rows(self) -> list[Data]:
        return [each.to_dict() for each in self]

    def to_dict(self) -> Data:
        return {
            "solved": self.position.is_solved,
            "boards": as_data(self.position.boards),
            "suggestions": self.rows(),
            "proven": False,
        }


def advise(position: Position, player: Player, top: int = 5) -> Suggestions:
    """The next guess, and the runners-up."""
    check_player(position, player)
    board, *others = position.unsolved
    if not others:
        names, found = Suggestion.__annotations__, player.advise(board, top).suggestions
        return Suggestions(position, (Suggestion(**each._data(*names)) for each in found))
    with Workers(player.jobs) as workers:
        words = _shortlist(position, player, top, workers)
        if not _looks_ahead(position, player):
            return Suggestions(position, (_describe(position, word) for word in words[:top]))
        estimates = workers.run(judge, position, words, player.effort or 1, workers)
    return Suggestions(position, (_describe(position, each.word, each) for each in estimates[:top]))


def next_guess(position: Position, player: Player, workers: Workers) -> str:
    """The first word of `advise`, for callers that bring their own threads."""
    board, *others = position.unsolved
    if not others:
        return lineup_of(player).guess(board, workers)
    words = _shortlist(position, player, 1, workers)
    if len(words) > 1 and _looks_ahead(position, player):
        return workers.run(judge, position, words, player.effort or 1, workers)[0].word
    return words[0]


def check_player(position: Position, player: Player) -> None:
    if position.is_solved:
        raise NoAnswer("The game is already won.")
    if (
        player.objective != "average"
        or player.follow
        or player.host != "random"
        or not player.effort
    ):
        raise BadOption("Several boards go with no objective, tree, proof or adversarial host.")


def _shortlist(position: Position, player: Player, top: int, workers: Workers) -> list[str]:
    """The guesses of the first strategy that has any."""
    return next(filter(None, (each(position, top, workers) for each in strategies_of(player))))


def _looks_ahead(position: Position, player: Player) -> bool:
    is_ours = player.strategy == "optimal" and not lineup_of(player).is_own
    return is_ours and can_look_ahead(position)


def _describe(position: Position, word: str, estimate: Estimate | None = None) -> Suggestion:
    each = [describe(board, word) for board in position.unsolved]
    return Suggestion(
        word,
        any(one.is_candidate for one in each),
        1 - math.prod(1 - one.probability for one in each),
        sum(one.entropy for one in each),
        *(estimate[1:] if estimate else ()),
    )
