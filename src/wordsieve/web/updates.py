"""Fetching the missing past answers in the background, as `wordsieve past update` does."""

import threading
from dataclasses import dataclass

from wordsieve import WordsieveError, daily
from wordsieve.service.requests import Visit
from wordsieve.service.routes import Routes
from wordsieve.support.results import Result


@dataclass
class Progress(Result):
    running: bool = False
    done: int = 0
    total: int = 0
    added: int = 0
    error: str | None = None
    corrections: tuple[str, ...] = ()
    stopped: bool = False


class _Stopped(Exception):
    pass


_progress, _starting = Progress(), threading.Lock()


def progress(visit: Visit) -> Progress:
    """How far the latest update has come."""
    visit.journal()  # which refuses all but its owner
    return _progress


def start(visit: Visit) -> Progress:
    """Start an update, which goes on by itself."""
    global _progress
    journal = visit.journal()
    with _starting:
        if not _progress.running:
            _progress = Progress(running=True)
            threading.Thread(target=_update, args=[journal, _progress], daemon=True).start()
    return _progress


def stop(visit: Visit) -> Progress:
    """End the update after the day that it is fetching. What it has fetched stays."""
    latest = progress(visit)
    latest.stopped = latest.running
    return latest


def _update(journal: daily.Journal, progress: Progress) -> None:
    def report(done: int, total: int, remark: str) -> None:
        progress.done, progress.total = done, total
        if progress.stopped:
            raise _Stopped

    try:
        known = len(journal.answers())
        update = daily.update_past(journal, progress=report)
        progress.added, progress.error = update.added, update.error
        progress.corrections = update.corrections
    except _Stopped:
        progress.added = max(len(journal.answers()) - known, 0)
    except WordsieveError as error:
        progress.error = str(error)
    finally:
        progress.running = False


ROUTES: Routes = {
    ("GET", "journal/update"): progress,
    ("POST", "journal/update"): start,
    ("POST", "journal/update/stop"): stop,
}
