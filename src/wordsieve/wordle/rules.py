"""Rules: what feedback a guess gets, and how that is written. The search needs to know no more.

Under every rule, only guessing the answer wins, and that has a feedback of its own.
"""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from wordsieve.errors import BadFeedback, BadOption, StrategyError, quoted
from wordsieve.support import own_code
from wordsieve.wordle.feedback import GREEN, GREY, WIN, YELLOW, Clue, Feedback, parse_feedback


def feedback_for(guess: str, answer: str) -> str:
    """Greens first; then, left to right, a letter is yellow while an unclaimed copy is left."""
    unclaimed = [actual for letter, actual in zip(guess, answer, strict=True) if letter != actual]
    tiles = ""
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            tiles += GREEN
        elif letter in unclaimed:
            unclaimed.remove(letter)
            tiles += YELLOW
        else:
            tiles += GREY
    return tiles


class Rule:
    name: ClassVar[str]
    has_tiles: ClassVar[bool] = False  # on which families, the hard modes and pictures depend
    is_symmetric: ClassVar[bool] = True  # it treats all letters alike, and all places

    def feedback(self, guess: str, answer: str) -> str:
        raise NotImplementedError

    def parse(self, feedback: Feedback, length: int) -> str:
        """Feedback as a person gives it, as `feedback` writes it."""
        raise NotImplementedError

    def of_tiles(self, tiles: str) -> str | None:
        """The feedback, if it follows from Wordle's. The kernels then fill the matrix."""
        return None

    def slips(self, given: str, true: str) -> list[tuple[int, str, int]]:
        """What must have been mistyped: each a tile from 1 or else 0, its truth, and by how far."""
        return [(0, true, 1)] * (given != true)

    def check_tiles(self, things: str) -> None:
        if not self.has_tiles:
            raise BadOption(
                f"{things} can be used only with coloured tiles, which this game lacks."
            )


@dataclass(frozen=True)
class Tiles(Rule):
    """Wordle's: a colour for each letter, such as BBYBG."""

    name, has_tiles = "tiles", True
    feedback = staticmethod(feedback_for)
    parse = staticmethod(parse_feedback)

    def of_tiles(self, tiles: str) -> str:
        return tiles

    def slips(self, given: str, true: str) -> list[tuple[int, str, int]]:
        return [(place + 1, tile, 1) for place, tile in enumerate(true) if tile != given[place]]


@dataclass(frozen=True)
class Pegs(Rule):
    """Mastermind's: how many are in the right place and how many are misplaced, such as 1,2."""

    name = "pegs"

    def feedback(self, guess: str, answer: str) -> str:
        return self.of_tiles(feedback_for(guess, answer))

    def of_tiles(self, tiles: str) -> str:
        return f"{tiles.count(GREEN)},{tiles.count(YELLOW)}"

    def parse(self, feedback: Feedback, length: int) -> str:
        text = _written(feedback)
        counts = re.fullmatch(r"\s*([0-9])\s*[, ]\s*([0-9])\s*", text)
        if not counts or int(counts[1]) + int(counts[2]) > length:
            raise BadFeedback(
                f"The feedback {quoted(text)} is not two counts of {length} at most in all: write "
                "those in the right place and then those misplaced, such as 1,2."
            )
        return f"{counts[1]},{counts[2]}"

    def slips(self, given: str, true: str) -> list[tuple[int, str, int]]:
        distance = sum(abs(int(a) - int(b)) for a, b in zip(given[::2], true[::2], strict=True))
        return [(0, true, distance)] * (given != true)


@dataclass(frozen=True)
class OwnRule(Rule):
    """A user's function of a guess and an answer. Its values are written as they print."""

    function: Callable[[str, str], Hashable]
    length: int
    _texts: dict[Hashable, str] = field(default_factory=dict, compare=False, repr=False)
    _taken: set[str] = field(default_factory=set, compare=False, repr=False)

    name, is_symmetric = "own", False

    def feedback(self, guess: str, answer: str) -> str:
        if guess == answer:
            return WIN
        try:
            value = self.function(guess, answer)
            return self._texts.get(value) or self._name(value)
        except (Exception, SystemExit) as error:
            fault = own_code.failure(
                error, f"for {guess} and {answer}", *own_code.start_of(self.function)
            )
            raise StrategyError(str(fault).replace("The strategy", "The rule", 1)) from error

    def _name(self, value: Hashable) -> str:
        """A value that would look like a win, or like another value, gets a mark after it."""
        text = _plain(value)
        while text in self._taken or Clue("?" * self.length, text).is_win:
            text += "*"
        self._taken.add(text)
        return self._texts.setdefault(value, text)

    def parse(self, feedback: Any, length: int) -> str:
        """Text is taken as it is written, and anything else as one of the function's values."""
        if isinstance(feedback, str | list):
            return _plain(feedback)
        return self._texts.get(feedback) or self._name(feedback)


def _plain(value: Any) -> str:
    """Without what parts a clue from its word."""
    return "".join(_written(value).split()).replace(":", ";").replace("=", "~") or "-"


def _written(value: Any) -> str:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    parts = map(_written, value)
    return ",".join(sorted(parts) if isinstance(value, frozenset) else parts)


TILES, PEGS = Tiles(), Pegs()
# The rule and the guess limit of each game that has its own.
USUAL = {"mastermind": (PEGS, 10), "bulls-and-cows": (PEGS, 0)}
