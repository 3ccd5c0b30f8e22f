"""Games with the same clues may share one call of a strategy, unless it remembers or draws."""

import logging
import pickle
import random
from collections.abc import Callable, Hashable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from wordsieve.errors import StrategyError

Goal = TypeVar("Goal", bound=Hashable)
Guesses = tuple[str, ...]  # of one game

log = logging.getLogger(__name__)

_SAMPLE = 12  # games from all over the goals, and as many of the longest


class RandomState(NamedTuple):
    """The state of Python's `random` and of NumPy's, from which users' strategies draw."""

    python: Any
    numpy: bytes

    @classmethod
    def now(cls) -> "RandomState":
        return cls(random.getstate(), pickle.dumps(_numpy_random().get_state()))

    @classmethod
    def seeded(cls, seed: int) -> "RandomState":
        random.seed(seed)
        _numpy_random().seed(seed % 2**32)
        return cls.now()

    def restore(self) -> None:
        random.setstate(self.python)
        _numpy_random().set_state(pickle.loads(self.numpy))


def _numpy_random() -> Any:
    return import_module("numpy.random")  # late, to keep every start quick


def play_games(
    goals: Sequence[Goal],
    together: Callable[[], Mapping[Goal, Guesses]],
    alone: Callable[[Goal, int], Guesses],
    progress: Callable[[int, int], None],
    *,
    is_own: bool,
    each_game: bool,
) -> list[Guesses]:
    """What is played for each goal. `together` shares calls; `alone` also gets a game's number."""
    shared = None
    if not each_game:
        shared = _shared_if_the_same(goals, together, alone) if is_own else together()
    if shared:
        return [shared[goal] for goal in goals]
    games = []
    for number, goal in enumerate(goals):
        progress(number, len(goals))
        games.append(alone(goal, number))
    return games


def _shared_if_the_same(
    goals: Sequence[Goal],
    together: Callable[[], Mapping[Goal, Guesses]],
    alone: Callable[[Goal, int], Guesses],
) -> Mapping[Goal, Guesses] | None:
    """The games as played `together`, if a sample of them goes the same way when played `alone`."""
    if len(goals) <= 2 * _SAMPLE:
        return None
    before = RandomState.now()
    try:
        games = together()
        spread = goals[:: len(goals) // _SAMPLE][:_SAMPLE]
        longest = sorted(games, key=lambda goal: len(games[goal]))[-_SAMPLE:]
        sample = dict.fromkeys([*longest, *spread])
        if before == RandomState.now() and all(alone(goal, 0) == games[goal] for goal in sample):
            return games
    except StrategyError:  # calls out of a game's order may be the cause; if not, it comes again
        pass
    else:
        log.info("This strategy remembers or draws at random, so each game is played on its own.")
    before.restore()
    return None
