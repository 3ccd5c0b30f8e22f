"""A position and the advice on it, as `solve` shows them."""

from collections.abc import Sequence

import wordsieve
from wordsieve import Advice, ContradictoryClues, Game, Position, Suggestion
from wordsieve.cli.display import show, show_table
from wordsieve.cli.output import notice
from wordsieve.support.wording import counted, percent, some_of
from wordsieve.wordle.clues import notices
from wordsieve.wordle.feedback import split_clue

_CORRECTIONS_SHOWN = 5


def read_clues(game: Game, clues: Sequence[str]) -> Position:
    position = wordsieve.replay(game, [split_clue(clue) for clue in clues])
    notice(*notices(position))
    return position


def contradiction_json(error: ContradictoryClues, *, spoilers: bool) -> dict[str, object]:
    corrections = [
        each.to_dict() | ({} if spoilers else {"words": []}) for each in error.corrections
    ]
    empty: dict[str, object] = {key: [] for key in ("candidates", "unlikely", "suggestions")}
    return empty | {"proven": False, "error": str(error), "corrections": corrections}


def contradiction_text(error: ContradictoryClues, *, spoilers: bool) -> str:
    lines = [f"{error} The smallest corrections that fit:" if error.corrections else str(error)]
    for number, each in enumerate(error.corrections[:_CORRECTIONS_SHOWN], start=1):
        lines.append(f"  {number}. {each}" + f" ({some_of(each.words, 3)})" * spoilers)
    return "\n".join(lines)


def show_candidates(position: Position, most: int) -> None:
    chances = [f"{word} {percent(position.chance(word))}" for word in position.candidates]
    show(f"{counted(len(chances), 'candidate')}: {some_of(chances, most)}")
    if unlikely := position.unlikely:
        show(f"{len(unlikely):,} unlikely: {some_of(unlikely, most)}")


def show_solved(position: Position) -> None:
    show(f"Solved in {counted(len(position.clues), 'guess')}: {position.candidates[0]}.")


def show_advice(position: Position, advice: Advice) -> None:
    show_candidates(position, 4)
    show()
    show_suggestions(advice.suggestions)
    word = advice.best.word
    if advice.route:
        verdict = "The shortest win" if advice.proven else "The shortest win found"
        show(f"\nPlay {word}. {verdict} is {', '.join(advice.route)}.")
        return
    show(f"\nPlay {word}: it {wordsieve.reason(position, word)}.{' Proven best.' * advice.proven}")


def show_suggestions(suggestions: Sequence["Suggestion | wordsieve.boards.Suggestion"]) -> None:
    """A column that no suggestion has a figure for is left out, as is a chance to win of 100%."""
    columns = {"guess": [each.word for each in suggestions]}
    if all(each.expected_guesses for each in suggestions):
        columns["expected guesses"] = [f"{each.expected_guesses:.3f}" for each in suggestions]
        if all(each.worst_case for each in suggestions):
            columns["worst case"] = [str(each.worst_case) for each in suggestions]
        if any(each.win_probability != 1 for each in suggestions):
            columns["wins"] = [percent(each.win_probability or 0) for each in suggestions]
    columns["is the answer"] = [percent(each.probability) for each in suggestions]
    columns["bits"] = [f"{each.entropy:.2f}" for each in suggestions]
    show_table(list(columns), zip(*columns.values(), strict=True), "<".ljust(len(columns), ">"))
