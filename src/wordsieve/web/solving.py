"""Routes that advise on Wordle, explore it and review a game."""

import functools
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
from wordsieve.web import limits
from wordsieve.web.requests import At, GameRequest, Text

router = APIRouter(tags=["Wordle"])
_PLAYER, _HASTY = Player(effort=limits.EFFORT), Player(effort=limits.EFFORT / 50)
_FEW_UNLIKELY, _FEW_CANDIDATES = 30, 300


class Solve(At):
    boards: int = Field(default=1, ge=1, le=32)
    thorough: bool = Field(default=False, description="Take the time for a final reply.")


class Board(BaseModel):
    solved: bool
    remaining: int
    candidates: dict[str, float] = Field(description="The likeliest, with their chances.")
    unlikely: tuple[str, ...]

    @classmethod
    def of(cls, position: Position) -> "Board":
        listed = position.candidates[: limits.WORDS_LISTED]
        return cls(
            solved=position.is_solved,
            remaining=len(position.candidates),
            candidates={word: position.chance(word) for word in listed},
            unlikely=position.unlikely[: limits.WORDS_LISTED],
        )


class Solution(BaseModel):
    boards: list[Board]
    suggestions: list[Suggestion | wordsieve.boards.Suggestion] = []
    proven: bool = False
    final: bool = Field(default=True, description="If not, ask again with `thorough`.")
    reason: str = ""
    notices: list[str] = []


@router.post("/solve")
def solve(request: Solve) -> Solution:
    """The best next guesses. Clues that contradict get a 409, with `corrections`."""
    return _solve(request) if request.boards == 1 else _solve_boards(request)


@functools.lru_cache(512)
def _solve(request: Solve) -> Solution:
    position = request.position()
    solution = Solution(boards=[Board.of(position)], notices=_notices(position))
    if not position.is_solved:
        solution.final = request.thorough or not _is_slow(position)
        with limits.taking_turns(len(position.fitting if solution.final else position.candidates)):
            advice = _PLAYER.advise(position) if solution.final else _first_look(position)
        solution.suggestions = list(advice.suggestions)
        solution.proven = advice.proven and solution.final
        solution.reason = wordsieve.reason(position, advice.best.word)
    return solution


def _is_slow(position: Position) -> bool:
    guarding = position.game.words.guarded and len(position.unlikely) > _FEW_UNLIKELY
    return bool(position.clues) and (guarding or len(position.candidates) > _FEW_CANDIDATES)


def _first_look(position: Position) -> Advice:
    """The best guess of a short search that minds the candidates alone."""
    game = replace(position.game, words=position.game.words.unguarded())
    return _HASTY.advise(replace(position, game=game), top=1)


def _solve_boards(request: Solve) -> Solution:
    if request.mode != "normal":
        raise BadOption("Hard modes do not go with several boards.")
    position = boards.Game(request.lists(), request.boards).start()
    for row in request.clues:
        position = position.after(row.guess, row.feedback.split(","))
    notices = dict.fromkeys(notice for board in position.boards for notice in _notices(board))
    solution = Solution(boards=list(map(Board.of, position.boards)), notices=list(notices))
    if not position.is_solved:
        with limits.taking_turns(sum(len(board.candidates) for board in position.unsolved)):
            solution.suggestions = list(boards.advise(position, _PLAYER))
    return solution


def _notices(position: Position) -> list[str]:
    unknown = (clue.guess for clue in position.clues if clue.guess not in position.game.words)
    notices = [f"“{word}” is not on our list; taking your word for it." for word in unknown]
    if position.is_off_list and not position.is_solved:
        notices.append("No likely answer fits, so these are the other legal words that do.")
    return notices


class Rank(At):
    sort: Text = "entropy"
    reverse: bool = False
    prefix: Text = Field(default="", description="Only the words that start so.")
    offset: int = Field(default=0, ge=0, le=1_000_000)
    limit: int = Field(default=50, ge=1, le=500)


class Page(BaseModel):
    total: int
    ranking: Ranking


@router.post("/rank")
def rank(request: Rank) -> Page:
    """A page of the table of all legal guesses."""
    ranking = _ranking(request.position(), request.sort, request.reverse)
    prefix = request.prefix.strip().lower()
    guesses = tuple(each for each in ranking.guesses if each.word.startswith(prefix))
    page = guesses[request.offset :][: request.limit]
    return Page(total=len(guesses), ranking=replace(ranking, guesses=page))


@functools.lru_cache(2)
def _ranking(position: Position, sort: str, reverse: bool) -> Ranking:
    with limits.taking_turns(len(position.candidates)):
        return wordsieve.rank(position, sort, reverse=reverse)


class Explain(At):
    guess: Text


@router.post("/explain")
def explain(request: Explain) -> Explanation:
    """The buckets of a guess, largest first."""
    return wordsieve.explain(request.position(), request.guess)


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


@router.post("/review")
def review(request: Finished) -> Reviewed:
    """Skill and luck for each turn; or for a grid and its answer, the likeliest guesses."""
    game = request.game()
    words = [game.parse_legal(guess) for guess in request.guesses]
    if not words and not (request.share and request.answer):
        raise BadOption("Give the guesses of a game, or else a shared result and its answer.")
    answer = game.parse_legal(request.answer, "answer") if request.answer else words[-1]
    with limits.taking_turns():
        if request.share:
            grid = wordsieve.parse_share(request.share, game.words.length)
            if len(grid.rows) > limits.CLUES:
                raise BadOption(f"A grid may have {limits.CLUES} rows at most.")
            game = grid.rules(game)
            if not words:
                likely = (row[:6] for row in wordsieve.likely_guesses(game, grid, answer))
                return Reviewed(likely=list(zip(grid.rows, likely, strict=True)))
            grid.check(game, words, answer)
        return Reviewed(review=wordsieve.review(game, words, answer, effort=limits.EFFORT))
