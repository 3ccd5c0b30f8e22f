"""Wordsieve: a solver for Wordle and Hangman. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from wordsieve import boards, daily, hangman
from wordsieve.errors import (
    BadFeedback,
    BadFile,
    BadOption,
    BadWord,
    ContradictoryClues,
    IllegalGuess,
    NoAnswer,
    NoStrategy,
    StrategyError,
    WordsieveError,
)
from wordsieve.support.late import late_names
from wordsieve.wordle.advice import Advice, Suggestion
from wordsieve.wordle.clues import Correction, replay
from wordsieve.wordle.coaching import hints, reason
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Game, Position
from wordsieve.wordle.host import Host, HostKind
from wordsieve.wordle.string_functions import apply_guess, get_best_guess, score
from wordsieve.wordle.study.likely_guesses import likely_guesses
from wordsieve.wordle.study.share import Share, parse_share, share_text
from wordsieve.wordle.trees.formats import load_tree, save_tree
from wordsieve.wordle.trees.outlook import Outlook
from wordsieve.wordle.trees.tree import Tree
from wordsieve.wordle.trees.verification import Verdict, verify
from wordsieve.words.drawing import draw_goals
from wordsieve.words.lists import WordLists
from wordsieve.words.reading.reader import read_words

if TYPE_CHECKING:
    from wordsieve.support.outcomes import Comparison, compare
    from wordsieve.wordle.player import Player
    from wordsieve.wordle.proof.optimize import optimize
    from wordsieve.wordle.proof.optimum import Optimum
    from wordsieve.wordle.search.measuring import BucketStats
    from wordsieve.wordle.search.objectives import Objective
    from wordsieve.wordle.strategies.own import by_buckets
    from wordsieve.wordle.study.evaluation import Evaluation
    from wordsieve.wordle.study.explain import Explanation, explain
    from wordsieve.wordle.study.letters import Letters, letters
    from wordsieve.wordle.study.plots import save_plot
    from wordsieve.wordle.study.rank import Ranking, rank
    from wordsieve.wordle.study.review import Review, ReviewedTurn, review
    from wordsieve.wordle.study.simulator import Playthrough, Turn, evaluate, run
else:
    __getattr__ = late_names(
        "wordsieve",
        {
            "support.outcomes": ["Comparison", "compare"],
            "wordle.player": ["Player"],
            "wordle.proof.optimize": ["optimize"],
            "wordle.proof.optimum": ["Optimum"],
            "wordle.search.measuring": ["BucketStats"],
            "wordle.search.objectives": ["Objective"],
            "wordle.strategies.own": ["by_buckets"],
            "wordle.study.evaluation": ["Evaluation"],
            "wordle.study.explain": ["Explanation", "explain"],
            "wordle.study.letters": ["Letters", "letters"],
            "wordle.study.plots": ["save_plot"],
            "wordle.study.rank": ["Ranking", "rank"],
            "wordle.study.review": ["Review", "ReviewedTurn", "review"],
            "wordle.study.simulator": ["Playthrough", "Turn", "evaluate", "run"],
        },
    )

    def __dir__() -> list[str]:
        return __all__


__version__ = "0.1.0"
__all__ = [
    "Advice",
    "BadFeedback",
    "BadFile",
    "BadOption",
    "BadWord",
    "BucketStats",
    "Clue",
    "Comparison",
    "ContradictoryClues",
    "Correction",
    "Evaluation",
    "Explanation",
    "Game",
    "Host",
    "HostKind",
    "IllegalGuess",
    "Letters",
    "NoAnswer",
    "NoStrategy",
    "Objective",
    "Optimum",
    "Outlook",
    "Player",
    "Playthrough",
    "Position",
    "Ranking",
    "Review",
    "ReviewedTurn",
    "Share",
    "StrategyError",
    "Suggestion",
    "Tree",
    "Turn",
    "Verdict",
    "WordLists",
    "WordsieveError",
    "apply_guess",
    "boards",
    "by_buckets",
    "compare",
    "daily",
    "draw_goals",
    "evaluate",
    "explain",
    "get_best_guess",
    "hangman",
    "hints",
    "letters",
    "likely_guesses",
    "load_tree",
    "optimize",
    "parse_share",
    "rank",
    "read_words",
    "reason",
    "replay",
    "review",
    "run",
    "save_plot",
    "save_tree",
    "score",
    "share_text",
    "verify",
]
