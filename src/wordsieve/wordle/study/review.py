"""Judging a finished game, turn by turn. docs/playing.md defines the figures."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve.errors import BadOption
from wordsieve.support import limits
from wordsieve.support.arguments import checked
from wordsieve.support.results import Data, Result, Table
from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Suggestion, bucket_chances
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Game, Position
from wordsieve.wordle.player import Player, judged
from wordsieve.wordle.search.objectives import PRICE_OF_A_LOSS
from wordsieve.wordle.strategies.protocol import plain_advice
from wordsieve.wordle.study.likely_guesses import likely_guesses
from wordsieve.wordle.study.played import Played
from wordsieve.wordle.study.simulator import Playthrough, run
from wordsieve.words.lists import WordLists

# Guesses that tell next to nothing leave one large position after another. So after the opener, a
# review searches only so many candidates in all, and then only positions that have few.
_MOST_SEARCHED, _FEW = 2000, 100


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
    score: float | None
    best_score: float | None


@dataclass(frozen=True)
class Review(Table):
    answer: str
    won: bool
    turns: tuple[ReviewedTurn, ...]
    program: Playthrough  # what the program plays for the same answer

    def rows(self) -> list[Data]:
        return [turn.to_dict() for turn in self.turns]

    def to_dict(self) -> Data:
        program = [turn.guess for turn in self.program.turns]
        return self._data("answer", "won", "turns") | {"program": program}

    def _caption(self) -> str:
        return f"A review of {self.answer}"


@dataclass(frozen=True)
class GuessedGrid(Table):
    """For each row of a shared grid, its feedback and the likeliest guesses behind it."""

    answer: str
    turns: tuple[tuple[str, list[str]], ...]

    def rows(self) -> list[Data]:
        return [{"feedback": row, "likely": " ".join(words[:20])} for row, words in self.turns]

    def to_dict(self) -> Data:
        turns = [{"feedback": row, "likely": words} for row, words in self.turns]
        won = Clue(self.answer, self.turns[-1][0]).is_win
        return {"answer": self.answer, "won": won, "turns": turns}


def review_played(played: Played, words: WordLists, player: Player) -> Review | GuessedGrid:
    """`review` on these lists, held to the colours that are known. Without guesses, guess them."""
    game, answer = replace(played.game, words=words), played.checked_answer()
    if played.grid and not played.guesses:
        likely = likely_guesses(game, played.grid, answer)
        return GuessedGrid(answer, tuple(zip(played.grid.rows, likely, strict=True)))
    return _review(game, played.guesses, answer, player)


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
    return _review(game, words, answer, Player(effort=effort, jobs=jobs, familiar=familiar))


def _review(game: Game, words: Sequence[str], answer: str, player: Player) -> Review:
    limits.check(len(words), limits.CLUES, "guesses")
    positions = [game.start()]
    for word in words:
        positions.append(positions[-1].after(word, game.feedback(word, answer)))
    turns, searched, most = [], 0, _MOST_SEARCHED * max(player.effort or math.inf, 1)
    for position, after in itertools.pairwise(positions):
        size = len(position.candidates) if position.clues else 0
        is_affordable = size <= _FEW or not searched or searched + size <= most
        searched += size * is_affordable
        turns.append(_turn(player, position, after, is_affordable))
    won = words[-1] == answer and game.within_limit(len(words))
    return Review(answer, won, tuple(turns), run(game, player, answer))


def _turn(player: Player, position: Position, after: Position, searching: bool) -> ReviewedTurn:
    """Without a search there is no cost, and the best guess is the one that tells most."""
    clue = after.clues[-1]
    played, table = plain_advice(position, [clue.guess]), None
    if searching:
        with Workers(player.jobs) as workers:
            played, table = judged(player, position, clue.guess, workers)
    table = table or replace(player, strategy="entropy").advise(position, 1)
    cost, skill = _cost_and_skill(position, played.best, table.best)
    best = played.best if cost == 0 else table.best
    return ReviewedTurn(
        guess=clue.guess,
        feedback=clue.feedback,
        before=len(position.candidates),
        remaining=len(after.candidates),
        best=best.word,
        cost=cost,
        exact=table.exact and played.exact,
        skill=skill,
        luck=luck_of(position, clue),
        score=played.best.score,
        best_score=best.score,
    )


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
