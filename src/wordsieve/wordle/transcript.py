"""A real game that someone is typing in, mistakes and all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from wordsieve.errors import BadOption, IllegalGuess, quoted
from wordsieve.wordle.clues import Correction, parse_clue, replay
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Game, Position

Same = TypeVar("Same", bound="Transcript")


@dataclass(frozen=True)
class Transcript:
    """The rows typed so far, which may contradict. Each change gives a new transcript."""

    game: Game
    rows: tuple[Clue, ...] = ()

    def position(self) -> Position:
        """Raises `ContradictoryClues`, with corrections, if no word fits."""
        return replay(self.game, self.rows)

    def add(self: Same, guess: str, feedback: str) -> Same:
        return replace(self, rows=(*self.rows, self._parse(guess, feedback, self.rows)))

    def edit(self: Same, row: int, feedback: str, guess: str | None = None) -> Same:
        """Rows count from 1."""
        clue = self._parse(guess or self._row(row).guess, feedback, self.rows[: row - 1])
        return self._with_row(row, clue)

    def remove(self: Same, row: int) -> Same:
        return self._with_row(row)

    def corrected(self: Same, correction: Correction, board: int | None = None) -> Same:
        return replace(self, rows=correction.clues)

    def reject(self: Same, word: str) -> Same:
        """The real game refused this word, so it is neither a guess nor the answer."""
        game, word = self.game, self.game.parse_legal(word, "word")
        if game.words.answers == (word,):
            raise IllegalGuess(f"{quoted(word)} is the only answer on the list.")
        lists = game.words.without([word])
        return replace(self, game=replace(game, words=lists))

    def _parse(self, guess: str, feedback: str, earlier: Sequence[Clue]) -> Clue:
        return parse_clue(self.game, guess, feedback)

    def _row(self, row: int) -> Clue:
        if not 1 <= row <= len(self.rows):
            raise BadOption(f"There is no row {row}: the game has {len(self.rows)} so far.")
        return self.rows[row - 1]

    def _with_row(self: Same, row: int, *clue: Clue) -> Same:
        self._row(row)
        return replace(self, rows=(*self.rows[: row - 1], *clue, *self.rows[row:]))
