"""What bounds the server's work and memory."""

import contextlib
import math
import threading
from collections.abc import Iterator

from fastapi import HTTPException

from wordsieve.support.allowance import Allowance
from wordsieve.support.workers import may_stop

REQUEST_BYTES = 16 << 10
UPLOADS, UPLOAD_BYTES = ("/api/screenshot", "/api/chat"), 16 << 20
CLUES = 40
STORED_GAMES = 1000  # of each kind
HANGMAN_GUESSES = 100  # in a hosted game
EFFORT = 1.0
SECONDS = 3.2  # of CPU time for a search, after which a short one answers
CUT_SHORT = "The full search takes too long for the server, so {}. `wordsieve {}` takes the time."
WORDS_LISTED = 200
_QUICK = 400  # candidates: a search of no more does not wait for slow ones
_QUICK_RUNNING, _SLOW_RUNNING, _SLOW_WAITING = 4, 2, 24

_running_quickly = threading.Semaphore(_QUICK_RUNNING)
_running = threading.Semaphore(_SLOW_RUNNING)
_admitted = threading.Semaphore(_SLOW_RUNNING + _SLOW_WAITING)
_holders: set[int] = set()  # the threads whose turn it is
warm = threading.Event()  # until it is set, the time goes to compiling


def allowance() -> Allowance:
    """For a search whose turn has come."""
    return Allowance(SECONDS if warm.is_set() else math.inf, lambda: len(_holders))


@contextlib.contextmanager
def taking_turns(candidates: int | None = None) -> Iterator[None]:
    """Slow searches take turns, and leave threads and memory for quick ones."""
    if candidates is not None and candidates <= _QUICK:
        with _holding(_running_quickly):
            yield
        return
    if not _admitted.acquire(blocking=False):
        raise HTTPException(429, "Too many searches are waiting: try again in a moment.")
    try:
        with _holding(_running):
            yield
    finally:
        _admitted.release()


@contextlib.contextmanager
def _holding(turns: threading.Semaphore) -> Iterator[None]:
    while not turns.acquire(timeout=0.1):
        may_stop()
    _holders.add(threading.get_ident())
    try:
        may_stop()
        yield
    finally:
        _holders.discard(threading.get_ident())
        turns.release()
