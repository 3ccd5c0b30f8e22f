"""A position and the advice on it, as `solve` shows them."""

from collections.abc import Sequence

import wordsieve
from wordsieve import Advice, ContradictoryClues, Game, Position, Suggestion
from wordsieve.cli.display import show, show_table
from wordsieve.cli.output import notice
from wordsieve.support.wording import counted, percent, some_of
from wordsieve.wordle.clues import notices
from wordsieve.wordle.feedback import split_clue
from wordsieve.wordle.verdicts import proof_text

_CORRECTIONS_SHOWN = 5

Rows = Sequence["Suggestion | wordsieve.boards.Suggestion"]


def read_clues(game: Game, clues: Sequence[str], *, spoilers: bool = True) -> Position:
    position = wordsieve.replay(game, [split_clue(clue) for clue in clues])
    notice(*notices(position, spoilers=spoilers))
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


def show_advice(
    position: Position, advice: Advice, objective: str = "", *, legend: bool = True
) -> None:
    show_candidates(position, 4)
    show()
    show_suggestions(advice.suggestions, risks=position.game.words.guarded and not advice.route)
    if legend and advice.best.score is not None and not advice.route:
        show(_legend(position, advice, objective))
    word = advice.best.word
    if advice.route:
        verdict = "The shortest win" if advice.proven else "The shortest win found"
        show(f"\nPlay {word}. {verdict} is {', '.join(advice.route)}.")
        return
    said = [f"Play {word}: it {wordsieve.reason(position, word)}.", proof_text(position, advice)]
    show(f"\n{' '.join(filter(None, said))}")
    show_afterword(advice.suggestions, position.guesses_left)


def show_afterword(rows: Rows, guesses_left: int | None) -> None:
    familiar = [each.word for each in rows if each.is_familiar]
    said = (
        [f"The best familiar word is {familiar[0]}."]
        if familiar and not rows[0].is_familiar
        else []
    )
    if said := said + [f"You have {counted(guesses_left or 0, 'guess')} left."] * bool(
        guesses_left
    ):
        show(" ".join(said))


def _legend(position: Position, advice: Advice, objective: str) -> str:
    guarded, text = position.game.words.guarded, "the guesses expected from now"
    if objective == "worst-case":
        text = "the worst case, plus a hundredth of the guesses expected"
    if advice.scored_words > len(position.candidates):
        text += f", over all {advice.scored_words:,} words that fit"
    elif guarded and position.unlikely:
        text += f", leaving out the {counted(len(position.unlikely), 'unlikely word')}"
    if any(each.loss_probability for each in advice.suggestions):
        text += ", plus a price for the chance of losing"
    return f"\nThe score is {text}. Lower is better."


def show_suggestions(rows: Rows, *, risks: bool = False) -> None:
    """A column that no row has a figure for is left out. So, without `risks`, is a risk of 0%."""
    columns = {"guess": [each.word for each in rows]}
    if all(each.score for each in rows):
        columns["score"] = [f"{each.score:.3f}" for each in rows]
        if risks or any(each.loss_probability for each in rows):
            columns["loses"] = [percent(each.loss_probability or 0, 3) for each in rows]
    elif all(each.expected_guesses for each in rows):
        columns["expected guesses"] = [f"{each.expected_guesses:.3f}" for each in rows]
    if all(each.worst_case for each in rows):
        columns["worst case"] = [str(each.worst_case) for each in rows]
    columns["is the answer"] = [percent(each.probability) for each in rows]
    columns["bits"] = [f"{each.entropy:.2f}" for each in rows]
    if not all(each.is_familiar for each in rows):
        columns["familiar"] = ["yes" if each.is_familiar else "no" for each in rows]
    show_table(list(columns), zip(*columns.values(), strict=True), "<".ljust(len(columns), ">"))
