"""`optimize`: the best whole strategy for a position, with proof."""

import contextlib
import functools
import hashlib
import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from wordsieve.errors import BadOption, NoStrategy, missing_extra
from wordsieve.support import notebook
from wordsieve.support.files import FileName
from wordsieve.support.results import Data, Table
from wordsieve.support.wording import counted
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import Position
from wordsieve.wordle.proof.checkpoint import Checkpoint, edition_of
from wordsieve.wordle.proof.piece_solver import PieceSolver
from wordsieve.wordle.proof.pieces import Proof
from wordsieve.wordle.search.best_plans import Wanted, find_best_plans
from wordsieve.wordle.search.objectives import Objective, check_objective, check_search
from wordsieve.wordle.search.plans import depth_of
from wordsieve.wordle.search.problem import Problem, matrix_bytes
from wordsieve.wordle.trees.editions import position_in
from wordsieve.wordle.trees.outlook import Outlook, outlook_of
from wordsieve.wordle.trees.tree import Tree, tree_of

log = logging.getLogger(__name__)

_MEGABYTE = 1 << 20
_PROGRAM_MEGABYTES = 200  # Python, Numba, the word lists and the least working space


@dataclass(frozen=True)
class Optimum(Table):
    """The best openers, best first. `proven` says that no others do better."""

    ranking: tuple[Outlook, ...]
    proven: bool
    tree: Tree  # of the best

    @property
    def best(self) -> Outlook:
        return self.ranking[0]

    def rows(self) -> list[Data]:
        return [outlook.to_dict() for outlook in self.ranking]

    def to_dict(self) -> Data:
        return self.best.to_dict() | {"proven": self.proven, "top": self.rows()}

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
    checkpoint: FileName | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int, tuple[str, float] | None], None] = lambda done, total, best: None,
) -> Optimum:
    """The best strategy over the candidates, or the best that starts with `opener`.

    Raises `NoStrategy` if a game must be lost, unless the objective is `wins`. With `effort` the
    work is bounded, and the result may not be proven. `memory` is in megabytes. `progress` hears
    how much is done out of how much, and the best opener so far with its average.

    Finished work is kept in the file `checkpoint`, and taken from it. With the address of a Dask
    `scheduler`, its workers do the work, each within `memory`.
    """
    check_objective(objective)
    check_search(position, top, effort)
    position = position_in(edition_of(checkpoint), position)
    openers = position.game.parse_openers(opener)
    if openers:
        position.check_next(openers[0])
        if top > 1:
            raise BadOption("A fixed opener and a ranking of openers do not go together.")
    matrix = matrix_bytes(position, len(position.candidates))
    needed = _PROGRAM_MEGABYTES + (1 if openers else 3) * matrix // _MEGABYTE + 1
    if memory < needed:
        raise BadOption(f"This search needs {needed:,} MB of memory, but is allowed {memory:,} MB.")

    if effort is not None and (checkpoint, scheduler) != (None, None):
        raise BadOption("A checkpoint and a cluster are for proofs, and do not go with an effort.")
    spare = (memory - _PROGRAM_MEGABYTES + 16) * _MEGABYTE - matrix
    make_solver = functools.partial(_solver, position, spare, effort)

    with contextlib.ExitStack() as held:
        saved = held.enter_context(contextlib.closing(Checkpoint(checkpoint, _identity(position))))
        if len(saved):
            log.info("Going on from %s in the checkpoint.", counted(len(saved), "finished piece"))
        do = None
        if scheduler is not None:
            do, threads = held.enter_context(_connected(scheduler, make_solver))
            jobs = 2 * max(threads, 2)  # a piece to work on and one in hand, for each thread there
        workers = held.enter_context(Workers(jobs))
        solver = make_solver(workers)
        problem = solver.problem
        weight = int(problem.rules.weights.sum())

        def report(done: int, total: int, best: tuple[int, int] | None) -> None:
            leader = best and (problem.word(best[1]), best[0] % problem.rules.price / weight)
            progress(done, total, leader)

        if openers or (effort is None and len(position.candidates) > 1):
            proof, first = Proof(solver, workers, report, saved, do), problem.numbers(openers)
            plans = proof.best_plans(objective, top, first, may_lose=objective == "wins")
            exact = proof.exact
        else:
            found = find_best_plans(problem, objective, Wanted(top), effort, workers)
            plans, exact = found.plans[:top], found.exact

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


def _solver(position: Position, spare: int, effort: float | None, workers: Workers) -> PieceSolver:
    return PieceSolver(Problem(position, position.candidates, workers), workers, spare, effort)


def _identity(position: Position) -> dict[str, str]:
    """The fingerprints that tie a checkpoint to its problem. Users' files hold these, so the way
    that they are computed must never change."""
    game, lists = position.game, position.game.words
    words = [
        (word, lists.alphabet.fold(word), lists.weight(word), lists.is_answer(word))
        for word in sorted(lists.legal)
    ]
    return {
        "word lists": hashlib.sha256(json.dumps(words).encode()).hexdigest(),
        "rules": f"{game.mode} {game.max_guesses}",
        "clues": " ".join(map(str, position.clues)) + (f" {game.known}" if game.known else ""),
    } | ({"edition": str(lists.edition)} if lists.edition else {})


def _connected(address: str, make_solver: Callable[[Workers], PieceSolver]) -> Any:
    try:
        from wordsieve.wordle.proof.cluster import connected
    except ImportError:
        raise missing_extra("A cluster", "cluster") from None
    return connected(address, make_solver)
