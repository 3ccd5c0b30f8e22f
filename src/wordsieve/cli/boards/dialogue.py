"""`solve --boards` as a dialogue. No line that is typed can lose the game so far."""

import contextlib
import re

import wordsieve
from wordsieve import BadFeedback, ContradictoryClues, boards
from wordsieve.cli.advice import contradiction_text
from wordsieve.cli.boards.advice import show_advice, show_boards, show_candidates
from wordsieve.cli.display import converse, show
from wordsieve.cli.history import History
from wordsieve.cli.output import notice
from wordsieve.wordle.feedback import parse_feedback

HELP = """\
crane bbyby gbbbb   a guess, and its colours on each unsolved board
bbyby gbbbb         the colours alone, if you played the suggestion
undo                take back the last guess
list                show all the candidates
quit                or Ctrl-D"""


class Dialogue:
    def __init__(self, game: boards.Game, player: "wordsieve.Player", top: int) -> None:
        self._player, self._top = player, top
        self._history = History(game.start(), self._present)
        self._guess = ""  # the suggestion

    def run(self) -> None:
        self._present(self._history.now)
        show("Type a guess and its colours on each board. Type help for more.")
        converse(lambda: f"guess {len(self._history.now.guesses) + 1}> ", self._obey, HELP)

    def _obey(self, line: str) -> bool:
        position = self._history.now
        if line.lower() == "list":
            show_candidates(position, 500)
        elif line.lower() == "undo":
            self._history.undo()
        else:
            try:
                self._history.move(position.after(*self._halves(line)))
            except ContradictoryClues as error:
                text = contradiction_text(error, spoilers=True)
                raise ContradictoryClues(f"{text}\nType the row again, or undo.") from None
        return self._history.now.is_solved

    def _halves(self, line: str) -> tuple[str, list[str]]:
        first, *rest = fields = re.split(r"[\s,:=]+", line.strip(" ,"))
        with contextlib.suppress(BadFeedback):
            parse_feedback(first, self._history.now.game.rules.words.length)
            if len(fields) <= len(self._history.now.unsolved):
                return self._guess, fields
        return first, rest

    def _present(self, position: boards.Position) -> None:
        found = [] if position.is_solved else boards.advise(position, self._player, self._top)
        show_boards(position)
        notice(*position.notices(since=len(position.guesses) - 1))
        show_advice(position, found)
        self._guess = found[0].word if found else ""
