"""Routes that advise on Hangman and host it."""

import functools
from contextlib import AbstractContextManager

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordsieve.errors import BadWord
from wordsieve.hangman import Dictionary, Game, Host, HostKind, Player, Position
from wordsieve.hangman.host import Memo
from wordsieve.hangman.patterns import read_pattern
from wordsieve.service.requests import Accents, Guess, Language, Request, Text
from wordsieve.support.limits import check
from wordsieve.support.results import Data
from wordsieve.web import limits
from wordsieve.web.store import Store

router = APIRouter(prefix="/hangman", tags=["Hangman"])
_games: Store[Host] = Store(Memo.of)
_PLAYER = Player(effort=limits.EFFORT)
_CANNOT_BE_SET = "That cannot be set: use this language's letters, in words of 63 at most."


class HangmanRules(Request):
    language: Language = "en"
    accents: Accents | None = None
    lives: int = Field(default=6, ge=0, le=99)

    def game(self, *, closed: bool = False) -> Game:
        return Game(Dictionary.bundled(self.language, self.accents), self.lives, closed)


class Pattern(HangmanRules):
    pattern: Text = Field(description="With _ for each blank, or a length.")
    wrong: Text = ""
    closed: bool = False
    exact: bool = Field(default=False, description="No other sign than _ is a blank.")


class HangmanAdvice(BaseModel):
    letter: str
    letters: dict[str, float] = Field(description="Each one's chance of a hit.")
    words: list[dict[str, float]] = Field(description="For each word, its likeliest candidates.")
    guesses: dict[str, float] = Field(validation_alias="probabilities")
    unknown: float = Field(validation_alias="unknown_probability")
    win_probability: float
    is_exact: bool
    proven: bool
    imagined: list[dict[str, float]] = Field(description="For each word that has no candidate.")

    @classmethod
    def of(cls, data: Data) -> "HangmanAdvice":
        letters = {each["letter"]: each["probability"] for each in data["letters"]}
        words = [each["probabilities"] for each in data["words"]]
        imagined = [each["imagined"] for each in data["words"]]
        return cls.model_validate(data | {"letters": letters, "words": words, "imagined": imagined})


class HangmanSolution(BaseModel):
    pattern: str
    lives_left: int | None
    remaining: list[int] = Field(description="Candidates, for each word.")
    advice: HangmanAdvice | None = Field(description="None if no blank is left.")
    shown: str = Field(description="The pattern with its accents.")
    notices: list[str]


def _turn_for(position: Position) -> AbstractContextManager[None]:
    return limits.taking_turns(40 * len(position.parts))


@router.post("/solve")
def solve_hangman(request: Pattern) -> HangmanSolution:
    """The best next letter."""
    game, pattern, notice = request.game(closed=request.closed), request.pattern, ""
    if not request.exact:
        pattern, notice = read_pattern(pattern, game.dictionary.played)
    position = game.position(pattern, request.wrong, exact=True)
    with _turn_for(position):
        advice = (
            None if position.is_solved else HangmanAdvice.of(_PLAYER.advise(position).to_dict())
        )
    return HangmanSolution(
        pattern=position.pattern,
        lives_left=position.lives_left,
        remaining=list(map(len, position.candidates)),
        advice=advice,
        shown=position.shown,
        notices=[notice] * bool(notice),
    )


class NewHangman(HangmanRules):
    host: HostKind = "random"
    length: int | None = Field(default=None, ge=1, le=63)
    goal: Text | None = Field(default=None, description="A word or phrase, set by a friend.")


class HangmanState(BaseModel):
    id: str
    pattern: str
    letters: str
    guesses: list[str]
    wrong: tuple[str, ...]
    lives: int
    lives_left: int | None
    over: bool
    won: bool
    answer: str | None = Field(description="Only once the game is over.")


def _state(name: str, host: Host) -> HangmanState:
    position = host.position
    return HangmanState(
        id=name,
        pattern=host.pattern,
        letters=position.game.dictionary.letters,
        guesses=host.guesses,
        wrong=position.wrong,
        lives=position.game.lives,
        lives_left=position.lives_left,
        over=host.is_over,
        won=position.is_solved,
        answer=host.goal if host.is_over else None,
    )


@router.post("/games")
def new_hangman(request: NewHangman) -> HangmanState:
    make_game = functools.partial(request.game, closed=request.goal is None)
    with limits.taking_turns(None if request.host == "hard" else 0):
        game = make_game()
        try:
            host = Host(game, request.host, goal=request.goal, length=request.length)
        except BadWord:  # its message would show the secret
            raise BadWord(_CANNOT_BE_SET) from None
    return _state(_games.add(host, make_game), host)


@router.get("/games/{name}")
def look_at_hangman(name: str) -> HangmanState:
    with _games.using(name) as host:
        return _state(name, host)


@router.post("/games/{name}/guesses")
def guess_letter(name: str, request: Guess) -> HangmanState:
    """A letter or the whole goal. An illegal guess gets a 400, and costs no life."""
    with _games.using(name) as host, limits.taking_turns(0):  # the adversary searches
        check(len(host.guesses) + 1, limits.HANGMAN_GUESSES, "guesses in a game")
        host.guess(request.guess)
        return _state(name, host)


@router.get("/games/{name}/hints")
def hint_letter(name: str) -> list[str]:
    with _games.using(name) as host:
        position = host.position
    with _turn_for(position):
        return [f"Try {_PLAYER.guess(position).upper()}."]
