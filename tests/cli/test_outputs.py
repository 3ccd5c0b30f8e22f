"""No output destroys a file that the command needs, and every file is written whole."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from wordsieve import read_words

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs links, modes or pipes")


@pytest.fixture(autouse=True)
def files(cli, write):
    write("my.csv", "bat\ncat\nhat\n")
    write("mine.py", "get_best_guess = min\n")
    cli("past add cigar")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*.*") if "pycache" not in str(path)}


@pytest.mark.parametrize(
    "line",
    [
        "past list --csv data/journal.db",
        "journal export data/../data/journal.db",
        "optimize --answers my.csv --checkpoint data/journal.db",
        "rank --answers my.csv --csv my.csv",
        "rank --csv ./my.csv --answers my.csv",
        "optimize --answers my.csv --checkpoint c.db --csv c.db",
        "optimize --answers my.csv --tree new.csv --csv new.csv",
        "evaluate --follow my.csv --tree my.csv",
        "evaluate --goals my.csv --csv my.csv",
        "evaluate --answers my.csv --compare entropy,mine.py --csv mine.py",
        "letters --past my.csv --csv my.csv",
        "explain bat --answers mine.py --guesses my.csv --csv my.csv",
        "review crane --share my.csv --csv my.csv",
        "review --screenshot my.csv --csv my.csv",
        "stats --chat my.csv --csv my.csv",
        "hangman evaluate --dictionary my.csv --csv my.csv",
        "hangman evaluate --goals my.csv --csv my.csv",
    ],
)
def test_an_output_replaces_no_other_file_of_the_command(cli, line):
    before, ran = contents(), cli(line)
    assert (ran.status, "would replace" in ran.err, contents()) == (2, True, before)


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_nor_under_another_name(cli, link):
    link("my.csv", "other.csv")
    assert cli("rank --answers my.csv --csv other.csv").status == 2


@posix
def test_a_replaced_file_keeps_its_mode_and_a_link_stays_one(cli, write):
    write("private.csv", "").chmod(0o600)
    Path("link.csv").symlink_to("new.csv")
    assert cli("past list --csv private.csv").status == cli("past list --csv link.csv").status == 0
    assert (Path("private.csv").stat().st_mode & 0o777, Path("link.csv").is_symlink()) == (0o600, 1)


@posix
@pytest.mark.parametrize(
    "line",
    [
        "optimize --answers my.csv --tree out.csv",
        "evaluate --answers my.csv --count 3 --csv out.csv",
        "hangman evaluate --dictionary my.csv --closed --csv out.csv",
        "review cat --answers my.csv --csv out.csv",
        "past list --csv out.csv",
    ],
)
def test_files_are_written_though_nobody_reads_the_output(line):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "wordsieve", *line.split()]
    status = subprocess.call(command, stdout=writing, stderr=writing)
    os.close(writing)
    assert (status, Path("out.csv").exists()) == (0, True)


@pytest.mark.parametrize("words", [["false", "=cats", "mar12"], ["0123", "4567"]])
def test_words_that_a_spreadsheet_would_change_are_read_back(cli, write, words):
    write("list", "\n".join(words))
    cli("evaluate --answers list --csv games.csv")
    cli("rank --answers list --csv ranks.csv")
    assert set(read_words("games.csv", column="goal")) == set(read_words("ranks.csv")) == set(words)
