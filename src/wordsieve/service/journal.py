"""Routes for the journal, which only its owner may use."""

import threading
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from wordsieve import Game, WordsieveError, daily
from wordsieve.daily.journal import Journal
from wordsieve.daily.past import summary
from wordsieve.service.requests import Request, Text
from wordsieve.support.results import Data
from wordsieve.web.access import own_journal

router = APIRouter(prefix="/journal", tags=["Journal"], dependencies=[Depends(own_journal)])
Own = Annotated[Journal, Depends(own_journal)]


@router.get("/stats")
def stats(journal: Own) -> Data:
    """What `wordsieve stats --json` prints."""
    return daily.stats(journal).to_dict()


@router.get("/past")
def past(journal: Own) -> Data:
    """The past `answers`, and a `summary` in words."""
    answers = journal.answers()
    return {"summary": summary(answers), "answers": [each.to_dict() for each in answers]}


class Answer(Request):
    word: Text
    day: date | None = None


@router.post("/past")
def add_answer(request: Answer, journal: Own) -> Data:
    word = Game().parse_legal(request.word, "answer")
    return {"added": journal.add(daily.PastAnswer(word, request.day))}


@router.post("/past/forget")
def forget_answer(request: Answer, journal: Own) -> Data:
    return {"removed": journal.forget_answer(Game().words.parse(request.word), request.day)}


class Day(Request):
    day: date


@router.post("/games/forget")
def forget_game(request: Day, journal: Own) -> Data:
    return {"removed": int(journal.forget_game(request.day))}


class Progress(BaseModel):
    running: bool = False
    done: int = 0
    total: int = 0
    added: int = 0
    error: str | None = None
    corrections: tuple[str, ...] = ()


_progress, _starting = Progress(), threading.Lock()


@router.get("/update")
def update_progress() -> Progress:
    return _progress


@router.post("/update")
def start_update(journal: Own) -> Progress:
    """Fetch the missing past answers, as `wordsieve past update` does. It goes on by itself."""
    global _progress
    with _starting:
        if not _progress.running:
            _progress = Progress(running=True)
            threading.Thread(target=_update, args=[journal, _progress], daemon=True).start()
    return _progress


def _update(journal: Journal, progress: Progress) -> None:
    def report(done: int, total: int, remark: str) -> None:
        progress.done, progress.total = done, total

    try:
        update = daily.update_past(journal, progress=report)
        progress.added, progress.error = update.added, update.error
        progress.corrections = update.corrections
    except WordsieveError as error:
        progress.error = str(error)
    finally:
        progress.running = False
