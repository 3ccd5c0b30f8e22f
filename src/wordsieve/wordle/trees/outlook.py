"""The figures of a whole strategy, over a position's candidates."""

import math
from dataclasses import dataclass

from wordsieve.support.results import Data, Result
from wordsieve.wordle.game import Position
from wordsieve.wordle.trees.tree import Routes


@dataclass(frozen=True)
class Outlook(Result):
    """Guesses are counted from the position, and a lost game is played to its end."""

    opener: str
    total_guesses: float  # the sum of weight times guesses; an int if it is whole
    average_guesses: float
    worst_case: int
    win_probability: float
    partner: str | None = None  # the fixed word after the opener, if those were ranked

    def to_dict(self) -> Data:
        return {key: value for key, value in super().to_dict().items() if value is not None}


def outlook_of(position: Position, routes: Routes) -> Outlook:
    weight, chances, left = (
        position.game.words.weight,
        position.probabilities,
        position.guesses_left,
    )
    lengths = {word: len(routes[word]) for word in position.candidates}
    total = float(sum(weight(word) * length for word, length in lengths.items()))
    lost = [chances[word] for word, length in lengths.items() if left is not None and length > left]
    whole = math.fsum(chances.values())
    return Outlook(
        opener=routes[position.candidates[0]][0],
        total_guesses=tidy(total),
        average_guesses=round(
            math.fsum(chances[word] * length for word, length in lengths.items()) / whole, 12
        ),
        worst_case=max(lengths.values()),
        win_probability=1 - math.fsum(lost) / whole,
    )


def tidy(total: float) -> float:
    """Without the noise of rounding, and as an int if a float holds all its digits."""
    rounded = total if total.is_integer() and total < 2**53 else float(f"{total:.12g}")
    return int(rounded) if rounded.is_integer() and rounded < 2**53 else rounded
