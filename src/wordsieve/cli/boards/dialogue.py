"""`solve --boards` as a dialogue. No line that is typed can lose the game so far."""

import contextlib
import re

import wordsieve
from wordsieve import BadFeedback, BadOption, ContradictoryClues, boards
from wordsieve.cli.advice import contradiction_text
from wordsieve.cli.boards.advice import after_clue, show_advice, show_boards, show_candidates
from wordsieve.cli.display import converse, show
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
        self._history = [game.start()]
        self._guess = ""  # the suggestion

    def run(self) -> None:
        self._present(self._history[0])
        show("Type a guess and its colours on each board. Type help for more.")
        converse(lambda: f"guess {len(self._history)}> ", self._obey, HELP)

    def _obey(self, line: str) -> bool:
        position = self._history[-1]
        if line.lower() == "list":
            show_candidates(position, 500)
        elif line.lower() == "undo":
            if not position.guesses:
                raise BadOption("There is nothing to undo.")
            self._history.pop()
            self._present(self._history[-1])
        else:
            try:
                self._history.append(after_clue(position, *self._halves(line)))
            except ContradictoryClues as error:
                text = contradiction_text(error, spoilers=True)
                raise ContradictoryClues(f"{text}\nType the row again, or undo.") from None
            self._present(self._history[-1])
        return self._history[-1].is_solved

    def _halves(self, line: str) -> tuple[str, str]:
        first, *rest = fields = re.split(r"[\s,:=]+", line.strip(" ,"))
        with contextlib.suppress(BadFeedback):
            parse_feedback(first, self._history[0].game.rules.words.length)
            if len(fields) <= len(self._history[-1].unsolved):
                return self._guess, ",".join(fields)
        return first, ",".join(rest)

    def _present(self, position: boards.Position) -> None:
        found = [] if position.is_solved else boards.advise(position, self._player, self._top)
        show_boards(position)
        show_advice(position, found)
        self._guess = found[0].word if found else ""
