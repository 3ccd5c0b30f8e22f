"""Players against a host over many games: which goals are played, and which of them count."""

from collections.abc import Mapping
from typing import Any, get_args

from wordsieve.errors import BadOption, check_choice
from wordsieve.hangman.game import Game
from wordsieve.hangman.host import HostKind, settable_words
from wordsieve.hangman.player import Player
from wordsieve.hangman.study.evaluation import Evaluation
from wordsieve.hangman.study.simulator import evaluate
from wordsieve.support.outcomes import Comparison, compare
from wordsieve.support.wording import counted
from wordsieve.words.weights import draw_goals

HARDEST = 100  # games that the hard host plays, unless a count is given


class Contest:
    """The goals are the dictionary's or those `listed`, and of `length` if that is given.

    The random host plays them all, or draws `count`. The others play those that cost most.
    """

    def __init__(
        self,
        game: Game,
        host: str,
        listed: Mapping[str, float] | None,
        length: int | None,
        count: int | None,
    ) -> None:
        check_choice("host", host, get_args(HostKind))
        if host == "adversarial" and (count or listed):
            raise BadOption(
                "The adversarial host chooses its own goals: leave out --count and --goals."
            )
        self._game, self._host, self._count = game, host, count
        self._weights: Mapping[str, float]
        if listed is not None:
            self._weights = {goal: listed[goal] for goal in listed if length in (None, len(goal))}
        elif host == "random" and count is None:
            self._weights = game.dictionary.of_length(length)
        else:
            self._weights = settable_words(game, length)
        if not self._weights:
            raise BadOption(f"No goal has {counted(length or 0, 'letter')}.")

    @property
    def draws_goals(self) -> bool:
        return self._host == "random" and self._count is not None

    def play(self, player: Player, seed: int | None, **options: Any) -> Evaluation:
        """The same seed gives every player the same goals. `options` are those of `evaluate`."""
        count, weights = self._count or HARDEST, self._weights
        goals = draw_goals(weights, count, seed) if self.draws_goals else weights
        result = evaluate(self._game, player, goals, **options)
        if self._host == "adversarial":
            return result.against_adversary()
        return result.hardest(count) if self._host == "hard" else result

    def compare(self, results: Mapping[str, Evaluation]) -> Comparison:
        """Only the random host keeps the same goals for all, so only its games can be paired."""
        return compare(results) if self._host == "random" else Comparison(results)
