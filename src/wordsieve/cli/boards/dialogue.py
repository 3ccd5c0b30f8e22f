"""`solve --boards` as a dialogue, with the commands of the one for a single board."""

import contextlib
import re
from collections.abc import Sequence
from typing import cast

from wordsieve import BadFeedback, Position, boards
from wordsieve.boards.transcript import Transcript as OnBoards
from wordsieve.cli import dialogue
from wordsieve.cli.boards.advice import show_advice, show_candidates, show_rows
from wordsieve.cli.output import notice
from wordsieve.wordle.feedback import parse_feedback
from wordsieve.wordle.transcript import Transcript


class Dialogue(dialogue.Dialogue):
    help = f"{dialogue.HELP}\n\nColours are those of each unsolved board, such as: bbyby gbbbb"
    example = "crane bbyby gbbbb"

    def _halves(self, text: str) -> tuple[str | None, str | None]:
        first, *rest = fields = re.split(r"[\s,:=]+", text.strip(" ,"))
        with contextlib.suppress(BadFeedback):
            parse_feedback(first, self._transcript.game.words.length)
            if first not in self._transcript.game.words or len(fields) <= len(self._unsolved()):
                return None, ",".join(fields)
        return first, ",".join(rest) or None

    def _boards(self, transcript: Transcript) -> Sequence[Position]:
        return _position(transcript).boards

    def _list(self) -> None:
        self._unsolved()
        show_candidates(_position(self._transcript), 500)

    def _consider(self, word: str) -> "boards.Suggestion":
        return boards.consider(_position(self._transcript), self._player, word)

    def _show_rows(self, transcript: Transcript) -> None:
        show_rows(transcript.rows)

    def _show_position(self, transcript: Transcript) -> None:
        position = _position(transcript)
        notice(*position.notices(since=len(transcript.rows) - 1, spoilers=not self._hints_only))
        if position.is_solved:
            show_advice(position, [])
        elif not self._hints_only:
            self._advice = advice = boards.advise(position, self._player, self._top)
            show_advice(position, advice)


def _position(transcript: Transcript) -> boards.Position:
    return cast(OnBoards, transcript).every_board()
