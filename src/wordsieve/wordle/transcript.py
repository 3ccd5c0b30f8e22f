"""A real game that someone is typing in, mistakes and all."""

from dataclasses import dataclass, replace

from wordsieve.errors import BadOption, IllegalGuess, quoted
from wordsieve.wordle.clues import parse_clue, replay
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Game, Position


@dataclass(frozen=True)
class Transcript:
    """The rows typed so far, which may contradict. Each change gives a new transcript."""

    game: Game
    rows: tuple[Clue, ...] = ()

    def position(self) -> Position:
        """Raises `ContradictoryClues`, with corrections, if no word fits."""
        return replay(self.game, self.rows)

    def add(self, guess: str, feedback: str) -> "Transcript":
        return replace(self, rows=(*self.rows, parse_clue(self.game, guess, feedback)))

    def edit(self, row: int, feedback: str, guess: str | None = None) -> "Transcript":
        """Rows count from 1."""
        clue = parse_clue(self.game, guess or self._row(row).guess, feedback)
        return self._with_row(row, clue)

    def remove(self, row: int) -> "Transcript":
        return self._with_row(row)

    def reject(self, word: str) -> "Transcript":
        """The real game refused this word, so it is neither a guess nor the answer."""
        game, word = self.game, self.game.parse_legal(word, "word")
        if game.words.answers == (word,):
            raise IllegalGuess(f"{quoted(word)} is the only answer on the list.")
        lists = game.words.without([word])
        return replace(self, game=replace(game, words=lists))

    def _row(self, row: int) -> Clue:
        if not 1 <= row <= len(self.rows):
            raise BadOption(f"There is no row {row}: the game has {len(self.rows)} so far.")
        return self.rows[row - 1]

    def _with_row(self, row: int, *clue: Clue) -> "Transcript":
        self._row(row)
        return replace(self, rows=(*self.rows[: row - 1], *clue, *self.rows[row:]))
