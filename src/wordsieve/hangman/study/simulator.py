"""The program plays whole games: one turn by turn, or many with their statistics."""

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from wordsieve.errors import BadOption
from wordsieve.hangman.game import Game, Position, reveal
from wordsieve.hangman.player import Player, solver_for
from wordsieve.hangman.search.kernel.state import ENTROPY, LIKELIEST
from wordsieve.hangman.search.solver import Solver, shelf_of
from wordsieve.hangman.strategies import decide
from wordsieve.support import notebook
from wordsieve.support.workers import Workers
from wordsieve.words.dictionary import shape_of

# A word that holds most of the belief keeps it while it fits, and so its letters are the likeliest.
_SETTLED = 0.75


@dataclass(frozen=True)
class Turn:
    letter: str
    probability: float  # of a hit, as the player saw it
    hit: bool
    pattern: str
    words_left: int  # candidates after the feedback, over all the words


@dataclass(frozen=True)
class Playthrough:
    """One game, played to its end even if the lives ran out."""

    goal: str
    turns: tuple[Turn, ...]
    misses: int
    won: bool

    def _repr_html_(self) -> str:
        return notebook.records(f"{'Won' if self.won else 'Lost'}: {self.goal}", self.turns)


@dataclass(frozen=True)
class Evaluation:
    """Many games, each played to its end and counted once, whatever its weight."""

    game: Game
    goals: tuple[str, ...] = field(repr=False)
    misses: dict[str, int] = field(repr=False)  # by goal
    proven: bool  # every letter was the best for the objective, over the whole dictionary

    @property
    def games(self) -> int:
        return len(self.goals)

    @property
    def lost(self) -> list[str]:
        return sorted(goal for goal in self.goals if not self.won(goal))

    @property
    def wins(self) -> int:
        return sum(map(self.won, self.goals))

    @property
    def success_rate(self) -> float:
        return self.wins / self.games

    @property
    def distribution(self) -> dict[int, int]:
        """The number of games for each number of misses."""
        return dict(sorted(Counter(map(self.misses.__getitem__, self.goals)).items()))

    @property
    def average_misses(self) -> float:
        return sum(map(self.misses.__getitem__, self.goals)) / self.games

    @property
    def worst_misses(self) -> int:
        return max(map(self.misses.__getitem__, self.goals))

    def won(self, goal: str) -> bool:
        return self.game.within_lives(self.misses[goal])

    def _repr_html_(self) -> str:
        caption = f"{self.success_rate:.2%} won, with {self.average_misses:.3f} misses on average"
        return notebook.table(caption, ["misses", "games"], self.distribution.items())

    def hardest(self, count: int) -> "Evaluation":
        """The games of the `hard` host: those with the most misses, hardest first."""
        goals = sorted(sorted(set(self.goals)), key=self.misses.__getitem__, reverse=True)
        return replace(self, goals=tuple(goals[:count]))

    def against_adversary(self) -> "Evaluation":
        """The games of a perfect swapping host: the hardest goal of each shape.

        The player's letters depend only on the feedback, so no swapping can do better than that.
        """
        hardest = {shape_of(goal): goal for goal in reversed(self.hardest(self.games).goals)}
        return replace(self, goals=tuple(sorted(hardest.values(), key=lambda g: (len(g), g))))


def run(game: Game, player: Player, goal: str) -> Playthrough:
    """Play one game."""
    played = game.parse_goal(goal)
    spelled = game.spell(goal)
    position, turns = game.start(played), []
    with Workers(1) as workers:
        solver = solver_for(player, game, workers)
        while not position.is_solved:
            letter, chances, _, _ = workers.run(functools.partial(decide, solver, position))
            chance = float(chances[position.untried.index(letter)])
            position = position.after(letter, reveal(position.pattern, letter, played))
            left = sum(len(part.candidates) for part in position.parts)
            turns.append(Turn(letter, chance, letter in played, position.spelled(spelled), left))
    misses = len(position.wrong)
    return Playthrough(spelled, tuple(turns), misses, game.within_lives(misses))


def evaluate(
    game: Game,
    player: Player,
    goals: Iterable[str] | None = None,
    *,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Play every word of the dictionary, or each of `goals`. `progress` hears how many are done.

    Games that have had the same feedback move together, so each position is worked out once.
    """
    dictionary = game.dictionary
    named = tuple(dictionary.weights if goals is None else goals)
    if not named:
        raise BadOption("There are no goals to play.")
    played = {goal: goal if goal in dictionary.played else game.parse_goal(goal) for goal in named}
    by_shape = defaultdict(list)
    for goal in dict.fromkeys(played.values()):
        by_shape[shape_of(goal)].append(goal)
    misses: dict[str, int] = {}
    total = sum(map(len, by_shape.values()))

    def play(shape: str) -> bool:
        words = by_shape[shape]
        if game.closed and shape in dictionary.shapes:
            shelf = shelf_of(dictionary, shape)
            counts, proven = solver.play(shelf.pool, game.lives, shelf.numbers(words))
            misses.update(zip(words, counts.tolist(), strict=True))
            progress(len(misses), total)
            return proven and solver.aim not in (LIKELIEST, ENTROPY)
        for goal, count in _play_out(solver, game.start(shape), words):
            misses[goal] = count
            progress(len(misses), total)
        return False

    with Workers(player.jobs) as workers:
        solver = solver_for(player, game, workers)
        progress(0, total)
        proofs = list(workers.map(play, sorted(by_shape, key=lambda s: -len(by_shape[s]))))
    return Evaluation(game, named, {goal: misses[played[goal]] for goal in named}, all(proofs))


def _play_out(solver: Solver, position: Position, goals: list[str]) -> Iterator[tuple[str, int]]:
    """The goals, which fit the position, with their misses."""
    if position.is_solved or solver.stop[0]:
        yield goals[0], len(position.wrong)
        return
    letter, _, (belief, *_), _ = decide(solver, position)
    favourite = int(belief.chances.argmax())
    settled = belief.chances[favourite] > _SETTLED and solver.aim != ENTROPY
    buckets = defaultdict(list)
    for goal in goals:
        if settled and goal == belief.word(favourite):
            yield goal, len(position.wrong)
        else:
            buckets[reveal(position.pattern, letter, goal)].append(goal)
    for pattern, bucket in buckets.items():
        yield from _play_out(solver, position.after(letter, pattern), bucket)
