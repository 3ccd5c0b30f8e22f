"""The statistics of many games, and of two strategies on the same games. Both games use these."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from wordsieve.errors import BadOption, quoted
from wordsieve.support import notebook
from wordsieve.support.results import Data, Result, Table


class Outcome(NamedTuple):
    goal: str
    cost: int  # guesses in Wordle, misses in Hangman
    won: bool


class Statistics(Table):
    """The base of both games' `Evaluation`, which only has to list its outcomes."""

    unit: ClassVar[str]  # what a game's cost counts

    @cached_property
    def outcomes(self) -> Sequence[Outcome]:
        """One for each game, in the order of the goals."""
        raise NotImplementedError

    @property
    def limit(self) -> int | None:
        """The highest cost at which a game is still won; None if there is no limit."""
        raise NotImplementedError

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def lost(self) -> list[str]:
        return sorted(each.goal for each in self.outcomes if not each.won)

    @property
    def wins(self) -> int:
        return sum(each.won for each in self.outcomes)

    @property
    def success_rate(self) -> float:
        return self.wins / self.games

    @property
    def distribution(self) -> dict[int, int]:
        """The number of games for each number of guesses or misses."""
        return dict(sorted(Counter(each.cost for each in self.outcomes).items()))

    @property
    def average(self) -> float:
        """The guesses or misses of a game."""
        return sum(each.cost for each in self.outcomes) / self.games

    def rows(self) -> list[Data]:
        return [{"goal": goal, self.unit: cost, "won": won} for goal, cost, won in self.outcomes]

    def _repr_html_(self) -> str:
        caption = f"{self.success_rate:.2%} won, with {self.average:.4f} {self.unit} on average"
        return notebook.table(caption, [self.unit, "games"], self.distribution.items())


@dataclass(frozen=True)
class Difference(Result):
    """The figures of `strategy` less those of `baseline`. One game gives no standard error."""

    strategy: str
    baseline: str
    difference: float  # in guesses or misses a game, so below 0 is better
    standard_error: float | None
    success_rate_difference: float
    success_rate_standard_error: float | None


@dataclass(frozen=True)
class Comparison(Table):
    """Evaluations by name, and how each differs from the first."""

    strategies: Mapping[str, Statistics]
    differences: tuple[Difference, ...] = ()

    def rows(self) -> list[Data]:
        return [{"strategy": name} | row for name, each in self.strategies.items() for row in each]

    def _repr_html_(self) -> str:
        return notebook.records("Differences on the same goals", self.differences)


def compare(evaluations: Mapping[str, Statistics]) -> Comparison:
    """Set evaluations of the same goals against the first of them.

    Each game is paired with the baseline's game for the same goal. So the luck of the draw cancels,
    and the standard error is smaller than that of either average.
    """
    if not evaluations:
        raise BadOption("There are no evaluations to compare.")
    (baseline, first), *others = evaluations.items()
    differences = []
    for name, other in others:
        if [each.goal for each in other.outcomes] != [each.goal for each in first.outcomes]:
            raise BadOption(f"{quoted(name)} and {quoted(baseline)} did not play the same goals.")
        pairs = list(zip(other.outcomes, first.outcomes, strict=True))
        costs = _mean_and_error([mine.cost - theirs.cost for mine, theirs in pairs])
        wins = _mean_and_error([mine.won - theirs.won for mine, theirs in pairs])
        differences.append(Difference(name, baseline, *costs, *wins))
    return Comparison(dict(evaluations), tuple(differences))


def _mean_and_error(values: Sequence[int]) -> tuple[float, float | None]:
    count, mean = len(values), sum(values) / len(values)
    squares = math.fsum((value - mean) ** 2 for value in values)
    return mean, math.sqrt(squares / (count - 1) / count) if count > 1 else None


def average(values: Iterable[float | None]) -> float | None:
    """Of those that are known; None if none is."""
    known = [value for value in values if value is not None]
    return round(sum(known) / len(known), 6) if known else None
