"""The hosted games. Each is kept as its rules and its moves, so that none holds on to any words."""

import contextlib
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from fastapi import HTTPException

from wordsieve.web import limits

Host = TypeVar("Host")


@dataclass
class _Stored:
    make_game: Callable[[], Any]
    memo: Any
    lock: threading.Lock = field(default_factory=threading.Lock)


class Store(Generic[Host]):
    """Games by random names. When it is full, the one that was idle longest goes."""

    def __init__(self, memo_of: Callable[[Host], Any]) -> None:
        self._memo_of = memo_of
        self._games: OrderedDict[str, _Stored] = OrderedDict()
        self._lock = threading.Lock()

    def add(self, host: Host, make_game: Callable[[], Any]) -> str:
        name = secrets.token_hex(12)
        with self._lock:
            self._games[name] = _Stored(make_game, self._memo_of(host))
            if len(self._games) > limits.STORED_GAMES:
                self._games.popitem(last=False)
        return name

    @contextlib.contextmanager
    def using(self, name: str) -> Iterator[Host]:
        """A game, for one request at a time."""
        with self._lock:
            if name not in self._games:
                raise HTTPException(404, "The server no longer has this game: start a new one.")
            self._games.move_to_end(name)
            stored = self._games[name]
        with stored.lock:
            yield (host := stored.memo.resumed(stored.make_game()))
            stored.memo = self._memo_of(host)
