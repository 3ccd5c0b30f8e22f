"""A position on several boards and the advice on it, as they are read and shown."""

import shutil
from collections.abc import Sequence
from dataclasses import asdict

from wordsieve import Clue, boards
from wordsieve.cli.advice import candidates_json, show_suggestions
from wordsieve.cli.display import show, show_table, tiles
from wordsieve.cli.output import notice, some_of
from wordsieve.errors import quoted
from wordsieve.support.wording import counted


def after_clue(position: boards.Position, guess: str, feedback: str) -> boards.Position:
    """`feedback` has each board's, with commas between."""
    after = position.after(guess, feedback.split(","))
    if after.guesses[-1] not in position.game.rules.words:
        notice(f"{quoted(guess)} is not on our list; taking your word for it.")
    for number, (old, new) in enumerate(zip(position.boards, after.boards, strict=True), start=1):
        if new.is_off_list and not old.is_off_list and not new.is_solved:
            notice(
                f"No likely answer fits board {number}, so other legal words are its candidates."
            )
    if after.guesses_left == 0 and position.guesses_left and not after.is_solved:
        notice(f"The limit of {counted(len(after.guesses), 'guess')} is reached; playing on.")
    return after


def advice_json(
    position: boards.Position, found: Sequence["boards.Suggestion"]
) -> dict[str, object]:
    return {
        "solved": position.is_solved,
        "boards": list(map(candidates_json, position.boards)),
        "suggestions": list(map(asdict, found)),
        "proven": False,
    }


def game_json(position: boards.Position, goals: Sequence[str]) -> dict[str, object]:
    each = zip(goals, position.boards, strict=True)
    return {
        "guesses": position.guesses,
        "won": position.is_solved and position.game.rules.within_limit(len(position.guesses)),
        "boards": [{"goal": g, "feedback": [c.feedback for c in b.clues]} for g, b in each],
    }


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
