"""`optimize`: the best whole strategy for a position, with proof."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordsieve import notebook
from wordsieve.errors import BadOption, NoAnswer, NoStrategy
from wordsieve.wordle.exact.advisor import best_plans
from wordsieve.wordle.exact.objectives import Objective, check_objective, pursue
from wordsieve.wordle.exact.openers import Team
from wordsieve.wordle.exact.plans import depth_of
from wordsieve.wordle.exact.problem import Problem, matrix_bytes
from wordsieve.wordle.game import Position
from wordsieve.wordle.outlook import Outlook, outlook_of
from wordsieve.wordle.tree import Tree, tree_of
from wordsieve.words.spelling import counted
from wordsieve.workers import Workers

log = logging.getLogger(__name__)

_MEGABYTE = 1 << 20
_PROGRAM_MEGABYTES = 200  # Python, Numba, the word lists and the least working space


@dataclass(frozen=True)
class Optimum:
    """The best openers, best first. `proven` says that no others do better."""

    ranking: tuple[Outlook, ...]
    proven: bool
    tree: Tree  # of the best

    @property
    def best(self) -> Outlook:
        return self.ranking[0]

    def _repr_html_(self) -> str:
        return notebook.records("Proven best" if self.proven else "Not proven", self.ranking)


def optimize(
    position: Position,
    *,
    objective: Objective = "average",
    opener: str | Sequence[str] = (),
    top: int = 1,
    effort: float | None = None,
    jobs: int | None = None,
    memory: int = 900,
    progress: Callable[[int, int, tuple[str, float] | None], None] = lambda done, total, best: None,
) -> Optimum:
    """The best strategy over the candidates, or the best that starts with `opener`.

    Raises `NoStrategy` if a game must be lost, unless the objective is `wins`. With `effort` the
    work is bounded, and the result may not be proven. `memory` is in megabytes. `progress` hears
    how much is done out of how much, and the best opener so far with its average.
    """
    check_objective(objective)
    check_search(position, top, effort)
    openers = position.game.parse_openers(opener)
    if openers:
        position.check(openers[0])
        if top > 1:
            raise BadOption("A fixed opener and a ranking of openers do not go together.")
    matrix = matrix_bytes(position, len(position.candidates))
    needed = _PROGRAM_MEGABYTES + (1 if openers else 3) * matrix // _MEGABYTE + 1
    if memory < needed:
        raise BadOption(f"This search needs {needed:,} MB of memory, but is allowed {memory:,} MB.")

    with Workers(jobs) as workers:
        problem = Problem(position, position.candidates, workers)
        weight = int(problem.rules.weights.sum())

        def report(done: int, total: int, best: tuple[int, int] | None) -> None:
            leader = best and (problem.word(best[1]), best[0] % problem.rules.price / weight)
            progress(done, total, leader)

        spare = (memory - _PROGRAM_MEGABYTES + 16) * _MEGABYTE - matrix
        team = Team(problem, workers, spare, effort, report)
        may_lose = objective == "wins"
        if openers or (effort is None and len(position.candidates) > 1):
            rank = team.fixed(problem.numbers(openers)) if openers else team.rank
            plans, exact = pursue(problem, objective, rank, top, may_lose=may_lose), team.exact
        else:
            plans, exact = best_plans(problem, objective, top, effort, workers)

    left = position.guesses_left
    if objective != "wins" and left is not None:
        plans = [plan for plan in plans if depth_of(plan) <= left]
    if not plans:
        start = f" that starts with {', '.join(openers)}" if openers else ""
        verdict = "wins" if exact else "was found, at this effort, that wins"
        error = NoStrategy(
            f"No strategy{start} {verdict} every game within {counted(left or 0, 'guess')}; "
            "the objective 'wins' gives the one that wins most."
        )
        error.proven = exact
        raise error
    if problem.rounded:
        log.warning("The weights were rounded to about eight digits, so the result is not proven.")
    routes = [problem.routes(plan) for plan in plans]
    ranking = tuple(outlook_of(position, each) for each in routes)
    return Optimum(ranking, exact and not problem.rounded, tree_of(position, routes[0]))


def check_search(position: Position, top: int, effort: float | None) -> None:
    if position.is_solved:
        raise NoAnswer("The game is already won.")
    if top < 1:
        raise BadOption(f"The number of guesses to rank must be at least 1, not {top}.")
    if effort is not None and not effort > 0:
        raise BadOption(f"The effort must be above 0, not {effort:g}.")
