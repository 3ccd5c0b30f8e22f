"""Which of the journal's answers count for a game, and what to tell the player of them."""

from collections.abc import Sequence
from datetime import date

from wordsieve.daily.entries import PastAnswer
from wordsieve.support.wording import counted


def before(answers: Sequence[PastAnswer], day: date, answer: str) -> list[PastAnswer]:
    """Those known to be older than that day's game. One with no date is as old as its entry."""
    return [
        each
        for each in answers
        if (each.day < day if each.day else each.added <= day and each.word != answer)
    ]


def summary(answers: Sequence[PastAnswer]) -> str:
    """How many they are, and how recent."""
    text = counted(len({each.word for each in answers}), "past answer")
    if latest := max((each.day for each in answers if each.day), default=None):
        age = (date.today() - latest).days
        ago = {0: " (today)", 1: " (yesterday)"}.get(age, f" ({age:,} days ago)" * (age > 0))
        return f"{text}, the latest from {latest}{ago}"
    return (
        f"{text} with no date, last added on {max(e.added for e in answers)}" if answers else text
    )
