"""Doing pieces of work on a Dask cluster. Importing this needs the extra `cluster`."""

import contextlib
import importlib
import logging
import sys
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from typing import Any, NamedTuple

from distributed import Client, KilledWorker, WorkerPlugin, get_worker

from wordsieve.errors import BadOption, WordsieveError, printable, quoted
from wordsieve.kernels.machine_code import source_hash
from wordsieve.support.workers import Workers

log = logging.getLogger(__name__)

_PATIENCE = 8  # seconds, for the scheduler to answer
_setting_up = threading.Lock()


class Cluster(NamedTuple):
    do: Callable[[Callable[[Any], Any]], Any]  # waits for a worker to call the piece on its solver
    threads: int


class _Client(Client):  # type: ignore[misc]
    """Dask's own timeout leaves out the handshake, so a mute port would be awaited for ever."""

    def start(self, **options: Any) -> None:
        super().start(callback_timeout=_PATIENCE + 1, **options)


class _Job(WorkerPlugin):  # type: ignore[misc]
    """Sets up a worker's piece solver. Dask sends it to each worker, also one that joins later."""

    def __init__(self, make_solver: Callable[[Workers], Any]) -> None:
        self._make_solver = make_solver
        self._release = _release()
        self._ready: tuple[Any, Workers] | None = None

    def solver(self, worker: Any) -> Any:
        with _setting_up:
            if self._ready is None:
                _check_version(worker.address, _release(), self._release)  # it may have joined late
                workers = Workers(worker.state.nthreads)
                self._ready = self._make_solver(workers), workers
            return self._ready[0]

    def teardown(self, worker: Any) -> None:
        if self._ready:
            self._ready[1].close()


def _release() -> str:
    """Two checkouts with one version number may still search differently."""
    return f"{sys.modules['wordsieve'].__version__} (search {source_hash()[:8]})"


def _check_version(address: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise BadOption(
            f"The worker at {quoted(address)} has Wordsieve {printable(theirs)}, and this is "
            f"{ours}: install the same on both."
        )


def _check_versions(client: Any) -> None:
    def release() -> str:  # Dask sends this whole, so a worker that lacks `_release` only fails it
        return str(importlib.import_module("wordsieve.wordle.proof.cluster")._release())

    for address, theirs in client.run(release, on_error="return").items():
        _check_version(
            address,
            theirs if isinstance(theirs, str) else "of an older version, or none",
            _release(),
        )


def _do(job: str, piece: Callable[[Any], Any]) -> Any:
    worker = get_worker()
    return piece(worker.plugins[job].solver(worker))


@contextlib.contextmanager
def connected(address: str, make_solver: Callable[[Workers], Any]) -> Iterator[Cluster]:
    """A cluster whose every worker has called `make_solver`, by the time that it gets a piece."""
    scheduler, job = f"the Dask scheduler at {quoted(address)}", f"wordsieve-{uuid.uuid4()}"
    try:
        client = _Client(address, timeout=_PATIENCE, set_as_default=False)
    except Exception:  # each part of an address has errors of its own
        raise BadOption(f"There is no answer from {scheduler}.") from None

    @contextlib.contextmanager
    def sentences() -> Iterator[None]:
        try:
            yield
        except WordsieveError:
            raise
        except ImportError:
            raise BadOption(f"Install this Wordsieve for {scheduler} and its workers.") from None
        except KilledWorker:
            raise WordsieveError("Workers keep dying on one piece: check their memory.") from None
        except Exception as error:
            if isinstance(error, CancelledError | OSError) or client.status != "running":
                raise WordsieveError(f"The connection to {scheduler} was lost.") from None
            raise

    def do(piece: Callable[[Any], Any]) -> Any:
        with sentences():
            return client.submit(_do, job, piece, pure=False).result()

    try:
        with sentences():
            if not client.nthreads():
                log.info("Waiting for a worker to join %s.", scheduler)
                client.wait_for_workers(1)
            _check_versions(client)
            client.register_plugin(_Job(make_solver), name=job)
            threads = sum(client.nthreads().values())
        yield Cluster(do, threads)
    finally:
        with contextlib.suppress(Exception):  # the scheduler may be gone
            if client.status == "running":
                client.unregister_worker_plugin(job)
        with contextlib.suppress(Exception):
            client.close(timeout=2)
