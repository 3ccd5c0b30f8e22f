"""A limit on CPU time, for a server. Everywhere else, effort is counted and not timed."""

import contextlib
import math
import time
from collections.abc import Callable
from typing import TypeVar

from wordsieve.support.workers import stopper

Output = TypeVar("Output")


class _Spent(Exception):
    pass


class Allowance:
    """`sharers` says how many searches share the process's CPU time just now."""

    def __init__(self, seconds: float = math.inf, sharers: Callable[[], int] = lambda: 1) -> None:
        self._left, self._sharers, self._clock = seconds, sharers, time.process_time()
        self.ran_out = False

    def first_of(self, full: Callable[[], Output], quick: Callable[[], Output]) -> Output:
        """The result of `full`; or, if the time runs out while it searches, that of `quick`."""
        outer = stopper.get()

        def check() -> None:
            outer()
            before, self._clock = self._clock, time.process_time()
            self._left -= (self._clock - before) / self._sharers()
            if self._left < 0:
                self.ran_out = True
                raise _Spent

        token = stopper.set(check)
        try:
            with contextlib.suppress(_Spent):
                check()
                return full()
        finally:
            stopper.reset(token)
        return quick()
