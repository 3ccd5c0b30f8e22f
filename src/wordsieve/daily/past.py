"""Past answers: reading them, which of them count for a game, and what to tell the player."""

import logging
from collections import Counter
from collections.abc import Sequence
from datetime import date

from wordsieve.daily.entries import PastAnswer
from wordsieve.errors import quoted
from wordsieve.support.files import FileName
from wordsieve.support.wording import counted
from wordsieve.words import reading
from wordsieve.words.lists import WordLists
from wordsieve.words.today import latest_days

log = logging.getLogger(__name__)


def read_past_answers(
    path: FileName, *, column: "reading.Names" = None, encoding: str | None = None
) -> list[PastAnswer]:
    """A file's answers as entries for the journal: from a column, or one on each line."""
    uses = reading.read_uses(path, WordLists.bundled("nyt").find, column, encoding, saving=True)
    words_on = Counter(day for _, day in {use[:2] for use in uses})
    if shared := min((day for day in words_on if day and words_on[day] > 1), default=None):
        log.warning("%s: words that share a day, as on %s, get no date.", quoted(path), shared)
    answers = (
        PastAnswer(word, day if words_on[day] == 1 else None, added or date.today())
        for word, day, added in uses
    )
    return list(dict.fromkeys(answers))


def days_of(answers: Sequence[PastAnswer]) -> dict[str, date | None]:
    """What `WordLists.with_past` takes."""
    return latest_days((each.word, each.day) for each in answers)


def before(answers: Sequence[PastAnswer], day: date, answer: str) -> list[PastAnswer]:
    """Those known to be older than that day's game. One with no date is as old as its entry."""
    return [
        each
        for each in answers
        if (each.day < day if each.day else each.added <= day and each.word != answer)
    ]


def no_spoilers(answers: Sequence[PastAnswer], today: date) -> tuple[PastAnswer, ...]:
    """Those that are surely from yesterday or earlier."""
    return tuple(each for each in answers if (each.day or each.added) < today)


def summary(answers: Sequence[PastAnswer], today: date) -> str:
    """How many they are, and how recent."""
    text = counted(len({each.word for each in answers}), "past answer")
    if latest := max((each.day for each in answers if each.day), default=None):
        age = (today - latest).days
        ago = {0: " (today)", 1: " (yesterday)"}.get(age, f" ({age:,} days ago)" * (age > 0))
        return f"{text}, the latest from {latest}{ago}"
    return (
        f"{text} with no date, last added on {max(e.added for e in answers)}" if answers else text
    )
