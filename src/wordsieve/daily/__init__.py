"""The daily player's journal, statistics and screenshots. The names in `__all__` are public."""

from typing import TYPE_CHECKING

from wordsieve.support.late import late_names

if TYPE_CHECKING:
    from wordsieve.daily.chat import read_chat
    from wordsieve.daily.entries import PastAnswer, SavedGame
    from wordsieve.daily.group import Group
    from wordsieve.daily.history import History, stats
    from wordsieve.daily.journal import Journal
    from wordsieve.daily.past import read_past_answers
    from wordsieve.daily.publisher import Update, update_past
    from wordsieve.daily.screenshots.reader import Screenshot, read_screenshot
else:
    __getattr__ = late_names(
        __name__,
        {
            "chat": ["read_chat"],
            "entries": ["PastAnswer", "SavedGame"],
            "group": ["Group"],
            "history": ["History", "stats"],
            "journal": ["Journal"],
            "past": ["read_past_answers"],
            "publisher": ["Update", "update_past"],
            "screenshots.reader": ["Screenshot", "read_screenshot"],
        },
    )

__all__ = [
    "Group",
    "History",
    "Journal",
    "PastAnswer",
    "SavedGame",
    "Screenshot",
    "Update",
    "read_chat",
    "read_past_answers",
    "read_screenshot",
    "stats",
    "update_past",
]
