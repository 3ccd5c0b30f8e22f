"""What bounds the server's work and memory."""

import contextlib
import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator
from typing import Generic, TypeVar

from fastapi import HTTPException

REQUEST_BYTES = 16 << 10
CLUES = 40
STORED_GAMES = 1000  # of each kind
EFFORT = 1.0
WORDS_LISTED = 200
_QUICK = 400  # candidates: a search of no more does not wait for slow ones
_QUICK_RUNNING, _SLOW_RUNNING, _SLOW_WAITING = 4, 2, 24

_running_quickly = threading.Semaphore(_QUICK_RUNNING)
_running = threading.Semaphore(_SLOW_RUNNING)
_admitted = threading.Semaphore(_SLOW_RUNNING + _SLOW_WAITING)

Held = TypeVar("Held")


@contextlib.contextmanager
def taking_turns(candidates: int | None = None) -> Iterator[None]:
    """Slow searches take turns, and leave threads and memory for quick ones."""
    if candidates is not None and candidates <= _QUICK:
        with _running_quickly:
            yield
        return
    if not _admitted.acquire(blocking=False):
        raise HTTPException(429, "Too many searches are waiting: try again in a moment.")
    try:
        with _running:
            yield
    finally:
        _admitted.release()


class Store(Generic[Held]):
    """Games by random names. When it is full, the one that was idle longest goes."""

    def __init__(self) -> None:
        self._games: OrderedDict[str, tuple[Held, threading.Lock]] = OrderedDict()
        self._lock = threading.Lock()

    def add(self, game: Held) -> str:
        name = secrets.token_hex(12)
        with self._lock:
            self._games[name] = game, threading.Lock()
            if len(self._games) > STORED_GAMES:
                self._games.popitem(last=False)
        return name

    @contextlib.contextmanager
    def using(self, name: str) -> Iterator[Held]:
        """A game, for one request at a time."""
        with self._lock:
            if name not in self._games:
                raise HTTPException(404, "The server no longer has this game: start a new one.")
            self._games.move_to_end(name)
            game, lock = self._games[name]
        with lock:
            yield game
