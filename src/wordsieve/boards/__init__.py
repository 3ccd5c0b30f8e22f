"""Several boards at once, as in Quordle. The names in `__all__` are public; no others are."""

from typing import TYPE_CHECKING

from wordsieve.boards.game import Game, Position
from wordsieve.boards.host import Host, draw_goals
from wordsieve.support.late import late_names

if TYPE_CHECKING:
    from wordsieve.boards.player import Suggestion, advise, consider
    from wordsieve.boards.reviewing import review
    from wordsieve.boards.simulator import evaluate, run
else:
    __getattr__ = late_names(
        __name__,
        {
            "player": ["Suggestion", "advise", "consider"],
            "reviewing": ["review"],
            "simulator": ["evaluate", "run"],
        },
    )

__all__ = [
    "Game",
    "Host",
    "Position",
    "Suggestion",
    "advise",
    "consider",
    "draw_goals",
    "evaluate",
    "review",
    "run",
]
