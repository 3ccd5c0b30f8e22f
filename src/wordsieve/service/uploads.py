"""Routes whose body is a file. Nothing of it is stored."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from wordsieve import daily
from wordsieve.service.requests import GameRequest
from wordsieve.support.results import Data
from wordsieve.web import limits

router = APIRouter(tags=["Files"])


async def _body(request: Request) -> bytes:
    return await request.body()


File = Annotated[bytes, Depends(_body)]


@router.post("/screenshot")
def screenshot(picture: File, game: Annotated[GameRequest, Query()]) -> Data:
    """The `clues` and the `doubtful_rows` of a PNG, JPEG or WebP."""
    with limits.taking_turns():
        return daily.read_screenshot(picture, game.game()).to_dict()


@router.post("/chat")
def chat(export: File) -> Data:
    """What `wordsieve stats --chat --json` prints."""
    with limits.taking_turns():
        return daily.read_chat(export).to_dict()
