"""Routes that host Wordle. The answer stays here until the game is over."""

import functools

from fastapi import APIRouter
from pydantic import BaseModel, Field

import wordsieve
from wordsieve import Host, HostKind
from wordsieve.service.requests import GameRequest, Guess
from wordsieve.web import limits
from wordsieve.web.store import Store
from wordsieve.wordle.host import Memo

router = APIRouter(prefix="/games", tags=["Wordle"])
_games: Store[Host] = Store(Memo.of)


class NewGame(GameRequest):
    host: HostKind = "random"


class GameState(BaseModel):
    id: str
    length: int
    max_guesses: int
    clues: list[dict[str, str]]
    letters: dict[str, str] = Field(description="Each letter's best feedback; empty if unplayed.")
    over: bool
    won: bool
    answer: str | None = Field(description="Only once the game is over.")
    share: str | None


def _state(name: str, host: Host) -> GameState:
    position, game = host.position, host.position.game
    return GameState(
        id=name,
        length=game.words.length,
        max_guesses=game.max_guesses,
        clues=[clue._asdict() for clue in position.clues],
        letters=dict.fromkeys(sorted(game.words.letters), "") | host.letters,
        over=host.is_over,
        won=position.is_solved,
        answer=host.goal if host.is_over else None,
        share=wordsieve.share_text(position, given_up=True) if host.is_over else None,
    )


@router.post("")
def new_game(request: NewGame) -> GameState:
    make_game = functools.partial(request.game, request.host, request.past_answers())
    host = Host(make_game(), request.host)
    return _state(_games.add(host, make_game), host)


@router.get("/{name}")
def look(name: str) -> GameState:
    with _games.using(name) as host:
        return _state(name, host)


@router.post("/{name}/guesses")
def guess(name: str, request: Guess) -> GameState:
    """An illegal guess gets a 400, and costs no turn."""
    with _games.using(name) as host:
        host.guess(request.guess)
        return _state(name, host)


@router.get("/{name}/hints")
def hints(name: str) -> list[str]:
    """Gentlest first. They come from the clues alone."""
    with _games.using(name) as host:
        position = host.position
    with limits.taking_turns(len(position.fitting)):
        return wordsieve.hints(position)


@router.post("/{name}/resignation")
def give_up(name: str) -> GameState:
    with _games.using(name) as host:
        host.give_up()
        return _state(name, host)
