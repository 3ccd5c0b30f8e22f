"""Routes that advise on Wordle."""

import functools
import itertools
from collections.abc import Sequence
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

import wordsieve
from wordsieve import (
    Advice,
    BadOption,
    NoAnswer,
    Player,
    Position,
    Suggestion,
    boards,
)
from wordsieve.boards.player import Suggestions
from wordsieve.daily.entries import PastAnswer
from wordsieve.daily.past import summary
from wordsieve.service.requests import At, Text
from wordsieve.support.results import Data
from wordsieve.web import limits
from wordsieve.wordle.advice import describe
from wordsieve.wordle.clues import notices
from wordsieve.wordle.first_look import first_look, is_slow
from wordsieve.wordle.verdicts import comparison, proof_text

router = APIRouter(tags=["Wordle"])


class Solve(At):
    boards: int = Field(default=1, ge=1, le=32)
    thorough: bool = Field(default=False, description="Take the time for a final reply.")
    familiar: bool = Field(default=False, description="Advise only words that people know.")
    objective: Literal["average", "wins"] = "average"

    def player(self) -> Player:
        return Player(effort=limits.EFFORT, familiar=self.familiar, objective=self.objective)

    def on_boards(self) -> wordsieve.boards.Position:
        if self.mode != "normal":
            raise BadOption("Hard modes do not go with several boards.")
        if self.pattern or self.has or self.lacks:
            raise BadOption("Known letters do not go with several boards.")
        return wordsieve.boards.Game(self.game().words, self.boards).replay(self.pairs())


class Board(BaseModel):
    solved: bool
    remaining: int
    candidates: dict[str, float] = Field(description="The likeliest, with their chances.")
    unlikely: tuple[str, ...]

    @classmethod
    def of(cls, data: Data) -> "Board":
        """From a position's dict, with its lists cut short."""
        return cls(
            solved=data["solved"],
            remaining=len(data["candidates"]),
            candidates=dict(itertools.islice(data["probabilities"].items(), limits.WORDS_LISTED)),
            unlikely=data["unlikely"][: limits.WORDS_LISTED],
        )


class Solution(BaseModel):
    boards: list[Board]
    suggestions: list[Suggestion | wordsieve.boards.Suggestion] = []
    proven: bool = False
    final: bool = Field(default=True, description="If not, ask again with `thorough`.")
    reason: str = ""
    proof: str = Field(default="", description="What was proved, as a sentence.")
    guesses_left: int | None = None
    notices: list[str] = []
    past: str = Field(default="", description="The past answers that were used, in words.")


@router.post("/solve")
def solve(request: Solve) -> Solution:
    """The best next guesses. Clues that contradict get a 409, with `corrections`."""
    if request.boards > 1:
        return _solve_boards(request)
    past = request.past_answers()
    solution = _solve(request, _shared(tuple(past)))
    return solution.model_copy(update={"past": summary(past)}) if past else solution


@functools.lru_cache(2)
def _shared(past: tuple[PastAnswer, ...]) -> tuple[PastAnswer, ...]:
    """One copy for all the replies that are kept."""
    return past


@functools.lru_cache(512)
def _solve(request: Solve, past: tuple[PastAnswer, ...]) -> Solution:
    position, player = request.position(past), request.player()
    advice, why, final = Advice((), False, position=position), "", True
    said = notices(position)
    if not position.is_solved:
        is_usual = not request.familiar and request.objective == "average"  # as a first look is
        final = request.thorough or not (is_usual and is_slow(position))
        with limits.taking_turns(len(position.fitting if final else position.candidates)):
            time, quick = limits.allowance(), functools.partial(first_look, position)
            advice = time.first_of(lambda: player.advise(position), quick) if final else quick()
        said += [limits.CUT_SHORT.format("this guess is from a short one", "solve")] * time.ran_out
        why = wordsieve.reason(position, advice.best.word)
    data = advice.to_dict()
    return Solution(
        **data,
        boards=[Board.of(data)],
        final=final,
        reason=why,
        proof=proof_text(position, advice),
        notices=said,
    )


def _solve_boards(request: Solve) -> Solution:
    position = request.on_boards()
    advice = Suggestions(position)
    if not position.is_solved:
        with limits.taking_turns(sum(len(board.candidates) for board in position.unsolved)):
            advice = boards.advise(position, request.player())
    data = advice.to_dict()
    data["boards"] = list(map(Board.of, data["boards"]))
    return Solution(**data, notices=position.notices())


def _unsolved(request: Solve) -> Sequence[Position]:
    found = request.on_boards().unsolved if request.boards > 1 else [request.position()]
    if not found or found[0].is_solved:
        raise NoAnswer("The game is won.")
    return found


@router.post("/hints")
def hints(request: Solve) -> list[str]:
    """Nudges that name no word, gentlest first; with several boards, for the first unsolved one."""
    board = _unsolved(request)[0]
    with limits.taking_turns(len(board.fitting)):
        return wordsieve.hints(board)


class Consider(Solve):
    guess: Text


class Considered(BaseModel):
    suggestion: Suggestion | wordsieve.boards.Suggestion
    verdict: str = Field(description="How it compares with the advice.")


@router.post("/consider")
def consider(request: Consider) -> Considered:
    """The score of a guess of one's own."""
    unsolved, player = _unsolved(request), request.player()
    asked = Solve.model_validate(request.model_dump(exclude={"guess"}) | {"thorough": True})
    best = solve(asked).suggestions[0]

    def scored() -> Suggestion | wordsieve.boards.Suggestion:
        if request.boards > 1:
            return boards.consider(request.on_boards(), player, request.guess)
        return player.consider(unsolved[0], request.guess).best

    with limits.taking_turns(sum(len(board.fitting) for board in unsolved)):
        word = unsolved[0].game.parse_guess(request.guess)
        mine = limits.allowance().first_of(scored, lambda: describe(unsolved[0], word))
    verdict = f"{word} is the advice." if word == best.word else comparison(unsolved, mine, best)
    return Considered(suggestion=mine, verdict=verdict)
