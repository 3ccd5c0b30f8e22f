"""Kinds of guess that cost a player most, from the costs that the reviews gave."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from wordsieve.daily.entries import SavedGame
from wordsieve.support.results import Result
from wordsieve.wordle.feedback import GREEN, GREY, Clue
from wordsieve.wordle.game import broken_rule, feedback_for

_MOST_COST = 1.0  # of one turn. A risk of losing is priced so high that it would drown all else.


@dataclass(frozen=True)
class Habit(Result):
    habit: str
    times: int  # that it cost something
    cost: float  # in guesses, over all games
    example: str  # the costliest time


def costliest_habits(games: Sequence[SavedGame], first_used: Mapping[str, date]) -> list[Habit]:
    """Each turn counts for one habit at most. `first_used` is when each past answer came."""
    found = defaultdict(list)
    for game in games:
        clues: list[Clue] = []
        for turn in game.turns:
            if turn.cost:
                was_used = first_used.get(turn.guess, game.day) < game.day
                example = f"{turn.guess} for {turn.best} on {game.day}"
                found[_habit(turn.guess, clues, was_used)].append((turn.cost, example))
            clues.append(Clue(turn.guess, feedback_for(turn.guess, game.answer)))
    habits = (
        Habit(name, len(turns), round(sum(min(c, _MOST_COST) for c, _ in turns), 6), max(turns)[1])
        for name, turns in found.items()
    )
    return sorted(habits, key=lambda habit: -habit.cost)


def _habit(guess: str, clues: Sequence[Clue], was_used: bool) -> str:
    if not clues:
        return f"opening with {guess}"
    if any(broken_rule(guess, clue, "hard") for clue in clues):
        return "ignoring a known letter"
    tiles = [each for clue in clues for each in enumerate(zip(*clue, strict=True))]
    present = {letter for _, (letter, tile) in tiles if tile != GREY}
    if any(letter in guess and letter not in present for _, (letter, _) in tiles):
        return "playing a grey letter again"
    if any(guess[place] == letter and tile != GREEN for place, (letter, tile) in tiles):
        return "putting a letter where it had failed"
    return "guessing a past answer" if was_used else "choosing a weaker word that fits"
