"""The application: its routes, its page, and how each error becomes a reply."""

import threading
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

import wordsieve
from wordsieve import ContradictoryClues, IllegalGuess, NoAnswer, WordsieveError
from wordsieve.errors import quoted
from wordsieve.service import hangman, journal, playing, solving, studying, uploads
from wordsieve.service.requests import Row
from wordsieve.web import limits
from wordsieve.web.access import Access, is_owner
from wordsieve.web.departures import Departures
from wordsieve.web.guards import Guards

_DESCRIPTION = f"""A request has {limits.REQUEST_BYTES:,} bytes and {limits.CLUES} clues at most.
Searches have a fixed effort. The last {limits.STORED_GAMES:,} games of each kind are kept."""


class ErrorReply(BaseModel):
    error: str = Field(description="The cause, as a sentence.")
    board: int | None = None
    corrections: list[dict[str, object]] = []


class Status(BaseModel):
    version: str
    ready: bool = Field(description="False while the kernels warm up; requests are slow till then.")
    journal: bool = Field(description="Whether this visitor may use the journal.")


def create_app(access: Access) -> FastAPI:
    # FastAPI's own pages for the schema would load from a CDN.
    app = FastAPI(
        title="Wordsieve",
        version=wordsieve.__version__,
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": ErrorReply}},
    )
    warming = threading.Thread(target=_warm_up, daemon=True)
    warming.start()

    @app.get("/api/status")
    async def status() -> Status:
        return Status(
            version=wordsieve.__version__, ready=not warming.is_alive(), journal=is_owner.get()
        )

    for routes in (solving, studying, playing, hangman, journal, uploads):
        app.include_router(routes.router, prefix="/api")
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    for kind in (WordsieveError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _reply)
    app.add_middleware(Departures)
    app.add_middleware(Guards, access=access)
    return app


def _warm_up() -> None:
    for count in (1, 2):
        clue = Row(guess="crane", feedback=",".join(["bbyby"] * count))
        solving.solve(solving.Solve(clues=(clue,), boards=count))
    hangman.solve_hangman(hangman.Pattern(pattern="_a__"))
    limits.warm.set()


async def _reply(request: Request, error: Exception) -> JSONResponse:
    status, problem = 409 if isinstance(error, NoAnswer) else 400, ErrorReply(error="")
    if isinstance(error, HTTPException):
        status, problem.error = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:])) or "body"
        status, problem.error = 422, f"{quoted(field)}: {first['msg']}."
    else:
        problem.error = str(error)
    if isinstance(error, ContradictoryClues | IllegalGuess):
        problem.board = getattr(error, "board", None)
        problem.corrections = [
            each.to_dict() | {"changes": each.changes, "clues": each.clues, "words": each.words[:5]}
            for each in error.corrections[:5]
        ]
    return JSONResponse(
        problem.model_dump(exclude_defaults=True) | {"error": problem.error}, status
    )
