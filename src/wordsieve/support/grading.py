"""Playing a user's strategy in a process of its own, so that no fault in it ends another's games.

This is no sandbox: the strategy can do whatever its user can.
"""

import contextlib
import copyreg
import io
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import FrameType, MappingProxyType, ModuleType
from typing import Any, NamedTuple, NoReturn

from wordsieve.errors import WordsieveError, printable
from wordsieve.support import own_code, strategy_files
from wordsieve.support.outcomes import Grade
from wordsieve.support.separate_games import RandomState

SECONDS = 300  # for one strategy, unless the user says
_MEMORY = 2 << 30  # bytes
_GRACE = 10  # seconds, to start and to answer


class Job(NamedTuple):
    source: str  # FILE.py, FILE.py:NAME or MODULE:NAME
    player: Any  # whose strategy it replaces
    play: Callable[[Any], Any]  # gives a player's evaluation
    check: Callable[[ModuleType, Any], str | None] | None  # finds a fault beside the strategy
    seed: int
    seconds: float

    @property
    def file(self) -> str:
        named = strategy_files.OWN.fullmatch(self.source)
        return (named and named["file"]) or self.source


def grade_apart(job: Job, stop: bytearray) -> Grade:
    with tempfile.TemporaryDirectory() as folder:
        asked, answered, start = Path(folder, "job"), Path(folder, "grade"), time.monotonic()
        _write(asked, job)
        quiet: Any = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        # Python puts the current folder on the path, where a file could stand in for one of ours.
        code = f"import sys; sys.path[:] = {sys.path!r}; import {__name__} as m; m._main()"
        command = [sys.executable, "-c", code, str(asked), str(answered)]
        with subprocess.Popen(command, start_new_session=True, **quiet) as process:
            while (
                process.poll() is None
                and not stop[0]
                and time.monotonic() < start + job.seconds + _GRACE
            ):
                time.sleep(0.02)
            status = process.poll()
            _kill(process)
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
            grade: Grade = pickle.loads(answered.read_bytes())
            return grade
    fault = _too_slow(job) if status is None else f"crashed Python, with status {status}"
    return Grade(None, time.monotonic() - start, f"The strategy ({printable(job.file)}) {fault}.")


def _write(path: Path, value: object) -> None:
    with path.open("wb") as file:
        pickler = pickle.Pickler(file)
        pickler.dispatch_table = copyreg.dispatch_table | {
            MappingProxyType: lambda each: (_read_only, (dict(each),))
        }
        pickler.dump(value)


def _read_only(items: dict[Any, Any]) -> Any:
    return MappingProxyType(items)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    """With whatever it has started."""
    process.kill()
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)


def _too_slow(job: Job) -> str:
    return f"was still running after {job.seconds:g} s"


def _where(job: Job, frame: FrameType | None) -> str:
    """The last line of the strategy's file on the way to a frame."""
    frames = traceback.extract_stack(frame) if frame else []
    lines = [f", line {each.lineno}" for each in frames if each.filename == job.file]
    return f"({printable(job.file)}{''.join(lines[-1:])})"


class _Unheard(io.TextIOBase):
    """Drops what is printed, and notes where that first happened."""

    def __init__(self, job: Job) -> None:
        self._job, self.remark = job, ""

    def write(self, text: str) -> int:
        if not self.remark:
            self.remark = f"It prints {_where(self._job, sys._getframe())}, which was dropped."
        return len(text)


def _main() -> NoReturn:
    job: Job = pickle.loads(Path(sys.argv[1]).read_bytes())
    answered, leave, ending, output = Path(sys.argv[2]), os._exit, threading.Lock(), _Unheard(job)
    main, start = threading.get_ident(), time.monotonic()

    def end(result: Any, error: str | None = None, fault: str | None = None) -> NoReturn:
        with ending:
            remarks, seconds = tuple(filter(None, [fault, output.remark])), time.monotonic() - start
            grade = Grade(result, seconds, error, remarks, seeded != RandomState.now())
            _write(answered, grade)
            leave(0)

    def time_out() -> None:
        end(None, f"The strategy {_where(job, sys._current_frames()[main])} {_too_slow(job)}.")

    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    seeded, sys.stdout = RandomState.seeded(job.seed), output
    vars(os)["_exit"] = sys.exit  # so that its line can be told
    (alarm := threading.Timer(job.seconds, time_out)).start()
    try:
        function, module = strategy_files.load(job.source)
        result = job.play(replace(job.player, strategy=function))
        fault = job.check and job.check(module, result)
    except WordsieveError as error:
        end(None, str(error))
    except BaseException as error:
        end(None, str(own_code.failure(error, "as it played", job.file, None)))
    alarm.cancel()
    end(result, None, fault)
