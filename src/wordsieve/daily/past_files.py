"""A file of past answers, with the day of each where the file leaves no doubt of it."""

import contextlib
import logging
import re
from collections import Counter
from datetime import date

from wordsieve.daily import days
from wordsieve.daily.entries import PastAnswer
from wordsieve.errors import quoted
from wordsieve.support.files import FileName
from wordsieve.words.lists import WordLists
from wordsieve.words.reading.meaning import Names
from wordsieve.words.reading.past import read_past

log = logging.getLogger(__name__)

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH, _DAY = rf"\b(?P<m>{'|'.join(_MONTHS)})[a-z]*\.?", r"\b(?P<d>\d\d?)(?:st|nd|rd|th)?\.?"
_YEAR = r"(?P<y>20\d\d)\b"
_PLAIN = (
    rf"\b{_YEAR}[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)(?!\d)",
    rf"{_MONTH} +{_DAY}[, ]+{_YEAR}",
    rf"{_DAY}[ -]+{_MONTH}[, -]+{_YEAR}",
)
_FIGURES = r"\b(?P<{}>\d\d?)[-/.](?P<{}>\d\d?)[-/.](?P<y>(?:20)?\d\d)\b"
_NUMBERED = re.compile(r"(?i)\b(?:wordle|puzzle) #?(?P<puzzle>\d,?\d{3}|\d{1,3})\b(?![-/.]\d)")


def read_past_answers(
    path: FileName, *, column: Names = None, encoding: str | None = None
) -> list[PastAnswer]:
    """The words that `WordLists.with_past_file` takes, as entries for the journal."""
    lists = WordLists.bundled("nyt")
    entries = [each for each in read_past(path, lists.find, 5, column, encoding) if each[0]]
    # 3/4/2024 is read in the order, day or month first, that makes dates of more of the lines.
    readings = [[_day_in(text, order) for _, text in entries] for order in ("dm", "md")]
    best, other = sorted(readings, key=lambda reading: reading.count(None))
    if best != other and best.count(None) == other.count(None):
        log.warning("%s: its dates may put day or month first, so they are left out.", quoted(path))
        best = [a if a == b else None for a, b in zip(best, other, strict=True)]
    elif unread := [
        t for (_, t), day in zip(entries, best, strict=True) if not day and re.search(r"\d{4}", t)
    ]:
        log.warning("%s: some answers get no date, as in %s.", quoted(path), quoted(unread[0]))
    pairs = [(word, day) for (words, _), day in zip(entries, best, strict=True) for word in words]
    words_on = Counter(day for _, day in set(pairs))
    if shared := min((day for day in words_on if day and words_on[day] > 1), default=None):
        log.warning("%s: words that share a day, as on %s, get no date.", quoted(path), shared)
    dated = (PastAnswer(word, day if words_on[day] == 1 else None) for word, day in pairs)
    return list(dict.fromkeys(dated))


def _day_in(text: str, order: str) -> date | None:
    found = set()
    for pattern in (*_PLAIN, _FIGURES.format(*order)):
        for parts in re.finditer(pattern, text, re.IGNORECASE):
            name = parts["m"].lower()
            month = _MONTHS.index(name) + 1 if name in _MONTHS else int(name)
            with contextlib.suppress(ValueError):
                found.add(date(2000 + int(parts["y"]) % 100, month, int(parts["d"])))
    found = found or {days.day_of(days.puzzle_in(each)) for each in _NUMBERED.finditer(text)}
    return found.pop() if len(found) == 1 else None
