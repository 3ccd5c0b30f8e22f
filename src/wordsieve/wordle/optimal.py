"""The strategy `optimal`: the search, within an effort that suits someone who is waiting."""

from wordsieve.wordle.advice import Advice, describe
from wordsieve.wordle.exact.advisor import best_plans
from wordsieve.wordle.exact.objectives import Objective
from wordsieve.wordle.exact.problem import Problem, matrix_bytes
from wordsieve.wordle.exact.searcher import CutShort
from wordsieve.wordle.game import Position
from wordsieve.workers import Workers

_MATRIX_BYTES, _MOST_MATRIX_BYTES = 64 << 20, 256 << 20  # at the usual effort, and at any


def search(
    position: Position, objective: Objective, top: int, effort: float | None, workers: Workers
) -> Advice | None:
    """None if the position is too large to search at this effort."""
    if len(words := position.candidates) == 1:
        return Advice((describe(position, words[0], {words[0]: words}),), proven=True)
    size = matrix_bytes(position, len(position.candidates))
    if effort is not None and size > min(max(effort, 1) * _MATRIX_BYTES, _MOST_MATRIX_BYTES):
        return None
    problem = Problem(position, position.candidates, workers)
    try:
        plans, exact = workers.run(
            lambda: best_plans(problem, objective, top, effort, workers.stop)
        )
    except CutShort:  # too deep even for the narrowest search
        return None
    routes = map(problem.routes, plans)
    suggestions = (describe(position, each[position.candidates[0]][0], each) for each in routes)
    return Advice(tuple(suggestions), exact and not problem.rounded)
