"""What a player has to say about several boards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from wordsieve.boards.game import Position
from wordsieve.support.results import Data, Table, as_data
from wordsieve.wordle.advice import Suggestion as Suggestion


@dataclass(frozen=True)
class Advice(Sequence[Suggestion], Table):  # type: ignore[misc]  # it iterates over suggestions
    """Suggestions, best first. Their figures are estimates, except for a last board."""

    suggestions: tuple[Suggestion, ...]
    position: Position = field(repr=False, compare=False)

    def __getitem__(self, index: Any) -> Any:
        return self.suggestions[index]

    def __len__(self) -> int:
        return len(self.suggestions)

    def rows(self) -> list[Data]:
        return [each.to_dict() for each in self.suggestions]

    def to_dict(self) -> Data:
        position = self.position
        known = {"solved": position.is_solved, "guesses_left": position.guesses_left}
        return known | {
            "boards": as_data(position.boards),
            "suggestions": self.rows(),
            "proven": False,
        }
