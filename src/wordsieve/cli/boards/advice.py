"""A position on several boards and the advice on it, as they are shown."""

import shutil
from collections.abc import Sequence

from wordsieve import Clue, boards
from wordsieve.cli.advice import show_suggestions
from wordsieve.cli.display import show, show_table, tiles
from wordsieve.support.wording import counted, some_of


def show_boards(position: boards.Position) -> None:
    """As many side by side as fit."""
    across = max(
        (shutil.get_terminal_size().columns - 4) // (4 * position.game.rules.words.length + 4), 1
    )
    for first in range(0, len(position.boards) if position.guesses else 0, across):
        group = position.boards[first : first + across]
        rows = [
            [str(turn + 1), *(tiles(Clue(guess, f)) if f else "" for f in row[first:][:across])]
            for turn, (guess, row) in enumerate(
                zip(position.guesses, position.feedback, strict=True)
            )
            if any(row[first:][:across])
        ]
        header = [f" board {first + number}" for number in range(1, len(group) + 1)]
        show_table(["", *header], rows, ">" + "<" * len(group))
        show()


def show_candidates(position: boards.Position, most: int) -> None:
    for number, board in enumerate(position.boards, start=1):
        state = "solved" if board.is_solved else counted(len(board.candidates), "candidate")
        show(f"Board {number}, {state}: {some_of(board.candidates, most)}")


def show_advice(position: boards.Position, found: Sequence["boards.Suggestion"]) -> None:
    if position.is_solved:
        show(f"Solved in {counted(len(position.guesses), 'guess')}.")
        return
    show_candidates(position, 4)
    show()
    show_suggestions(found)
    estimates = len(position.unsolved) > 1 and found[0].expected_guesses is not None
    show(f"\nPlay {found[0].word}.{' The figures are estimates.' * estimates}")
