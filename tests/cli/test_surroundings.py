"""Limits, spreadsheets, and the places that a process can find itself in."""

import errno
import itertools
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import python

from wordsieve.support import cache
from wordsieve.support.workers import Workers, stopper


@pytest.mark.parametrize(
    ("line", "content", "limit"),
    [
        ("solve --answers file", "ab\n" * 2_000_001, "2,000,000 words"),
        ("solve --answers file", "ab," * 5_000_000, "2,000,000 words"),
        ("solve --answers file", "a" * 16, "2 to 15"),
        ("solve" + " crane:bbbbb" * 101, "", "100 clues"),
        ("evaluate --count 99999999999", "", "1000000"),
        ("verify file", " ".join(f"ab BB{turn}" for turn in range(1, 102)), "100 guesses"),
        ("verify file", '{"a":' * 100_000, "too deeply"),
        ("review --answer vivid --share file", "⬛" * 505, "100 rows"),
    ],
    ids=range(8),
)
def test_past_a_limit(cli, write, line, content, limit):
    write("file", content)
    ran = cli(line)
    assert ran.status == 2
    assert limit in ran.err


def test_words_stay_text_in_a_spreadsheet(cli, write, tmp_path):
    write("words", "=a1+b\n00123\nfalse\nkäfig\n")
    cli("rank --answers words --csv out.csv")
    lines = (tmp_path / "out.csv").read_text("utf-8").splitlines()
    assert {line.split(",")[0] for line in lines} == {
        "\ufeffword",
        "'=a1+b",
        "'00123",
        "'false",
        "käfig",
    }


def test_a_failed_write_keeps_the_old_file(cli, write, monkeypatch, tmp_path):
    def fail(*_):
        raise OSError(28, "No space left on device")

    old = write("out.csv", "old")
    monkeypatch.setattr("pathlib.Path.replace", fail)
    assert "no space left" in cli("letters --csv out.csv").err
    assert (old.read_text(), list(tmp_path.iterdir())) == ("old", [old])


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("line", ["rank --json", "rank --top 300", "", "--help"])
def test_a_closed_pipe(line, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "wordsieve", *line.split()]
    variables = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    ran = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True, env=variables)
    os.close(writer)
    assert [line for line in ran.stderr.splitlines() if "Compiling" not in line] == []
    assert ran.returncode == 0


@pytest.mark.parametrize(("system", "status"), [("win32", 0), ("linux", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(cli, monkeypatch, system, status):
    def fail(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("wordsieve.cli.output.Outputs.say", fail)
    monkeypatch.setattr("sys.platform", system)
    assert cli("score crane moist --json").status == status


def test_an_exit_is_not_taken_for_success(cli, monkeypatch):
    monkeypatch.setattr("wordsieve.cli.output.Outputs.say", lambda *_: sys.exit(3))
    with pytest.raises(SystemExit, match="3"):
        cli("score crane moist --json")


@pytest.mark.parametrize("several", [False, True])
def test_no_wait_for_work_is_without_a_time_limit(several):
    """Windows hears Ctrl-C only between waits."""

    def interrupt():
        if next(waits) == 2:
            raise KeyboardInterrupt

    done, waits, token = threading.Event(), itertools.count(), stopper.set(interrupt)
    with Workers(1) as workers, pytest.raises(KeyboardInterrupt):
        next(workers.map(done.wait, [5])) if several else workers.run(done.wait, 5)
    stopper.reset(token)
    done.set()


def test_a_file_in_a_folder_that_cannot_be_written_is_refused_first(cli, write, monkeypatch):
    def refuse(**_):
        raise PermissionError(errno.EACCES, "Permission denied")

    write("out.json", "old")
    monkeypatch.setattr("tempfile.TemporaryFile", refuse)  # the tests may run as root
    monkeypatch.setattr("wordsieve.optimize", pytest.fail)
    assert "permission denied" in cli("optimize --tree out.json").err


def test_a_share_in_a_console_without_squares(write):
    command = [sys.executable, "-m", "wordsieve", "play", "--answers", write("words", "bat\n")]
    variables = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ran = subprocess.run(command, input="bat\n", capture_output=True, text=True, env=variables)
    assert "Wordsieve 1/6\n\nGGG\n" in ran.stdout


def test_a_console_that_is_not_utf_8(write):
    path = write("words", "дом\nком\n")
    ran = python("-m", "wordsieve", "evaluate", "--answers", path, PYTHONIOENCODING="ascii")
    assert (ran.returncode, "###" in ran.stdout) == (0, True)


def test_two_first_runs_at_once(tmp_path):
    def first_run(_):
        line = "hangman solve hang___ --closed --strategy likeliest --json"
        return python("-m", "wordsieve", *line.split(), WORDSIEVE_CACHE_DIR=str(tmp_path))

    with ThreadPoolExecutor() as pool:
        runs = [*pool.map(first_run, range(2)), first_run(2)]
    assert {(ran.returncode, ran.stdout) for ran in runs} == {(0, runs[0].stdout)}
    assert runs[2].stderr == ""


def test_the_cache_drops_only_its_own_oldest_files(tmp_path, write, monkeypatch):
    monkeypatch.setenv("WORDSIEVE_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "_MOST_BYTES", 200)
    mine = write("notes.txt", "x" * 500)
    cache.store("old", bytes(100))
    for file in tmp_path.iterdir():
        os.utime(file, (1, 1))
    cache.store("new", bytes(100))
    assert (cache.load("old"), cache.load("new"), mine.exists()) == (None, bytes(100), True)
