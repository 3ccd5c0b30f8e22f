"""`solve` as a dialogue. No line that is typed can lose the game so far."""

import contextlib
import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import wordsieve
from wordsieve import (
    BadFeedback,
    BadOption,
    ContradictoryClues,
    Position,
    Suggestion,
)
from wordsieve.cli.advice import (
    Rows,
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
from wordsieve.wordle.clues import near_misses, notices
from wordsieve.wordle.feedback import parse_feedback
from wordsieve.wordle.transcript import Transcript
from wordsieve.wordle.verdicts import comparison
from wordsieve.words.spelling import normalise

HELP = """\
crane bbyby      a guess and its colours: g green, y yellow, b grey
bbyby            the colours alone, if you played the suggestion
undo             take back the last change
edit 2 bbgby     change a row's colours, or with `edit 2 slate bbgby` its word too
drop 2           remove a row
fix 1            accept a correction that was offered
list             show all the candidates
try slate        score a guess of your own
why slate        compare it with the advice
reject [WORD]    your game refused the suggestion, or WORD
hint             a nudge; ask again for a stronger one
quit             or Ctrl-D"""


class Dialogue:
    """For one board. The dialogue for several overrides the methods that come last."""

    help, example = HELP, "crane bbyby"

    def __init__(
        self, start: Transcript, player: "wordsieve.Player", top: int, *, hints_only: bool
    ) -> None:
        self._player, self._top, self._hints_only = player, top, hints_only
        self._history = History(start, self._present)
        self._guess: str | None = None  # what colours alone refer to
        self._contradiction: ContradictoryClues | None = None
        self._fixes: list[Transcript] = []  # that were offered
        self._advice: Rows = ()
        self._hints: list[str] = []
        self._over = False

    @property
    def _transcript(self) -> Transcript:
        return self._history.now

    def run(self) -> None:
        show(f"Type a guess and its colours, such as: {self.example}. Type help for more.\n")
        self._present(self._transcript)
        converse(lambda: f"guess {len(self._transcript.rows) + 1}> ", self._obey, self.help)

    def _obey(self, line: str) -> bool:
        commands: dict[str, Callable[..., object]] = {
            r"undo": self._history.undo,
            r"list": self._list,
            r"hint": self._hint,
            r"try (\S+)": self._try,
            r"why(?: not)?(?: (\S+))?": self._why,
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
                self._contradiction
                and transcript.game.parse_guess(guess) == transcript.rows[-1].guess
            ):
                transcript = transcript.remove(len(transcript.rows))  # the row is being typed again
            self._history.move(transcript.add(guess, feedback))
        else:
            raise BadFeedback(f"Type your guess before its colours, such as: {self.example}.")

    def _edit(self, row: str, text: str) -> None:
        word, feedback = self._halves(text)
        if feedback is None:
            raise BadFeedback(f"{quoted(text)} has no colours: type edit {row} WORD COLOURS.")
        self._history.move(self._transcript.edit(int(row), feedback, word))

    def _fix(self, number: str | None) -> None:
        if not 1 <= int(number or 1) <= len(self._fixes):
            raise BadOption(f"No correction {number or 1} was offered.")
        self._history.move(self._fixes[int(number or 1) - 1])

    def _reject(self, word: str | None) -> None:
        if not (word := word or self._guess):
            raise BadOption("Say which word was rejected: reject WORD.")
        transcript = self._transcript.reject(word)
        # A fixed opener or a tree would only repeat it.
        if self._transcript.game.parse_guess(word) == self._guess:
            self._player = replace(self._player, opener=(), follow=None)
        self._history.move(transcript)

    def _try(self, word: str) -> None:
        board, *others = self._unsolved()
        row = self._consider(word)
        show_suggestions([row], risks=board.game.words.guarded)
        if not others:
            show(f"\n{row.word} {wordsieve.reason(board, row.word)}.")

    def _why(self, word: str | None) -> None:
        boards = self._unsolved()
        if not self._advice:
            raise BadOption("That would give the advice away: try WORD scores a word on its own.")
        best, *runners_up = self._advice
        word = self._transcript.game.parse_guess(word or best.word)
        if word != best.word:
            listed = [each for each in runners_up if each.word == word]
            show(comparison(boards, listed[0] if listed else self._consider(word), best))
        else:
            show(
                f"{word} is the advice.",
                *(comparison(boards, each, best) for each in runners_up[:1]),
            )

    def _hint(self) -> None:
        self._unsolved()
        show(self._hints.pop(0) if self._hints else "Any more would give it away.")

    def _unsolved(self) -> Sequence[Position]:
        if self._contradiction:
            raise ContradictoryClues("The clues contradict: first use fix, edit or undo.")
        return [board for board in self._boards(self._transcript) if not board.is_solved]

    def _present(self, transcript: Transcript) -> None:
        """Show a transcript. One with an illegal guess raises an error, and changes nothing."""
        try:
            boards = self._boards(transcript)
        except ContradictoryClues as error:
            if not transcript.rows:
                raise
            self._guess, self._contradiction = transcript.rows[-1].guess, error
            self._fixes = [transcript.corrected(each, error.board) for each in error.corrections]
            self._show_rows(transcript)
            show(contradiction_text(error, spoilers=not self._hints_only))
            show("Type fix and a number to accept one, or use edit or undo.")
            return
        self._show_rows(transcript)
        self._guess, self._contradiction, self._advice = None, None, ()
        self._over, self._hints = all(board.is_solved for board in boards), _hints(boards)
        slips = [(slip, n) for n, board in enumerate(boards, 1) for slip in near_misses(board)[:1]]
        self._fixes = [transcript.corrected(*slip) for slip in slips]
        self._show_position(transcript)
        if slips:
            show("If that tile was mistyped, type fix.")
        if self._hints_only and not self._over:
            show(f"{self._hints.pop(0)} Type hint for more.")
        self._guess = self._advice[0].word if self._advice else None

    def _halves(self, text: str) -> tuple[str | None, str | None]:
        """The word and the feedback, of which a line may give either or both."""
        with contextlib.suppress(BadFeedback):
            return None, parse_feedback(text, self._transcript.game.words.length)
        both = re.fullmatch(r"(.+?) ?[:=] ?([^:=]+)", text) or re.fullmatch(r"(\S+) (.+)", text)
        return (both[1], both[2]) if both else (normalise(text), None)

    def _boards(self, transcript: Transcript) -> Sequence[Position]:
        return [transcript.position()]

    def _list(self) -> None:
        show_candidates(self._unsolved()[0], 500)

    def _consider(self, word: str) -> "Suggestion | wordsieve.boards.Suggestion":
        return self._player.consider(self._unsolved()[0], word).best

    def _show_rows(self, transcript: Transcript) -> None:
        show_board(transcript.rows)

    def _show_position(self, transcript: Transcript) -> None:
        position = transcript.position()
        notice(*notices(position, since=len(transcript.rows) - 1, spoilers=not self._hints_only))
        if position.is_solved:
            show_solved(position)
        elif not self._hints_only:
            advice = self._player.advise(position, self._top)
            show_advice(position, advice, self._player.objective, legend=len(transcript.rows) < 2)
            self._advice = advice.suggestions


def _hints(boards: Sequence[Position]) -> list[str]:
    """Gentlest first. With several boards, each hint has a line for every unsolved one."""
    if len(boards) == 1:
        return wordsieve.hints(boards[0])
    by_board = (
        [f"Board {number}: {hint}" for hint in wordsieve.hints(board)]
        for number, board in enumerate(boards, start=1)
        if not board.is_solved
    )
    return ["\n".join(filter(None, lines)) for lines in itertools.zip_longest(*by_board)]
