"""The strategy that `--strategy` names, and the seed of all that is random in a command."""

import random
import sys
from types import ModuleType
from typing import Any

import click

from wordsieve.cli.claims import claim
from wordsieve.cli.output import notice
from wordsieve.support import strategy_files
from wordsieve.support.separate_games import RandomState


class Strategies:
    def __init__(self, seed: int | None) -> None:
        self._is_known = seed is not None  # to the user
        self.quiet_seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
        self.module: ModuleType | None = None  # of the user's strategy
        self._seeded: RandomState | None = None
        click.get_current_context().call_on_close(self.reported_seed)

    def load(self, text: str) -> Any:
        """What FILE.py, FILE.py:NAME or MODULE:NAME holds. Any other text names one of ours."""
        if not strategy_files.OWN.fullmatch(text):
            return text
        self._seeded = RandomState.seeded(self.quiet_seed)
        function, self.module = load_own(text, "your strategy")
        return function

    def seed(self) -> int:
        """For something random. The user is told it once."""
        if not self._is_known:
            self._is_known = True
            notice(f"To repeat this run, add --seed {self.quiet_seed}.")
        return self.quiet_seed

    def reported_seed(self) -> dict[str, int]:
        """For JSON: the seed, if it was given or anything has drawn from it."""
        if self._seeded and self._seeded != RandomState.now():
            self.seed()
        return {"seed": self.quiet_seed} if self._is_known else {}


def load_own(text: str, role: str, *usual: str) -> strategy_files.Loaded:
    """What it adds to Python's path and modules goes again when the command ends."""
    path, modules = sys.path.copy(), set(sys.modules)

    def forget() -> None:
        added, sys.path[:] = tuple(each for each in sys.path if each not in path), path
        for name in sys.modules.keys() - modules:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(added) and not file.startswith(tuple(filter(None, path))):
                del sys.modules[name]

    click.get_current_context().call_on_close(forget)
    loaded = strategy_files.load(text, *usual)
    claim(loaded.module.__file__ or text, role)
    return loaded
