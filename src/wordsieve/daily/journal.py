"""The journal: one SQLite file of past answers and saved games. docs/daily.md has its format.

Each call is one transaction, so a crash, a full disk or a second writer leaves the file whole.
"""

import contextlib
import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path

import platformdirs

from wordsieve.daily.entries import PastAnswer, SavedGame
from wordsieve.errors import BadFile, BadOption, quoted
from wordsieve.support.files import FileName, read_text, write_atomically

VERSION = 1  # of the file, and of an export
_APPLICATION = 0x57534A4C  # marks the file as ours
_EXPORT = "wordsieve journal"
_NEW_JOURNAL = (  # a reader makes it in the schema `temp`, which is not in the file
    "CREATE TABLE {}.answers (word TEXT NOT NULL, day TEXT UNIQUE, added TEXT NOT NULL)",
    "CREATE INDEX {}.words ON answers (word)",
    "CREATE TABLE {}.games (day TEXT PRIMARY KEY, game TEXT NOT NULL)",
    f"PRAGMA {{}}.application_id = {_APPLICATION}",
    f"PRAGMA {{}}.user_version = {VERSION}",
)
_PATIENCE = 30  # seconds, while another program writes
_MALFORMED = (ValueError, TypeError, KeyError, RecursionError)


class Journal:
    """By default the user's own, which is in `WORDSIEVE_DATA_DIR` or the platform's data folder.

    Reading it never creates the file.
    """

    def __init__(self, path: FileName | None = None) -> None:
        folder = os.environ.get("WORDSIEVE_DATA_DIR") or platformdirs.user_data_dir("wordsieve")
        self.path = Path(folder, "journal.db") if path is None else Path(path)

    def answers(self) -> list[PastAnswer]:
        """Those with no date first, and then by date."""
        with self._open() as db:
            return self._answers(db)

    def games(self) -> list[SavedGame]:
        """By date."""
        with self._open() as db:
            return self._games(db)

    def add(self, *entries: PastAnswer | SavedGame) -> int:
        """Store all of them or none, and return how many were new. A game brings its answer.

        A day has one answer and one game, so another for the same day is refused.
        """
        with self._open(writing=True) as db:
            games = (each for each in entries if isinstance(each, SavedGame))
            new = _store(db, entries)
            _store(db, (PastAnswer(game.answer, game.day) for game in games))
            return new

    def forget_answer(self, word: str, day: date | None = None) -> int:
        """Remove a word from the past answers, or only from one day. Returns how many went."""
        query = "DELETE FROM answers WHERE word = :word AND (:day IS NULL OR day = :day)"
        with self._open(writing=self._exists()) as db:
            return db.execute(query, {"word": word, "day": day and str(day)}).rowcount

    def forget_game(self, day: date) -> bool:
        """Remove a day's game, if there is one. Its answer stays a past one."""
        with self._open(writing=self._exists()) as db:
            return bool(db.execute("DELETE FROM games WHERE day = ?", [str(day)]).rowcount)

    def export(self, path: FileName) -> tuple[int, int]:
        """Write everything as JSON, and return the numbers of answers and games."""
        if self._exists() and Path(path).exists() and self.path.samefile(path):
            raise BadFile(f"Cannot write {quoted(path)}: it is the journal itself.")
        with self._open() as db:
            answers, games = self._answers(db), self._games(db)
        data = {
            "format": _EXPORT,
            "version": VERSION,
            "answers": [each.to_dict() for each in answers],
            "games": [each.to_dict() for each in games],
        }
        write_atomically(path, f"{json.dumps(data, indent=1)}\n".encode())
        return len(answers), len(games)

    def merge(self, path: FileName) -> tuple[int, int]:
        """Add all that an export holds or nothing, and return the new answers and games."""
        answers, games = _read_export(path)
        with self._open(writing=True) as db:
            return _store(db, answers), _store(db, games)

    def _answers(self, db: sqlite3.Connection) -> list[PastAnswer]:
        rows = db.execute("SELECT word, day AS date, added FROM answers ORDER BY day, rowid")
        with self._parsing():
            return [PastAnswer._of(row) for row in rows]

    def _games(self, db: sqlite3.Connection) -> list[SavedGame]:
        rows = db.execute("SELECT game FROM games ORDER BY day")
        with self._parsing():
            return [SavedGame._of(json.loads(game)) for (game,) in rows]

    @contextlib.contextmanager
    def _parsing(self) -> Iterator[None]:
        try:
            yield
        except _MALFORMED:
            raise self._refusal("is damaged") from None

    @contextlib.contextmanager
    def _open(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """A transaction. Where there is no file to read, it is on an empty journal in memory."""
        try:
            if writing:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            place = self.path if writing or self._exists() else ":memory:"
            with contextlib.closing(sqlite3.connect(place, _PATIENCE, isolation_level=None)) as db:
                db.row_factory = sqlite3.Row
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                for statement in _NEW_JOURNAL if self._is_new(db) else ():
                    db.execute(statement.format("main" if writing else "temp"))
                if writing:  # damage inside an entry shows only when it is read
                    self._answers(db), self._games(db)
                yield db
                db.execute("COMMIT")
        except (OSError, sqlite3.OperationalError) as error:
            cause = str(getattr(error, "strerror", None) or error).lower()
            if cause.startswith(("no such", "could not decode")):  # a table, a column or text
                raise self._refusal("is damaged") from None
            raise self._refusal(f"cannot be {'written' if writing else 'read'} ({cause})") from None
        except (sqlite3.DatabaseError, UnicodeError):
            raise self._refusal("is damaged") from None

    def _is_new(self, db: sqlite3.Connection) -> bool:
        """An empty file is what a crash during the very first write leaves."""
        if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            if db.execute("PRAGMA database_list").fetchone()["file"] and self.path.stat().st_size:
                raise self._refusal("is damaged, or is another program's file")
            return True
        if (version := db.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
            raise self._refusal(f"is in format {version}, which needs a newer Wordsieve")
        if version < 1 or db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise self._refusal("is damaged")
        return False

    def _exists(self) -> bool:
        return os.path.lexists(self.path)

    def _refusal(self, fault: str) -> BadFile:
        return BadFile(f"The journal {quoted(self.path)} {fault}, and was left as it is.")

    def __repr__(self) -> str:
        return f"Journal({str(self.path)!r})"


def _read_export(path: FileName) -> tuple[list[PastAnswer], list[SavedGame]]:
    text = read_text(path)
    try:
        data = json.loads(text)
        if not (is_newer := data["version"] > VERSION) and data["format"] == _EXPORT:
            answers = list(map(PastAnswer._of, data["answers"]))
            return answers, list(map(SavedGame._of, data["games"]))
    except _MALFORMED:
        is_newer = False
    fault = "needs a newer Wordsieve" if is_newer else "is not a whole export of a journal"
    raise BadFile(f"{quoted(path)} {fault}.")


def _store(db: sqlite3.Connection, entries: Iterable[PastAnswer | SavedGame]) -> int:
    return sum(
        _store_game(db, each) if isinstance(each, SavedGame) else _store_answer(db, each)
        for each in entries
    )


def _store_answer(db: sqlite3.Connection, answer: PastAnswer) -> bool:
    """A date for a word that had none takes the place of that entry."""
    word, day = answer.word, answer.day and str(answer.day)
    query = "SELECT word FROM answers WHERE " + ("day = ?" if day else "word = ?")
    if stored := db.execute(query, [day or word]).fetchone():
        if stored["word"] != word:
            raise BadOption(
                f"The answer of {day} is saved as {quoted(stored['word'])}, not {quoted(word)}: "
                "check the date, or first use past forget."
            )
        return False
    db.execute("DELETE FROM answers WHERE word = ? AND day IS NULL", [word])
    db.execute("INSERT INTO answers VALUES (?, ?, ?)", [word, day, str(answer.added)])
    return True


def _store_game(db: sqlite3.Connection, game: SavedGame) -> bool:
    day, data = str(game.day), game.to_dict()
    if stored := db.execute("SELECT game FROM games WHERE day = ?", [day]).fetchone():
        if any(json.loads(stored["game"])[key] != data[key] for key in ("guesses", "answer")):
            raise BadOption(
                f"Another game is saved for {day}: check the date, or first use journal forget."
            )
        return False
    db.execute("INSERT INTO games VALUES (?, ?)", [day, json.dumps(data)])
    return True
