"""A position on several boards and the advice on it, as they are shown."""

import shutil
from collections.abc import Sequence

from wordsieve import Clue, boards
from wordsieve.cli.advice import show_afterword, show_suggestions
from wordsieve.cli.display import show, show_table, tiles
from wordsieve.support.wording import counted, some_of


def show_boards(position: boards.Position) -> None:
    show_rows(list(map(Clue, position.guesses, map(",".join, position.feedback))))


def show_rows(clues: Sequence[Clue]) -> None:
    """As many boards side by side as fit. A clue has their feedback with commas between."""
    if not clues:
        return
    across = max((shutil.get_terminal_size().columns - 4) // (4 * len(clues[0].guess) + 4), 1)
    for first in range(0, clues[0].feedback.count(",") + 1, across):
        grid = [(guess, feedback.split(",")[first:][:across]) for guess, feedback in clues]
        rows = [
            [str(turn), *(tiles(Clue(guess, each)) if each else "" for each in cells)]
            for turn, (guess, cells) in enumerate(grid, start=1)
            if any(cells)
        ]
        header = [f" board {first + number}" for number in range(1, len(rows[0]))]
        show_table(["", *header], rows, ">" + "<" * len(header))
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
    if found[0].score is not None:
        how = "estimated by quick games" if len(position.unsolved) > 1 else "expected"
        show(
            f"\nThe score is the guesses from now, {how}, plus a price for losing. Lower is better."
        )
    show(f"\nPlay {found[0].word}.")
    show_afterword(found, position.guesses_left)
