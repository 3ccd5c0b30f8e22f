"""Tables whose header says which columns hold the word and its weight."""

import csv
import logging
import re

from wordsieve.errors import quoted
from wordsieve.support.files import FileName
from wordsieve.support.wording import counted
from wordsieve.words.reading.rows import fault_at

log = logging.getLogger(__name__)

WORD_HEADING = re.compile(
    r"(?:word|answer|goal|solution|term|lemma|token|phrase|mot|palabra|palavra)s?|guess(?:es)?"
    r"|word_?list|dictionary|entry|wort|wörter|parol[ae]|woord(?:en)?|слов[оа]|kelime|column1",
    re.IGNORECASE,
)
WEIGHT_HEADING = re.compile(
    r"weight|fr[eé][qc]|count|prob|occurr|score|gewicht|häufig|anzahl|poids|peso|частот",
    re.IGNORECASE,
)
MOST_HEADINGS = 4


def notice_heading(path: FileName, line: int, text: str, noun: str) -> None:
    log.warning(
        "%s: took line %d, %s, for a heading, not for a %s.", quoted(path), line, quoted(text), noun
    )


class Columns:
    """A line, read as a header. If it names no column of words, none is `kept`."""

    def __init__(self, path: FileName, line: int, header: str) -> None:
        self._path, self._delimiter = path, max("\t;,|", key=header.count)
        self.names = self._cells(line, header)
        words = [place for place, name in enumerate(self.names) if WORD_HEADING.fullmatch(name)]
        weights = [place for place, name in enumerate(self.names) if WEIGHT_HEADING.match(name)]
        self.kept = words[:1] + weights[:1] if words else []
        self.others = len(self.names) - len(self.kept) if words else 0

    def pick(self, line: int, text: str) -> list[str]:
        cells = self._cells(line, text)
        return [cells[place] for place in self.kept if place < len(cells)]

    def notice_others(self) -> None:
        if self.others:
            log.warning("%s: skipped %s.", quoted(self._path), counted(self.others, "other column"))

    def _cells(self, line: int, text: str) -> list[str]:
        try:
            return [cell.strip() for cell in next(csv.reader([text], delimiter=self._delimiter))]
        except csv.Error as error:
            raise fault_at(self._path, line, f"{error}.") from None
