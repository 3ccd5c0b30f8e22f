"""A file of past answers, with the day of each where the file leaves no doubt of it."""

import contextlib
import logging
import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from wordsieve.errors import quoted
from wordsieve.support.files import FileName
from wordsieve.words.reading.meaning import Names
from wordsieve.words.reading.past import read_past
from wordsieve.words.today import FIRST_DAY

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


class Use(NamedTuple):
    word: str
    day: date | None
    added: date | None  # when it was saved, if the file is one of ours


def read_uses(
    path: FileName, legal: Callable[[str], str | None], column: Names, encoding: str | None
) -> list[Use]:
    """The answers of today's game in a file, as `legal` spells them."""
    entries = [each for each in read_past(path, legal, 5, column, encoding) if each.words]
    days = _days_in([each.dated for each in entries], path)
    added = _days_in([each.added for each in entries], path)
    rows = zip(entries, days, added, strict=True)
    uses = [Use(word, day, saved) for entry, day, saved in rows for word in sorted(entry.words)]
    words_on = Counter(day for _, day in {use[:2] for use in uses})
    if shared := min((day for day in words_on if day and words_on[day] > 1), default=None):
        log.warning("%s: words that share a day, as on %s, get no date.", quoted(path), shared)
    return [use if words_on[use.day] == 1 else use._replace(day=None) for use in uses]


def _days_in(texts: Sequence[str], path: FileName) -> list[date | None]:
    """3/4/2024 is read in the order, day or month first, that makes dates of more of the texts."""
    readings = [[_day_in(text, order) for text in texts] for order in ("dm", "md")]
    best, other = sorted(readings, key=lambda reading: reading.count(None))
    if best != other and best.count(None) == other.count(None):
        log.warning("%s: its dates may put day or month first, so they are left out.", quoted(path))
        return [a if a == b else None for a, b in zip(best, other, strict=True)]
    unread = (text for text, day in zip(texts, best, strict=True) if not day)
    if example := next((text for text in unread if re.search(r"\d{4}", text)), None):
        log.warning("%s: some answers get no date, as in %s.", quoted(path), quoted(example))
    return best


def _day_in(text: str, order: str) -> date | None:
    found = set()
    for pattern in (*_PLAIN, _FIGURES.format(*order)):
        for parts in re.finditer(pattern, text, re.IGNORECASE):
            name = parts["m"].lower()
            month = _MONTHS.index(name) + 1 if name in _MONTHS else int(name)
            with contextlib.suppress(ValueError):
                found.add(date(2000 + int(parts["y"]) % 100, month, int(parts["d"])))
    puzzles = (int(number.replace(",", "")) for number in _NUMBERED.findall(text))
    found = found or {FIRST_DAY + timedelta(puzzle) for puzzle in puzzles}
    return found.pop() if len(found) == 1 else None
