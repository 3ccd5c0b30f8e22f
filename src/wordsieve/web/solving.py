"""Routes that advise on Wordle, explore it and review a game."""

import functools
import itertools
from dataclasses import replace

from fastapi import APIRouter
from pydantic import BaseModel, Field

import wordsieve
from wordsieve import (
    Advice,
    BadOption,
    Explanation,
    Player,
    Position,
    Ranking,
    Review,
    Suggestion,
    boards,
)
from wordsieve.boards.player import Suggestions
from wordsieve.support.results import Data
from wordsieve.web import limits
from wordsieve.web.requests import At, GameRequest, Text
from wordsieve.wordle.clues import notices
from wordsieve.wordle.first_look import first_look, is_slow
from wordsieve.wordle.study.review import review_shared
from wordsieve.wordle.verdicts import proof_text

router = APIRouter(tags=["Wordle"])
_PLAYER = Player(effort=limits.EFFORT)
_CUT_SHORT = "The full search takes too long for the server, so {}. `wordsieve {}` takes the time."


class Solve(At):
    boards: int = Field(default=1, ge=1, le=32)
    thorough: bool = Field(default=False, description="Take the time for a final reply.")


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


@router.post("/solve")
def solve(request: Solve) -> Solution:
    """The best next guesses. Clues that contradict get a 409, with `corrections`."""
    return _solve(request) if request.boards == 1 else _solve_boards(request)


@functools.lru_cache(512)
def _solve(request: Solve) -> Solution:
    position = request.position()
    advice, why, final = Advice((), False, position=position), "", True
    said = notices(position)
    if not position.is_solved:
        final = request.thorough or not is_slow(position)
        with limits.taking_turns(len(position.fitting if final else position.candidates)):
            time, quick = limits.allowance(), functools.partial(first_look, position)
            advice = time.first_of(lambda: _PLAYER.advise(position), quick) if final else quick()
        said += [_CUT_SHORT.format("this guess is from a short one", "solve")] * time.ran_out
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
    if request.mode != "normal":
        raise BadOption("Hard modes do not go with several boards.")
    position = boards.Game(request.lists(), request.boards).replay(request.pairs())
    advice = Suggestions(position)
    if not position.is_solved:
        with limits.taking_turns(sum(len(board.candidates) for board in position.unsolved)):
            advice = boards.advise(position, _PLAYER)
    data = advice.to_dict()
    data["boards"] = list(map(Board.of, data["boards"]))
    return Solution(**data, notices=position.notices())


class Rank(At):
    sort: Text = "entropy"
    reverse: bool = False
    prefix: Text = Field(default="", description="Only the words that start so.")
    offset: int = Field(default=0, ge=0, le=1_000_000)
    limit: int = Field(default=50, ge=1, le=500)


class Page(BaseModel):
    total: int
    ranking: Ranking


@router.post("/rank", response_model=Page)
def rank(request: Rank) -> Data:
    """A page of the table of all legal guesses."""
    ranking = _ranking(request.position(), request.sort, request.reverse)
    prefix = request.prefix.strip().lower()
    guesses = tuple(each for each in ranking.guesses if each.word.startswith(prefix))
    page = guesses[request.offset :][: request.limit]
    return {"total": len(guesses), "ranking": replace(ranking, guesses=page).to_dict()}


@functools.lru_cache(2)
def _ranking(position: Position, sort: str, reverse: bool) -> Ranking:
    with limits.taking_turns(len(position.candidates)):
        return wordsieve.rank(position, sort, reverse=reverse)


class Explain(At):
    guess: Text


@router.post("/explain", response_model=Explanation)
def explain(request: Explain) -> Data:
    """The buckets of a guess, largest first."""
    return wordsieve.explain(request.position(), request.guess).to_dict()


class Finished(GameRequest):
    guesses: tuple[Text, ...] = Field(default=(), max_length=12)
    answer: Text | None = Field(default=None, description="By default, the last guess.")
    share: str | None = Field(
        default=None, description="A pasted result, with its grid of squares."
    )


class Reviewed(BaseModel):
    review: Review | None = None
    likely: list[tuple[str, list[str]]] = Field(
        default=[], description="Without guesses: rows and words."
    )
    notices: list[str] = []


@router.post("/review", response_model=Reviewed)
def review(request: Finished) -> Data:
    """Skill and luck for each turn; or for a grid and its answer, the likeliest guesses."""
    given = request.game(), request.guesses, request.answer or None, request.share or None
    with limits.taking_turns():
        time = limits.allowance()
        result = review_shared(*given, most_rows=limits.CLUES, allowance=time, effort=limits.EFFORT)
    if isinstance(result, Review):
        return {
            "review": result.to_dict() | {"program": result.program.to_dict()},
            "notices": [_CUT_SHORT.format("some turns are not scored", "review")] * time.ran_out,
        }
    return {
        "likely": [(turn["feedback"], turn["likely"][:6]) for turn in result.to_dict()["turns"]]
    }
