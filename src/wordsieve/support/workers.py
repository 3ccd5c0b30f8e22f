"""Threads for the kernels, which release the GIL, and a flag that tells them to stop."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import ContextVar
from typing import Any, TypeVar

from wordsieve.errors import BadOption

Item = TypeVar("Item")
Output = TypeVar("Output")

_PAUSE = 0.1  # seconds. On Windows, a wait with no time limit does not hear Ctrl-C.

# Called while a thread waits for work. By raising, it ends the wait and so stops the work.
while_waiting: ContextVar[Callable[[], None]] = ContextVar("while_waiting", default=lambda: None)


def result_of(future: "Future[Output]") -> Output:
    while_waiting.get()()
    while not wait([future], _PAUSE).done:
        while_waiting.get()()
    return future.result()


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Workers:
    """A pool of threads. Leaving its `with` block, as Ctrl-C does, stops what still runs."""

    def __init__(self, jobs: int | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise BadOption(f"The number of jobs must be at least 1, not {jobs}.")
        self.jobs = jobs or usable_cores()
        self.stop = bytearray(1)  # polled by long kernels
        self._thread = threading.local()
        self._executor = ThreadPoolExecutor(
            self.jobs, initializer=lambda: setattr(self._thread, "is_worker", True)
        )

    def map(self, work: Callable[[Item], Output], items: Iterable[Item]) -> Iterator[Output]:
        """The results in order. A worker does its own sub-tasks, so none waits for another."""
        if hasattr(self._thread, "is_worker"):
            return map(work, items)
        futures = deque(self._executor.submit(work, item) for item in items)

        def results() -> Iterator[Output]:
            try:
                while futures:
                    yield result_of(futures.popleft())
            finally:  # the caller has lost interest
                for future in futures:
                    future.cancel()

        return results()

    def start(self, work: Callable[..., Output], *arguments: Any) -> "Future[Output]":
        """Begin one task on another thread. A worker does it at once, as in `map`."""
        if not hasattr(self._thread, "is_worker"):
            return self._executor.submit(work, *arguments)
        done: Future[Output] = Future()
        done.set_result(work(*arguments))
        return done

    def run(self, work: Callable[..., Output], *arguments: Any) -> Output:
        """Do one task off the main thread, which stays free to hear Ctrl-C."""
        return result_of(self.start(work, *arguments))

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.stop[0] = 1
        self._executor.shutdown(wait=False, cancel_futures=True)
