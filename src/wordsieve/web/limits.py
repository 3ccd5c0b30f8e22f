"""What bounds the server's work and memory."""

import contextlib
import threading
from collections import OrderedDict
from collections.abc import Iterator

from wordsieve.errors import WordsieveError
from wordsieve.support.results import Data
from wordsieve.support.workers import may_stop

REQUEST_BYTES, FILE_BYTES = 16 << 10, 16 << 20
STORED_GAMES = 2000
_QUICK = 400  # candidates: a search of no more does not wait for slow ones
_QUICK_RUNNING, _SLOW_RUNNING, _SLOW_WAITING = 4, 2, 24

_running_quickly = threading.Semaphore(_QUICK_RUNNING)
_running = threading.Semaphore(_SLOW_RUNNING)
_admitted = threading.Semaphore(_SLOW_RUNNING + _SLOW_WAITING)


class Busy(WordsieveError):
    """Too much work is waiting."""


class Games(OrderedDict[str, Data]):
    """The hosted games. When there are too many, the one that was idle longest goes."""

    def __setitem__(self, name: str, game: Data) -> None:
        super().__setitem__(name, game)
        self.move_to_end(name)
        if len(self) > STORED_GAMES:
            self.popitem(last=False)


@contextlib.contextmanager
def taking_turns(candidates: int | None) -> Iterator[None]:
    """Slow searches take turns, and leave threads and memory for quick ones."""
    with contextlib.ExitStack() as held:
        turns = _running_quickly if candidates is not None and candidates <= _QUICK else _running
        if turns is _running:
            if not _admitted.acquire(blocking=False):
                raise Busy("Too many searches are waiting: try again in a moment.")
            held.callback(_admitted.release)
        while not turns.acquire(timeout=0.1):
            may_stop()
        held.callback(turns.release)
        may_stop()
        yield
