"""The search for the best guesses. docs/search.md gives the method.

The names below import Numba, so each is loaded when it is first used. That lets a strategy that
needs no search, such as the book, answer without it.
"""

from typing import TYPE_CHECKING

from wordsieve.support.late import late_names

if TYPE_CHECKING:
    from wordsieve.wordle.search.best_plans import Wanted as Wanted
    from wordsieve.wordle.search.best_plans import find_best_plans as find_best_plans
    from wordsieve.wordle.search.measuring import BucketStats as BucketStats
    from wordsieve.wordle.search.measuring import checked_merits as checked_merits
    from wordsieve.wordle.search.measuring import greatest as greatest
    from wordsieve.wordle.search.measuring import measure_buckets as measure_buckets
    from wordsieve.wordle.search.plans import Plan as Plan
    from wordsieve.wordle.search.problem import Problem as Problem
    from wordsieve.wordle.search.problem import matrix_bytes as matrix_bytes
    from wordsieve.wordle.search.quick_plans import QuickPlanner as QuickPlanner
    from wordsieve.wordle.search.searcher import CutShort as CutShort
    from wordsieve.wordle.search.shortest_win import find_shortest_win as find_shortest_win
else:
    __getattr__ = late_names(
        __name__,
        {
            "best_plans": ["Wanted", "find_best_plans"],
            "quick_plans": ["QuickPlanner"],
            "measuring": ["BucketStats", "checked_merits", "greatest", "measure_buckets"],
            "problem": ["Problem", "matrix_bytes"],
            "searcher": ["CutShort"],
            "shortest_win": ["find_shortest_win"],
        },
    )
