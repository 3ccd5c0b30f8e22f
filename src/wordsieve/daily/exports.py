"""A whole journal as a JSON file, for a backup or another device."""

import json
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordsieve.daily.entries import PastAnswer, SavedGame
from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName, decode, read_text, write_atomically
from wordsieve.support.results import Data
from wordsieve.support.wording import counted

FORMAT, VERSION = "wordsieve journal", 1


class Export(NamedTuple):
    answers: list[PastAnswer]
    games: list[SavedGame]
    confirmed: set[date]  # the days of the games whose answer is also known in another way

    @classmethod
    def read(cls, file: FileName | bytes) -> "Export":
        path = "the file" if isinstance(file, bytes) else file
        text = decode(file, path, None) if isinstance(file, bytes) else read_text(file)
        try:
            data = json.loads(text)
            if not (is_newer := data["version"] > VERSION) and data["format"] == FORMAT:
                return cls(
                    list(map(PastAnswer._of, data["answers"])),
                    list(map(SavedGame._of, data["games"])),
                    set(map(date.fromisoformat, data.get("confirmed", []))),
                )
        except (ValueError, TypeError, KeyError, RecursionError):
            is_newer = False
        fault = "needs a newer Wordsieve" if is_newer else "is not a whole export of a journal"
        raise BadFile(f"{quoted(path)} {fault}.")

    def write(self, path: FileName) -> None:
        if Path(path).is_file() and (loss := self._lost_by_replacing(path)):
            raise BadFile(f"{quoted(path)} was left as it is, since {loss}.")
        write_atomically(path, f"{json.dumps(self.to_dict(), indent=1)}\n".encode())

    def to_dict(self) -> Data:
        return {
            "format": FORMAT,
            "version": VERSION,
            "answers": [each.to_dict() for each in self.answers],
            "games": [each.to_dict() for each in self.games],
            "confirmed": sorted(map(str, self.confirmed)),
        }

    def _lost_by_replacing(self, path: FileName) -> str | None:
        try:
            if FORMAT not in read_text(path):
                return None
            old = self.read(path)
        except BadFile:
            return "it may hold a journal that cannot be read: choose another name"
        known = {*self.answers, *(PastAnswer(each.word) for each in self.answers)}
        played = {(game.day, game.answer, *game.guesses) for game in self.games}
        lacking = {
            "past answer": sum(each not in known for each in old.answers),
            "game": sum((g.day, g.answer, *g.guesses) not in played for g in old.games),
        }
        things = " and ".join(counted(count, noun) for noun, count in lacking.items() if count)
        advice = "import it first, or choose another name"
        return f"it holds {things} that the journal lacks: {advice}" if things else None
