"""With a real scheduler and two worker processes, on loopback."""

import contextlib
import json
import socket
import subprocess
import sys
import time

import pytest
from distributed import Client
from helpers import after

from wordsieve import BadOption, Game, optimize

DASK = [sys.executable, "-m", "dask"]
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextlib.contextmanager
def running(*command):
    with subprocess.Popen([*DASK, *command, *LOCAL], stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_worker_that_dies_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("DASK_TEMPORARY_DIRECTORY", str(tmp_path))
    position, file = after(Game("classic"), "qajaq:bybbb"), tmp_path / "scheduler.json"
    expected, killed_at = optimize(position, top=3), []
    worker = "worker", "--scheduler-file", file, "--nthreads", "1", "--no-nanny"
    with (
        running("scheduler", "--port", "0", "--scheduler-file", file) as scheduler,
        running(*worker) as doomed,
        running(*worker),
    ):
        while scheduler.poll() is None and not (file.exists() and file.stat().st_size):
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)

        def kill_halfway(done, total, best):
            if done > total / 2 and not killed_at:
                doomed.kill()
                killed_at.append(done / total)

        monkeypatch.setattr(
            "wordsieve.wordle.proof.piece_solver.PieceSolver.best_opener", None
        )  # not here
        found = optimize(
            position, top=3, scheduler=address, checkpoint=tmp_path / "c.db", progress=kill_halfway
        )
        monkeypatch.setattr("wordsieve.__version__", "9.9")
        with pytest.raises(BadOption, match=r"The worker at 'tcp://127.0.0.1:\d+' has Wordsieve 0"):
            optimize(position, scheduler=address)
    assert found == expected
    assert killed_at[0] < 1


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("accepts", [False, True])
def test_an_address_that_does_not_answer(cli, monkeypatch, accepts):
    monkeypatch.setattr("wordsieve.wordle.proof.cluster._PATIENCE", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if accepts:
            silent.listen()
        ran = cli(f"optimize --scheduler 127.0.0.1:{silent.getsockname()[1]}")
    assert ran.status == 2
    assert "no answer from the Dask scheduler" in ran.err


def test_without_the_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordsieve.wordle.proof.cluster", None)
    assert '".[cluster]"' in cli("optimize --scheduler 127.0.0.1:1").err
