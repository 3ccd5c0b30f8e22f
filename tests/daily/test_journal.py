import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

import pytest

from wordsieve import BadFile, BadOption, WordLists
from wordsieve.daily import Journal, PastAnswer, SavedGame
from wordsieve.daily.entries import SavedTurn

DAY, WORDS = date(2024, 3, 1), WordLists.bundled("classic").answers
GAME = SavedGame(DAY, "vivid", "normal", (SavedTurn("vivid", "tarse", 0.5, 49, 99),), ("vivid",))


@pytest.fixture
def journal(tmp_path):
    return Journal(tmp_path / "data" / "journal.db")


def many(count, start=0):
    return [PastAnswer(WORDS[n], DAY + timedelta(1 + n)) for n in range(start, start + count)]


def test_reading_and_forgetting_make_no_file(journal):
    assert (journal.answers(), journal.games(), journal.forget_answer("crane")) == ([], [], 0)
    assert not journal.path.parent.exists()


def test_a_word_may_come_again_but_a_day_has_one_answer(journal):
    assert journal.add(PastAnswer("crane"), PastAnswer("crane")) == 1
    assert journal.add(PastAnswer("crane", DAY), PastAnswer("crane", date(2025, 1, 1))) == 2
    with pytest.raises(BadOption, match="saved as 'crane', not 'slate'"):
        journal.add(PastAnswer("cigar"), PastAnswer("slate", DAY))
    assert [each.day for each in journal.answers()] == [DAY, date(2025, 1, 1)]
    assert (journal.forget_answer("crane", DAY), journal.forget_answer("crane")) == (1, 1)


def test_a_game_brings_its_answer_and_is_never_overwritten(journal):
    assert (journal.add(GAME), journal.add(GAME)) == (1, 0)
    other = SavedGame(DAY, "vivid", "normal", (SavedTurn("crane", "tarse", 0, 99, 1),), ("vivid",))
    with pytest.raises(BadOption, match="Another game"):
        journal.add(other)
    assert (journal.games(), journal.answers()) == ([GAME], [PastAnswer("vivid", DAY)])
    assert (journal.forget_game(DAY), journal.games(), journal.answers()) == (True, [], [])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("known", [PastAnswer("vivid", DAY), PastAnswer("vivid")])
def test_an_answer_that_is_known_in_another_way_outlives_its_game(journal, tmp_path, order, known):
    for entry in (known, GAME)[:: order if known.day else 1]:
        journal.add(entry)
    journal.export(tmp_path / "all.json")
    (copy := Journal(tmp_path / "copy.db")).merge(tmp_path / "all.json")
    for each in (journal, copy):
        assert (each.forget_game(DAY), each.answers()) == (True, [known])


def test_an_export_never_replaces_one_that_holds_more(cli, journal, tmp_path):
    journal.add(GAME, PastAnswer("cigar"))
    assert cli("journal export all.json").status == 0
    journal.add(PastAnswer("cigar", DAY + timedelta(1)))
    assert cli("journal export all.json").status == 0
    whole = (export := tmp_path / "all.json").read_bytes()
    journal.path.unlink()
    for content, said in ((whole, "2 past answers and 1 game that"), (whole[:-99], "may hold")):
        export.write_bytes(content)
        ran = cli("journal export all.json")
        assert (ran.status, said in ran.err, export.read_bytes()) == (2, True, content)


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a symbolic link")
@pytest.mark.parametrize(
    "spoil", [lambda folder: folder.touch(), lambda folder: folder.symlink_to("unmounted")]
)
def test_a_data_folder_that_cannot_be_read_is_no_empty_journal(cli, journal, spoil):
    spoil(journal.path.parent)
    for line in ("journal list", "journal export all.json", "past list", "stats", "solve"):
        ran = cli(line)
        assert (ran.status, "cannot be read" in ran.err) == (2, True)


def test_all_of_it_comes_back_from_an_export(journal, tmp_path):
    journal.add(GAME, PastAnswer("cigar", added=DAY), *many(3))
    journal.forget_answer("vivid")
    assert journal.export(export := tmp_path / "all.json") == (4, 1)
    copy = Journal(tmp_path / "copy.db")
    assert (copy.merge(export), copy.merge(export)) == ((4, 1), (0, 0))
    copy.export(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == export.read_bytes()
    with pytest.raises(BadFile, match="may hold a journal"):
        journal.export(journal.path)


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (lambda data: data.update(version=2), "newer"),
        (lambda data: data["answers"].append({"word": "\x1b[31m"}), "because of past answer 2"),
        (lambda data: data["games"][0]["turns"][0].update(luck="high"), "because of game 1, of"),
        (lambda data: data["games"][0].update(turns=[]), "has 1 to 6 guesses"),
    ],
)
def test_a_bad_export_adds_nothing(journal, tmp_path, change, sentence):
    journal.add(GAME)
    journal.export(export := tmp_path / "all.json")
    change(data := json.loads(export.read_text()))
    export.write_text(json.dumps(data))
    with pytest.raises(BadFile, match=sentence):
        Journal(tmp_path / "copy.db").merge(export)
    assert not (tmp_path / "copy.db").exists()


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def overwrite(path, start, data):
    whole = path.read_bytes()
    path.write_bytes(whole[:start] + data + whole[start + len(data) :])


@pytest.mark.parametrize(
    ("damage", "sentence"),
    [
        (lambda path: path.write_text("my notes " * 99), "damaged"),
        (lambda path: path.write_text("x"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: overwrite(path, 8192, b"\xff" * 300), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE games"), "damaged"),
        (lambda path: run_sql(path, "UPDATE games SET game = '{}'"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "another program"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "newer Wordsieve"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left(cli, journal, damage, sentence):
    journal.add(GAME, *many(500))
    damage(journal.path)
    before = journal.path.read_bytes()
    for line in ("past add cigar", "stats", "journal export all.json", "journal forget 2024-03-01"):
        ran = cli(line)
        assert (ran.status, ran.err.count("\n"), sentence in ran.err) == (2, 1, True)
    assert cli("solve --no-past --json").status == 0
    assert journal.path.read_bytes() == before


def test_an_empty_file_is_a_new_journal(journal):
    journal.path.parent.mkdir()
    journal.path.touch()
    assert (journal.answers(), journal.path.read_bytes(), journal.add(GAME)) == ([], b"", 1)


def test_writers_at_once_lose_nothing(journal):
    with ThreadPoolExecutor(6) as writers:
        assert sum(writers.map(lambda each: Journal(journal.path).add(each), many(60))) == 60
    assert journal.answers() == many(60)


CHILD = """
import os, resource, signal, sys
from datetime import date, timedelta
from wordsieve.daily import Journal, PastAnswer, journal
answers = [PastAnswer("crane", date(2021, 7, 1) + timedelta(n)) for n in range(950)]
if sys.argv[2] == "full disk":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
else:
    def store_and_crash(db, entries, store=journal._store):
        db.execute("PRAGMA cache_size = 1")  # so that half of the work reaches the file
        store(db, entries)
        os._exit(9)
    journal._store = store_and_crash
Journal(sys.argv[1]).add(*answers)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it limits a file's size the POSIX way")
@pytest.mark.parametrize("accident", ["crash", "full disk"])
def test_an_accident_while_writing_loses_nothing(journal, accident):
    journal.add(*many(20))
    child = [sys.executable, "-c", CHILD, journal.path, accident]
    ended = subprocess.run(child, capture_output=True, text=True)
    assert ended.returncode == 9 or "cannot be written" in ended.stderr
    assert (journal.answers(), journal.add(GAME)) == (many(20), 1)
