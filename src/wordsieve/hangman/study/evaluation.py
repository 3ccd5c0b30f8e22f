"""The result of many games of Hangman."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordsieve.hangman.game import Game
from wordsieve.support import limits
from wordsieve.support.outcomes import Outcome, Statistics
from wordsieve.support.results import Data
from wordsieve.words.dictionary import shape_of


def most_misses(game: Game) -> int:
    """The misses at which a game is stopped, and lost. Only guesses at whole words get so far."""
    return max(len(game.dictionary.letters), min(game.lives, limits.CLUES))


def is_won(game: Game, misses: int) -> bool:
    return game.within_lives(misses) and misses < most_misses(game)


@dataclass(frozen=True)
class Evaluation(Statistics):
    """Many games, each played to its end and counted once, whatever its weight."""

    game: Game
    goals: tuple[str, ...] = field(repr=False)
    misses: dict[str, int] = field(repr=False)  # by goal
    proven: bool  # every letter was the best for the objective, over the whole dictionary
    each_game: tuple[int, ...] = field(default=(), repr=False)  # if a goal went two ways
    are_hardest: bool = False  # whether the goals were picked for their misses

    unit = "misses"

    @cached_property
    def outcomes(self) -> Sequence[Outcome]:
        misses = self.each_game or [self.misses[goal] for goal in self.goals]
        wins = {count: is_won(self.game, count) for count in set(misses)}
        return list(map(Outcome, self.goals, misses, map(wins.__getitem__, misses)))

    @property
    def limit(self) -> int | None:
        return self.game.lives - 1 if self.game.lives else None

    @property
    def average_misses(self) -> float:
        return self.average

    @property
    def worst_misses(self) -> int:
        return max(each.cost for each in self.outcomes)

    @property
    def stopped(self) -> list[str]:
        """The goals that were never found, because the strategy got nowhere. They count as lost."""
        most = most_misses(self.game)
        return sorted(each.goal for each in self.outcomes if each.cost >= most)

    def won(self, goal: str) -> bool:
        return is_won(self.game, self.misses[goal])

    def hardest(self, count: int) -> "Evaluation":
        """The games of the `hard` host: those with the most misses, hardest first."""
        goals = sorted(sorted(set(self.goals)), key=self.misses.__getitem__, reverse=True)
        return self._only(goals[:count])

    def against_adversary(self) -> "Evaluation":
        """The games of a perfect swapping host: the hardest goal of each shape.

        The player's letters depend only on the feedback, so no swapping can do better than that.
        """
        hardest = {shape_of(goal): goal for goal in reversed(self.hardest(len(self.goals)).goals)}
        return self._only(sorted(hardest.values(), key=lambda goal: (len(goal), goal)))

    def to_dict(self) -> Data:
        keys = (
            "games wins success_rate average_misses worst_misses distribution lost stopped proven"
        )
        data = self._data(*keys.split())
        if self.are_hardest:
            data["hardest"] = [{"word": each.goal, "misses": each.cost} for each in self.outcomes]
        return data

    def _only(self, goals: Sequence[str]) -> "Evaluation":
        return replace(self, goals=tuple(goals), each_game=(), are_hardest=True)
