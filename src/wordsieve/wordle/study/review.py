"""Judging a finished game, turn by turn. docs/playing.md defines the figures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wordsieve.errors import BadOption
from wordsieve.support import limits, notebook
from wordsieve.support.allowance import Allowance
from wordsieve.support.arguments import checked
from wordsieve.support.results import Data, Result, Table
from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Suggestion, bucket_chances, describe
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Game, Position
from wordsieve.wordle.player import Player
from wordsieve.wordle.search.objectives import PRICE_OF_A_LOSS
from wordsieve.wordle.strategies.judge import Judge
from wordsieve.wordle.strategies.optimal import Search
from wordsieve.wordle.study.likely_guesses import likely_guesses
from wordsieve.wordle.study.played import Played
from wordsieve.wordle.study.simulator import Playthrough, run
from wordsieve.words.lists import WordLists


@dataclass(frozen=True)
class ReviewedTurn(Result):
    guess: str
    feedback: str
    before: int  # candidates
    remaining: int
    best: str
    cost: float | None  # `score` less `best_score`; None if the position is too large to search
    exact: bool
    skill: int | None
    luck: int
    score: float | None = None
    best_score: float | None = None


@dataclass(frozen=True)
class Review(Table):
    answer: str
    won: bool
    turns: tuple[ReviewedTurn, ...]
    program: Playthrough  # what the program plays for the same answer

    def rows(self) -> list[Data]:
        return [turn.to_dict() for turn in self.turns]

    def to_dict(self) -> Data:
        return super().to_dict() | {"program": [turn.guess for turn in self.program.turns]}

    def _repr_html_(self) -> str:
        return notebook.records(f"A review of {self.answer}", self.turns)


@dataclass(frozen=True)
class GuessedGrid(Table):
    """For each row of a shared grid, its feedback and the likeliest guesses behind it."""

    answer: str
    turns: tuple[tuple[str, list[str]], ...]

    def rows(self) -> list[Data]:
        return [{"feedback": row, "likely": " ".join(words[:20])} for row, words in self.turns]

    def to_dict(self) -> Data:
        turns = [{"feedback": row, "likely": words} for row, words in self.turns]
        return {"answer": self.answer, "turns": turns}


def review_played(
    played: Played, words: WordLists, *, allowance: Allowance | None = None, **options: Any
) -> Review | GuessedGrid:
    """`review` on these lists, held to the colours that are known. Without guesses, guess them."""
    game, answer = replace(played.game, words=words), played.checked_answer()
    if played.grid and not played.guesses:
        likely = likely_guesses(game, played.grid, answer)
        return GuessedGrid(answer, tuple(zip(played.grid.rows, likely, strict=True)))
    return _review(game, list(played.guesses), answer, Player(**options), allowance or Allowance())


@checked
def review(
    game: Game,
    guesses: Sequence[str],
    answer: str | None = None,
    *,
    effort: float | None = 1,
    jobs: int | None = None,
    familiar: bool = False,
) -> Review:
    """Judge each guess against optimal play. The last guess is the answer unless one is given.

    With `familiar`, the best guess is the best familiar one.
    """
    if not guesses:
        raise BadOption("There are no guesses to review.")
    words = [game.parse_legal(guess) for guess in guesses]
    answer = words[-1] if answer is None else game.parse_legal(answer, "answer")
    player = Player(effort=effort, jobs=jobs, familiar=familiar)
    return _review(game, words, answer, player, Allowance())


def _review(game: Game, words: list[str], answer: str, player: Player, time: Allowance) -> Review:
    """What there is no time to search gets no score, and the guess that `entropy` plays."""
    limits.check(len(words), limits.CLUES, "guesses")
    positions, quick = [game.start()], replace(player, strategy="entropy")
    for word in words:
        positions.append(positions[-1].after(word, game.feedback(word, answer)))
    program = time.first_of(partial(run, game, player, answer), partial(run, game, quick, answer))
    turns = []
    for position, after, word in zip(positions, positions[1:], words, strict=False):
        figures = time.first_of(
            partial(_beside_the_best, player, position, word),
            partial(_without_a_search, quick, position, word),
        )
        turns.append(_turn(position, after, *figures))
    won = words[-1] == answer and game.within_limit(len(words))
    return Review(answer, won, tuple(turns), program)


def _turn(
    position: Position, after: Position, mine: Suggestion, best: Suggestion, exact: bool
) -> ReviewedTurn:
    guess, feedback = after.clues[-1]
    cost, skill = _cost_and_skill(position, mine, best)
    return ReviewedTurn(
        guess=guess,
        feedback=feedback,
        before=len(position.candidates),
        remaining=len(after.candidates),
        best=guess if cost == 0 else best.word,
        cost=cost,
        exact=exact,
        skill=skill,
        luck=luck_of(position, after.clues[-1]),
        score=mine.score,
        best_score=mine.score if cost == 0 else best.score,
    )


def _beside_the_best(
    player: Player, position: Position, guess: str
) -> tuple[Suggestion, Suggestion, bool]:
    """A guess and the advice, with their figures, and whether the difference is exact."""
    with Workers(player.jobs) as workers:
        judge = Judge(Search("average", player.effort, player.familiar), position, workers)
        played = judge.consider(guess)
    table = judge.table or player.advise(position, 1)
    return played.best, table.best, table.exact and played.exact


def _without_a_search(
    player: Player, position: Position, guess: str
) -> tuple[Suggestion, Suggestion, bool]:
    return describe(position, guess), player.advise(position, 1).best, False


def _cost_and_skill(
    position: Position, mine: Suggestion, best: Suggestion
) -> tuple[float | None, int | None]:
    if mine.word == best.word:
        return 0.0, 99
    if mine.score is None or best.score is None:
        return None, None
    cost = waste = max(round(mine.score - best.score, 9), 0.0)
    if cost and not position.game.words.guarded:
        # Here a score prices a loss above all else, which is too harsh for a grade.
        risk = (mine.loss_probability or 0) - (best.loss_probability or 0)
        slower = (mine.expected_guesses or 0) - (best.expected_guesses or 0)
        waste = max(round(slower + PRICE_OF_A_LOSS * risk, 9), 1e-9)
    return cost, skill_for(waste)


def skill_for(cost: float) -> int:
    return int(99 * max(1 - cost, 0))


def luck_of(position: Position, clue: Clue) -> int:
    """The chance of a worse feedback, and half that of one as good. Less weight left is better."""
    chances = bucket_chances(position, clue.guess)
    left = {f: 0 if Clue(clue.guess, f).is_win else round(c, 12) for f, c in chances.items()}
    if clue.feedback not in left:
        return 99 if clue.is_win else 0  # the answer was an unlikely word
    worse = sum(chances[f] for f in left if left[f] > left[clue.feedback])
    as_good = sum(chances[f] for f in left if left[f] == left[clue.feedback])
    return min(int(round(100 * (worse + as_good / 2), 6)), 99)
