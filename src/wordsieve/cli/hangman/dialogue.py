"""`hangman solve` as a dialogue. No line that is typed can lose the game so far."""

import re

from wordsieve import BadFeedback, hangman
from wordsieve.cli.display import converse, show
from wordsieve.cli.hangman.advice import show_advice
from wordsieve.cli.history import History
from wordsieve.errors import quoted
from wordsieve.hangman.game import reveal_at
from wordsieve.support.wording import some_of

HELP = """\
_e__e_       the pattern as it now stands
2 5          the places of the suggested letter, or with `t 2 5` of another
no           the suggested letter missed, or with `no t` another did
undo         take back the last change
list         show all the candidates
quit         or Ctrl-D"""


class Dialogue:
    def __init__(self, game: hangman.Game, player: "hangman.Player", wrong: str, top: int) -> None:
        self._game, self._player, self._wrong, self._top = game, player, wrong, top
        self._history = History[hangman.Position | None](None, self._present)
        self._letter = ""  # the suggestion

    def run(self) -> None:
        show("Type the pattern, with _ for each blank, or the word's length. Type help for more.")
        converse(
            lambda: f"{self._letter}? " if self._history.now else "pattern> ", self._obey, HELP
        )

    def _obey(self, line: str) -> bool:
        position, command = self._history.now, "" if self._completes(line) else line.lower()
        if command == "undo":
            self._history.undo()
        elif command == "list" and position:
            for words in position.candidates:
                show(some_of(words, 500) or "No word of the dictionary fits.")
        else:
            position = self._after(position, line) if position else self._first(line)
            self._history.move(position)
            return position.is_solved
        return False

    def _completes(self, line: str) -> bool:
        """Whether the suggestion finishes the word so: then miss and list are not commands."""
        pattern = self._history.now.pattern if self._history.now else ""
        return line.lower() == pattern.replace("_", self._letter) and len(line) > 1

    def _first(self, line: str) -> hangman.Position:
        if (position := self._game.position(line, self._wrong)).is_solved:
            raise BadFeedback(f"{quoted(line)} has no blank: write _ for each hidden letter.")
        return position

    def _after(self, position: hangman.Position, line: str) -> hangman.Position:
        if self._completes(line):
            return position.updated(line, self._letter)
        if missed := re.fullmatch(r"(?:no|n|-|0|miss)(?: (\D\W?))?", line, re.IGNORECASE):
            return position.after(missed[1] or self._letter)
        if hit := re.fullmatch(r"(?:([^\W\d_]\W?) )?(\d{1,3}(?:[ ,]+\d{1,3})*)", line):
            letter = position.parse_guess(hit[1] or self._letter)
            places = map(int, re.findall(r"\d+", hit[2]))
            return position.after(letter, reveal_at(position.pattern, letter, places))
        return position.updated(line, self._letter)

    def _present(self, position: hangman.Position | None) -> None:
        if position is None:
            return
        if position.is_solved:
            outcome = "Found, but the game was lost" if position.is_lost else "Solved"
            show(f"{outcome}: {position.shown}. Misses: {len(position.wrong)}.")
            return
        advice = self._player.advise(position)
        show_advice(position, advice, self._top)
        if not self._history.now:
            show("Then type the new pattern, or the letter's places, or no.")
        self._letter = advice.letter
