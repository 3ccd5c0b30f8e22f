"""Routes that explore a position and review a game."""

import functools
from dataclasses import replace
from datetime import date

from fastapi import APIRouter
from pydantic import BaseModel, Field

import wordsieve
from wordsieve import Explanation, Position, Ranking, Review
from wordsieve.daily.past import summary
from wordsieve.service.requests import At, GameRequest, Text
from wordsieve.service.reviewing import DailyGame
from wordsieve.support.limits import check
from wordsieve.support.results import Data
from wordsieve.web import limits
from wordsieve.web.access import own_journal
from wordsieve.wordle.study.played import Played
from wordsieve.wordle.study.review import review_played

router = APIRouter(tags=["Wordle"])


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
    position = request.position()
    ranking, alphabet = (
        _ranking(position, request.sort, request.reverse),
        position.game.words.alphabet,
    )
    prefix = alphabet.letters(request.prefix.strip())
    guesses = tuple(each for each in ranking.guesses if alphabet.fold(each.word).startswith(prefix))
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
    guesses: tuple[Text, ...] = Field(
        default=(), max_length=12, description="Words, or clues such as crane:BBYBY."
    )
    answer: Text | None = Field(default=None, description="By default, the last guess.")
    share: str | None = Field(
        default=None, description="A pasted result, with its grid of squares."
    )
    familiar: bool = False
    day: date | None = Field(default=None, description="Only earlier past answers are used.")
    save: bool = Field(default=False, description="Keep the game in the journal.")


class Reviewed(BaseModel):
    review: Review | None = None
    likely: list[tuple[str, list[str]]] = Field(
        default=[], description="Without guesses: rows and words."
    )
    day: date | None = Field(default=None, description="For today's game, the day it counts as.")
    assumed: bool = Field(default=False, description="The last guess may not be the answer.")
    notices: list[str] = []
    saved: str = Field(default="", description="With `save`, what was done, as a sentence.")


@router.post("/review", response_model=Reviewed)
def review(request: Finished) -> Data:
    """Skill and luck for each turn; or for a grid and its answer, the likeliest guesses."""
    played = Played.parse(
        request.game(), request.guesses, request.answer or None, request.share or None
    )
    check(len(played.grid.rows) if played.grid else 0, limits.CLUES, "rows")
    is_daily = played.game.words.name == "nyt"
    has_journal = request.save or (is_daily and request.past)
    daily = DailyGame(played, request.day, own_journal() if has_journal else None)
    if request.save:
        daily.check_saving()
    past = daily.earlier_answers() if request.past and is_daily else []
    with limits.taking_turns():
        time = limits.allowance()
        result = review_played(
            daily.played,
            request.game(past=past).words,
            allowance=time,
            effort=limits.EFFORT,
            familiar=request.familiar,
        )
    if isinstance(result, Review):
        said = [limits.CUT_SHORT.format("some turns are not scored", "review")] * time.ran_out
        said += [f"Judged with {summary(past)}."] * bool(past)
        return {
            "review": result.to_dict() | {"program": result.program.to_dict()},
            "notices": said,
            "day": daily.day if is_daily else None,
            "assumed": not daily.played.is_sure,
            "saved": daily.save(result) if request.save else "",
        }
    return {
        "likely": [(turn["feedback"], turn["likely"][:6]) for turn in result.to_dict()["turns"]]
    }
