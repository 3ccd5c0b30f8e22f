"""A screenshot of a game as clues. It needs the extra `screenshot`, and no network."""

import string
from dataclasses import dataclass

from wordsieve.daily.screenshots import grid, letters, rows, words
from wordsieve.daily.screenshots.picture import pixels_of
from wordsieve.errors import BadFile, BadOption, NoAnswer, quoted
from wordsieve.support.files import FileName, read_bytes
from wordsieve.support.results import Data, Result
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Game


@dataclass(frozen=True)
class Screenshot(Result):
    rows: tuple[Clue | None, ...]  # those played, from the top; None for one that is in doubt
    miscoloured_rows: tuple[int, ...] = ()  # those in doubt only for colours that fit no answer

    @property
    def doubtful_rows(self) -> list[int]:
        """Counted from 1."""
        return [number for number, row in enumerate(self.rows, start=1) if row is None]

    @property
    def fault(self) -> str | None:
        """Why some rows cannot be used, if that is so."""
        if not (numbers := list(map(str, self.miscoloured_rows or self.doubtful_rows))):
            return None
        *others, last = numbers
        which = f"Rows {', '.join(others)} and {last}" if others else f"Row {last}"
        if self.miscoloured_rows:
            return (
                f"{which} of the picture can be read, but with those colours no answer fits. Some "
                "clones colour a repeated letter wrongly: type the game in without that row."
            )
        advice = "type the game in, or take a clearer picture"
        return f"{which} of the picture could not be read for sure: {advice}."

    @property
    def clues(self) -> list[Clue]:
        """Raises `NoAnswer` if a row is in doubt, so that none is lost unseen."""
        if self.fault:
            raise NoAnswer(self.fault)
        return list(filter(None, self.rows))

    def to_dict(self) -> Data:
        clues = {"clues": [str(row) for row in self.rows if row]}
        return clues | self._data("doubtful_rows", "miscoloured_rows")


def read_screenshot(picture: FileName | bytes, game: Game | None = None) -> Screenshot:
    """The rows of the board in a PNG, JPEG or WebP, given as a file or as its bytes.

    The legal words of `game`, by default today's, help to settle doubtful letters.
    """
    game = game or Game()
    game.rule.check_tiles("A screenshot")
    lists = game.words
    if others := lists.letters.difference(string.ascii_lowercase):
        raise BadOption(
            f"Only a to z are read in a picture, and this game has {quoted(min(others))}."
        )
    name = "The picture" if isinstance(picture, bytes) or picture == "-" else quoted(picture)
    pixels = pixels_of(picture if isinstance(picture, bytes) else read_bytes(picture), name)
    boards = [rows.played_rows(pixels, each) for each in grid.find_grids(pixels, lists.length)]
    if all(board is None for board in boards):
        raise BadFile(f"{name} shows no board with {lists.length} tiles in a row.")
    played, *more = list(filter(None, boards)) or [[]]
    if more:
        raise BadFile(f"{name} shows several boards: crop it to one.")
    if not played:
        return Screenshot(())
    glyphs = [glyph for row in played for glyph in row.glyphs]
    if all(glyph is None for glyph in glyphs):
        raise BadFile(f"{name} shows squares without letters, and no board.")
    chances = letters.letter_chances(glyphs).reshape(len(played), lists.length, -1)
    feedback = [row.feedback for row in played]
    clues, miscoloured = words.settle(game, list(zip(chances, feedback, strict=True)))
    return Screenshot(tuple(clues), tuple(miscoloured))
