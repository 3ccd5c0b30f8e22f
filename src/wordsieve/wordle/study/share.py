"""Results as people share them: a grid of squares, usually under a heading."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve.errors import BadFeedback, ContradictoryClues, quoted
from wordsieve.support import limits
from wordsieve.support.results import Result
from wordsieve.support.wording import counted
from wordsieve.wordle.feedback import GREEN, Clue, parse_feedback
from wordsieve.wordle.game import Game, Position

_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large|_medium)?_square:")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060]")
_RUN = re.compile(f"[{''.join(_SQUARES.values())}]+")
_HEADING = re.compile(
    r"word\w*[^/\n]{0,30}?(?<![\d/])(\d{1,2}|x)/(\d{1,2})(?![\d/])(\\?\*+)?", re.IGNORECASE
)

_BEAM, _WORDS_PER_ROW = 40, 300
_FITS_CLUES = 8  # how much likelier people are to play a word that could be the answer


@dataclass(frozen=True)
class Share(Result):
    rows: tuple[str, ...]  # feedback
    hard: bool

    def rules(self, game: Game) -> Game:
        """`game`, in hard mode if the heading has its star."""
        return replace(game, mode="hard") if self.hard and game.mode == "normal" else game

    def check(self, game: Game, guesses: Sequence[str], answer: str) -> None:
        """Raise `ContradictoryClues` unless these guesses make this grid."""
        if len(guesses) != len(self.rows):
            rows, played = counted(len(self.rows), "row"), counted(len(guesses), "guess")
            raise ContradictoryClues(f"The grid has {rows}, which does not go with {played}.")
        for number, (guess, shown) in enumerate(zip(guesses, self.rows, strict=True), start=1):
            if (feedback := game.feedback(guess, answer)) != shown:
                raise ContradictoryClues(
                    f"Row {number} of the grid is {shown}, but {quoted(guess)} gets {feedback} "
                    f"from {quoted(answer)}."
                )


def parse_share(text: str, length: int = 5) -> Share:
    """The one result in a pasted text, whatever chatter is around it."""
    text = _SHORTCODE.sub(lambda code: _SQUARES[code[1]], _INVISIBLE.sub("", text))
    rows = [row for line in text.splitlines() for row in _rows(line, length)]
    if not rows:
        raise BadFeedback(f"The shared text has no row of {length} squares.")
    limits.check(len(rows), limits.CLUES, "rows")
    headings = list(_HEADING.finditer(text))
    won = GREEN * length
    if won in rows[:-1]:
        raise BadFeedback("The shared text has rows after a win: paste one result at a time.")
    if not headings:
        return Share(tuple(rows), hard=False)
    score, limit, stars = headings[0].groups("")
    lost = not score.isdigit()
    if len(rows) != int(limit if lost else score) or (rows[-1] == won) == lost:
        ending = "a win" if rows[-1] == won else "no win"
        raise BadFeedback(
            f"The heading says {score}/{limit}, "
            f"but the grid has {counted(len(rows), 'row')} and {ending}."
        )
    # Stars before the heading open bold or italic text, which as many stars after it close.
    opening = text[: headings[0].start()].rpartition("\n")[2].count("*")
    return Share(tuple(rows), hard=stars.count("*") > opening)


def _rows(line: str, length: int) -> list[str]:
    runs = _RUN.findall(line)
    if any(map(str.isalpha, line)):  # chatter may have squares of its own
        runs = [run for run in runs if len(run) % length == 0]
    squares = "".join(runs)
    if len(squares) % length:
        raise BadFeedback(
            f"The row {quoted(line.strip())} has {len(squares)} squares, not {length}."
        )
    return [
        parse_feedback(squares[at : at + length], length) for at in range(0, len(squares), length)
    ]


def share_text(position: Position) -> str:
    """A finished game, without its letters."""
    game = position.game
    score = len(position.clues) if position.is_solved else "X"
    limit = f"/{game.max_guesses}" if game.max_guesses else ""
    squares = str.maketrans("GYB", "🟩🟨⬛")
    rows = (clue.feedback.translate(squares) for clue in position.clues)
    return "\n".join([f"Wordsieve {score}{limit}{'*' * (game.mode != 'normal')}", "", *rows])


def likely_guesses(game: Game, share: Share, answer: str) -> list[list[str]]:
    """For each row, the words that could be behind it, likeliest first.

    People play familiar words with common letters, and prefer those that fit their clues so far.
    """
    lists, answer = game.words, game.parse_legal(answer, "answer")
    common = Counter(letter for word in lists.answers for letter in set(word))

    def appeal(word: str) -> float:
        familiar = lists.weight(word) if lists.guarded or lists.is_answer(word) else 0.01
        return (
            familiar
            * (sum(common[letter] for letter in set(word)) / len(lists.answers) + 0.01) ** 4
        )

    buckets: dict[str, list[str]] = {}
    for word in sorted(lists.legal, key=appeal, reverse=True):
        buckets.setdefault(game.feedback(word, answer), []).append(word)
    beam: dict[tuple[Clue, ...], float] = {(): 1.0}
    result = []
    for number, row in enumerate(share.rows, start=1):
        if row not in buckets:
            raise ContradictoryClues(
                f"No legal word gets row {number}, {row}, from {quoted(answer)}."
            )
        longer = {
            (*clues, Clue(word, row)): chance * appeal(word) * _fit(game, word, clues)
            for clues, chance in beam.items()
            for word in buckets[row][:_WORDS_PER_ROW]
        }
        totals: Counter[str] = Counter()
        for clues, chance in longer.items():
            totals.update({clues[-1].guess: chance})
        result.append(sorted(buckets[row], key=lambda word: -totals[word]))
        beam = dict(Counter(longer).most_common(_BEAM))
    return result


def _fit(game: Game, word: str, clues: Sequence[Clue]) -> float:
    """The earlier clues are themselves guesswork, so they rule nothing out."""
    if any(word == clue.guess or game.broken_rule(word, clue) for clue in clues):
        return 1 / _FITS_CLUES**3
    return math.pow(
        _FITS_CLUES, sum(game.feedback(clue.guess, word) == clue.feedback for clue in clues)
    )
