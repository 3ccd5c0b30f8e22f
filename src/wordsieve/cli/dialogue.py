"""`solve` as a dialogue. No line that is typed can lose the game so far."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace

import wordsieve
from wordsieve import BadFeedback, BadOption, ContradictoryClues, Correction, Game, Position
from wordsieve.cli.advice import (
    contradiction_text,
    show_advice,
    show_candidates,
    show_solved,
    show_suggestions,
)
from wordsieve.cli.display import converse, show, show_board
from wordsieve.cli.history import History
from wordsieve.cli.output import notice
from wordsieve.errors import quoted
from wordsieve.wordle.clues import notices
from wordsieve.wordle.feedback import parse_feedback
from wordsieve.wordle.transcript import Transcript
from wordsieve.words.spelling import normalise

HELP = """\
crane bbyby      a guess and its colours: g green, y yellow, b grey
bbyby            the colours alone, if you played the suggestion
undo             take back the last change
edit 2 bbgby     change a row's colours, or with `edit 2 slate bbgby` its word too
drop 2           remove a row
fix 1            accept a correction that was offered
list             show all the candidates
try slate        ask about a guess of your own
reject [WORD]    your game refused the suggestion, or WORD
hint             a nudge; ask again for a stronger one
quit             or Ctrl-D"""


class Dialogue:
    def __init__(
        self, game: Game, player: "wordsieve.Player", top: int, *, hints_only: bool
    ) -> None:
        self._player, self._top, self._hints_only = player, top, hints_only
        self._history = History(Transcript(game), self._present)
        self._guess: str | None = None  # what colours alone refer to
        self._corrections: tuple[Correction, ...] = ()
        self._hints: list[str] = []
        self._over = False

    @property
    def _transcript(self) -> Transcript:
        return self._history.now

    def run(self) -> None:
        show("Type a guess and its colours, such as: crane bbyby. Type help for more.\n")
        self._present(self._transcript)
        converse(lambda: f"guess {len(self._transcript.rows) + 1}> ", self._obey, HELP)

    def _obey(self, line: str) -> bool:
        commands: dict[str, Callable[..., object]] = {
            r"undo": self._history.undo,
            r"list": lambda: show_candidates(self._position(), 500),
            r"hint": self._hint,
            r"try (\S+)": self._try,
            r"reject(?: (\S+))?": self._reject,
            r"fix(?: (\d{1,4}))?": self._fix,
            r"drop (\d{1,4})": lambda row: self._history.move(self._transcript.remove(int(row))),
            r"edit (\d{1,4}) (.+)": self._edit,
        }
        for pattern, command in commands.items():
            if found := re.fullmatch(pattern, line, re.IGNORECASE):
                command(*found.groups())
                return self._over
        self._add(line)
        return self._over

    def _add(self, line: str) -> None:
        word, feedback = self._halves(line)
        if feedback is None:
            if not (word := self._transcript.game.words.find(line)):
                raise BadFeedback(
                    f"{quoted(line)} is not a clue, a legal word or a command: type help."
                )
            self._guess = word
            show(f"Now type the colours that {word} got.")
        elif guess := word or self._guess:
            transcript = self._transcript
            if (
                self._corrections
                and transcript.game.parse_guess(guess) == transcript.rows[-1].guess
            ):
                transcript = transcript.remove(len(transcript.rows))  # the row is being typed again
            self._history.move(transcript.add(guess, feedback))
        else:
            raise BadFeedback(f"Type your guess before its colours, such as: crane {feedback}.")

    def _halves(self, text: str) -> tuple[str | None, str | None]:
        """The word and the feedback, of which a line may give either or both."""
        with contextlib.suppress(BadFeedback):
            return None, parse_feedback(text, self._transcript.game.words.length)
        if both := re.fullmatch(r"(.+?) ?[:=] ?([^:=]+)", text) or re.fullmatch(
            r"(\S+) (.+)", text
        ):
            return both[1], both[2]
        return normalise(text), None

    def _edit(self, row: str, text: str) -> None:
        word, feedback = self._halves(text)
        if feedback is None:
            raise BadFeedback(f"{quoted(text)} has no colours: type edit {row} WORD COLOURS.")
        self._history.move(self._transcript.edit(int(row), feedback, word))

    def _fix(self, number: str | None) -> None:
        if not 1 <= int(number or 1) <= len(self._corrections):
            raise BadOption(f"No correction {number or 1} was offered.")
        self._history.move(
            replace(self._transcript, rows=self._corrections[int(number or 1) - 1].clues)
        )

    def _reject(self, word: str | None) -> None:
        if not (word := word or self._guess):
            raise BadOption("Say which word was rejected: reject WORD.")
        transcript = self._transcript.reject(word)
        if (
            self._transcript.game.parse_guess(word) == self._guess
        ):  # a fixed opener or a tree would only repeat it
            self._player = replace(self._player, opener=(), follow=None)
        self._history.move(transcript)

    def _try(self, word: str) -> None:
        position = self._position()
        suggestion = self._player.consider(position, word).best
        show_suggestions([suggestion])
        show(f"\n{suggestion.word} {wordsieve.reason(position, suggestion.word)}.")

    def _hint(self) -> None:
        self._position()
        show(self._hints.pop(0) if self._hints else "Any more would give it away.")

    def _position(self) -> Position:
        try:
            return self._transcript.position()
        except ContradictoryClues:
            raise ContradictoryClues("The clues contradict: first use fix, edit or undo.") from None

    def _present(self, transcript: Transcript) -> None:
        """Show a transcript. One with an illegal guess raises an error, and changes nothing."""
        try:
            position = transcript.position()
        except ContradictoryClues as error:
            self._guess, self._corrections = transcript.rows[-1].guess, error.corrections
            show_board(transcript.rows)
            show(contradiction_text(error, spoilers=not self._hints_only))
            show("Type fix and a number to accept one, or use edit or undo.")
            return
        self._guess, self._corrections, self._hints = None, (), wordsieve.hints(position)
        show_board(transcript.rows)
        notice(*notices(position, since=len(transcript.rows) - 1))
        if position.is_solved:
            show_solved(position)
            self._over = True
        elif self._hints_only:
            show(f"{self._hints.pop(0)} Type hint for more.")
        else:
            advice = self._player.advise(position, self._top)
            show_advice(position, advice)
            self._guess = advice.best.word
