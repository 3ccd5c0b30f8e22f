"""Hangman. The names in `__all__` are public; no others are."""

from typing import TYPE_CHECKING

from wordsieve.hangman.game import Game, Position
from wordsieve.support.late import late_names
from wordsieve.words.dictionary import Dictionary

if TYPE_CHECKING:
    from wordsieve.hangman.advice import Advice
    from wordsieve.hangman.host import Host, HostKind, choose_goal
    from wordsieve.hangman.player import Player
    from wordsieve.hangman.study.evaluation import Evaluation
    from wordsieve.hangman.study.simulator import Playthrough, Turn, evaluate, run
else:
    __getattr__ = late_names(
        __name__,
        {
            "host": ["Host", "HostKind", "choose_goal"],
            "advice": ["Advice"],
            "player": ["Player"],
            "study.evaluation": ["Evaluation"],
            "study.simulator": ["Playthrough", "Turn", "evaluate", "run"],
        },
    )

__all__ = [
    "Advice",
    "Dictionary",
    "Evaluation",
    "Game",
    "Host",
    "HostKind",
    "Player",
    "Playthrough",
    "Position",
    "Turn",
    "choose_goal",
    "evaluate",
    "run",
]
