"""The long proofs, and two Dask workers beside two threads."""

import argparse
import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from distributed import Client
from timing import WORDSIEVE, measure, report

PROOFS = {
    "hard": "--words classic --hard",
    "top": "--words classic --top 20",
    "today": "--words nyt",
}


def prove(work: str, *options: object) -> None:
    timing = measure([*WORDSIEVE, "optimize", "--json", *options])
    result = json.loads(timing.output)
    top = [
        f"{e['opener']} {e['total_guesses']:,.7g} ({e['average_guesses']:.4f})"
        for e in result["top"]
    ]
    report(work, timing, ", ".join(top) + ", proven" * result["proven"])


def cluster() -> None:
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as processes:
        file = str(Path(folder, "scheduler.json"))
        for role in ("scheduler --port 0", *["worker --nthreads 1 --no-nanny"] * 2):
            command = [
                sys.executable,
                "-m",
                "dask",
                *role.split(),
                "--scheduler-file",
                file,
                *local,
            ]
            process = processes.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            processes.callback(process.kill)
        with Client(scheduler_file=file) as client:
            client.wait_for_workers(2)
            address = client.scheduler.address
        measure([*WORDSIEVE, "optimize", "--words", "classic", "adieu:bbbbb"])  # to compile
        for _ in range(2):  # the first time, the workers also import and load the kernels
            prove("classic, --jobs 2", "--words", "classic", "--jobs", 2)
            prove("classic, two workers", "--words", "classic", "--scheduler", address)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["cluster", *PROOFS])
    only = parser.parse_args().only
    if only in (None, "cluster"):
        cluster()
    for name, options in PROOFS.items():
        if only in (None, name):
            prove(options, *options.split())


if __name__ == "__main__":
    main()
