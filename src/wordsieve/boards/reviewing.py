"""Judging a finished game on several boards, turn by turn."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.boards.game import Game, Position
from wordsieve.boards.player import advise, consider
from wordsieve.boards.simulator import run
from wordsieve.errors import BadOption
from wordsieve.support import limits
from wordsieve.support.arguments import checked
from wordsieve.support.results import Data
from wordsieve.wordle import game as wordle
from wordsieve.wordle.advice import describe
from wordsieve.wordle.player import Player
from wordsieve.wordle.study import review as one_board
from wordsieve.wordle.study.review import ReviewedTurn, luck_of, skill_for
from wordsieve.wordle.study.simulator import Playthrough, Turn


@dataclass(frozen=True)
class Review(one_board.Review):
    """`answer` and each turn's `feedback` name all the boards' at once, with commas between.

    `goals` and `end` have each board's own. Counts of words are over the unsolved boards together.
    """

    goals: tuple[str, ...]
    end: Position

    def to_dict(self) -> Data:
        return super().to_dict() | {"boards": self.end.to_dict(self.goals)["boards"]}


@checked
def review(
    game: Game,
    guesses: Sequence[str],
    answers: Sequence[str],
    *,
    effort: float | None = 1,
    jobs: int | None = None,
    familiar: bool = False,
) -> Review:
    """`wordsieve.review` with an answer for each board."""
    if not guesses:
        raise BadOption("There are no guesses to review.")
    limits.check(len(guesses), limits.CLUES, "guesses")
    goals, player = game.parse_goals(answers), Player(effort=effort, jobs=jobs, familiar=familiar)
    steps = _steps(game, list(map(game.rules.parse_legal, guesses)), goals)
    turns = tuple(_judge(player, *step) for step in steps)
    end = run(game, player, goals)
    played = (
        Turn(after.guesses[-1], _feedback(after), _words(after), _bits(before, after), None)
        for before, after in _steps(game, end.guesses, goals)
    )
    program = Playthrough(",".join(goals), tuple(played), end.is_won)
    return Review(program.goal, steps[-1][1].is_won, turns, program, goals, steps[-1][1])


def _steps(
    game: Game, guesses: Sequence[str], goals: Sequence[str]
) -> list[tuple[Position, Position]]:
    positions = itertools.accumulate(
        guesses, lambda at, word: at.against(word, goals), initial=game.start()
    )
    return list(itertools.pairwise(positions))


def _judge(player: Player, position: Position, after: Position) -> ReviewedTurn:
    guess, best = after.guesses[-1], advise(position, player, 1)[0]
    scores = (
        best.score if guess == best.word else consider(position, player, guess).score,
        best.score,
    )
    if not position.guesses:  # quick games misjudge openers, so these are scored for one board
        alone = wordle.Game(position.game.rules.words).start()
        scores = (
            player.consider(alone, guess).best.score,
            player.consider(alone, best.word).best.score,
        )
    mine, theirs = scores
    cost = None if mine is None or theirs is None else max(round(mine - theirs, 9), 0.0)
    cost = 0.0 if guess == best.word else cost
    pairs = zip(position.boards, after.boards, strict=True)
    lucks = [luck_of(board, then.clues[-1]) for board, then in pairs if not board.is_solved]
    return ReviewedTurn(
        guess=guess,
        feedback=_feedback(after),
        before=_words(position),
        remaining=_words(after),
        best=guess if cost == 0 else best.word,
        cost=cost,
        exact=False,
        skill=None if cost is None else skill_for(cost),
        luck=sum(lucks) // len(lucks),
        score=mine,
        best_score=mine if cost == 0 else theirs,
    )


def _feedback(position: Position) -> str:
    return ",".join(position.feedback[-1])


def _words(position: Position) -> int:
    return sum(len(board.candidates) for board in position.unsolved)


def _bits(before: Position, after: Position) -> float:
    return sum(describe(board, after.guesses[-1]).entropy for board in before.unsolved)
