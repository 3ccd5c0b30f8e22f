"""A position and the advice on it, as `solve` shows them."""

from collections.abc import Sequence
from dataclasses import asdict

from wordsieve import Advice, Game, Position
from wordsieve.cli.display import show, show_table
from wordsieve.cli.output import notice, some_of
from wordsieve.errors import quoted
from wordsieve.wordle.feedback import split_clue
from wordsieve.words.spelling import counted


def read_clues(game: Game, clues: Sequence[str]) -> Position:
    position = game.start()
    for clue in clues:
        position = position.after(*split_clue(clue))
    notice_surprises(position, len(clues))
    return position


def notice_surprises(position: Position, new_clues: int) -> None:
    """Say what is unusual about a position, and about its last `new_clues` clues."""
    for clue in position.clues[len(position.clues) - new_clues :]:
        if clue.guess not in position.game.words:
            notice(f"{quoted(clue.guess)} is not on our list; taking your word for it.")
    if position.is_solved:
        return
    if position.is_off_list:
        notice("No likely answer fits, so the candidates are now the other legal words that do.")
    if position.guesses_left == 0:
        notice(
            f"The limit of {counted(position.game.max_guesses, 'guess')} is reached; playing on."
        )


def advice_json(position: Position, advice: Advice) -> dict[str, object]:
    return {
        "solved": position.is_solved,
        "candidates": position.candidates,
        "unlikely": position.unlikely,
        "suggestions": [asdict(suggestion) for suggestion in advice.suggestions],
        "proven": advice.proven,
    }


def show_advice(position: Position, advice: Advice) -> None:
    if position.is_solved:
        show(f"Solved in {counted(len(position.clues), 'guess')}: {position.candidates[0]}.")
        return
    show(f"{counted(len(position.candidates), 'candidate')}: {some_of(position.candidates, 8)}\n")
    rows = [
        (s.word, str(s.expected_guesses), str(s.worst_case), f"{s.probability:.1%}")
        for s in advice.suggestions
    ]
    show_table(["guess", "expected", "worst", "is answer"], rows, "<>>>")
    show(f"\nPlay {advice.best.word}.")
