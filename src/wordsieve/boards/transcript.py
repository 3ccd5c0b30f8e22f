"""A real game on several boards that someone is typing in, mistakes and all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve.boards.game import Game, Position, spread
from wordsieve.wordle import transcript
from wordsieve.wordle.clues import Correction
from wordsieve.wordle.feedback import Clue, parse_feedback


@dataclass(frozen=True)
class Transcript(transcript.Transcript):
    """A row's feedback is that of every board with commas between, and empty for a solved one."""

    boards: int = 2

    def every_board(self) -> Position:
        """Raises `ContradictoryClues`, with its board and corrections, if no word fits one."""
        game = Game(self.game.words, self.boards, max_guesses=self.game.max_guesses)
        position = game.start()
        for guess, feedback in self.rows:  # after an edit, a board may be solved sooner
            tiles = zip(position.boards, feedback.split(","), strict=True)
            position = position.after(guess, ["" if at.is_solved else each for at, each in tiles])
        return position

    def corrected(self, correction: Correction, board: int | None = None) -> "Transcript":
        grid = [row.feedback.split(",") for row in self.rows]
        for cells, clue in zip(grid, correction.clues, strict=False):
            cells[(board or 1) - 1] = clue.feedback
        rows = (
            Clue(row.guess, ",".join(cells)) for row, cells in zip(self.rows, grid, strict=True)
        )
        return replace(self, rows=tuple(rows))

    def _parse(self, guess: str, feedback: str, earlier: Sequence[Clue]) -> Clue:
        word, grid = self.game.parse_guess(guess), [row.feedback.split(",") for row in earlier]
        solved = [any(Clue(word, cells[n]).is_win for cells in grid) for n in range(self.boards)]
        cells = spread(word, feedback.split(","), solved)
        return Clue(word, ",".join(each and parse_feedback(each, len(word)) for each in cells))
