"""Loading the strategy that `--strategy` or `--compare` names. Only the command line does this."""

import functools
import importlib.util
import inspect
import itertools
import random
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import click

from wordsieve.cli.claims import claim
from wordsieve.cli.output import notice
from wordsieve.errors import BadFile, BadOption, quoted
from wordsieve.support import own_code
from wordsieve.support.separate_games import RandomState

_OWN = re.compile(
    r"(?P<file>.+\.py)(?::(?P<in_file>\w+))?|(?P<module>\w[\w.]*):(?P<name>\w+)", re.IGNORECASE
)
_numbers = itertools.count()


class Strategies:
    """The strategies of one command, and the seed of all that is random in it."""

    def __init__(self, seed: int | None) -> None:
        self._is_known = seed is not None  # to the user
        self._seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
        self._loaded: dict[str, _OwnStrategy] = {}
        self._in_force: _OwnStrategy | None = None
        click.get_current_context().call_on_close(self._close)

    def load(self, text: str) -> Any:
        """What FILE.py, FILE.py:NAME or MODULE:NAME holds. Any other text names one of ours."""
        if not (named := _OWN.fullmatch(text)):
            return text
        folder = Path(named["file"]).absolute().parent if named["file"] else Path.cwd()
        self.switch_to(None)
        self._loaded[text] = _OwnStrategy(folder, self._seed)
        self.switch_to(text)
        module = _run_file(named["file"]) if named["file"] else _import(named["module"])
        name = named["in_file"] or named["name"] or own_code.LIST_FUNCTION
        return _function_in(module, name, named["file"] or named["module"])

    def switch_to(self, text: str | None) -> None:
        """Call this before a strategy plays, if another was loaded after it."""
        if self._in_force:
            self._in_force.leave()
        self._in_force = self._loaded.get(text or "")
        if self._in_force:
            self._in_force.enter()

    def seed(self) -> int:
        """For something random. The user is told it once."""
        if not self._is_known:
            self._is_known = True
            notice(f"To repeat this run, add --seed {self._seed}.")
        return self._seed

    def reported_seed(self) -> dict[str, int]:
        """For JSON: the seed, if it was given or anything has drawn from it."""
        if any(each.has_drawn() for each in self._loaded.values()):
            self.seed()
        return {"seed": self._seed} if self._is_known else {}

    def _close(self) -> None:
        self.reported_seed()
        self.switch_to(None)


class _OwnStrategy:
    """The modules and random numbers of a user's strategy, which are as if it ran alone."""

    def __init__(self, folder: Path, seed: int) -> None:
        self._seeded = RandomState.seeded(seed)
        self._paused: RandomState | None = self._seeded  # None while it is in force
        self._path, self._usual_path = [str(folder)], sys.path.copy()
        self._modules: dict[str, ModuleType] = {}
        self._others: set[str] = set()

    def enter(self) -> None:
        sys.path[:0] = self._path
        self._others = set(sys.modules)
        sys.modules.update(self._modules)
        assert self._paused
        self._paused.restore()
        self._paused = None

    def leave(self) -> None:
        """Its modules are those that came from its folder, or from one that it put on the path."""
        self._paused = RandomState.now()
        added = [each for each in sys.path if each not in self._usual_path]
        self._path = list(dict.fromkeys(self._path + added))
        folders = {Path(each).resolve() for each in self._path}
        new = sys.modules.keys() - self._others
        own = [name for name in new if folders & _found_in(name.partition(".")[0], new)]
        self._modules = {name: sys.modules.pop(name) for name in own}
        sys.path[:] = self._usual_path

    def has_drawn(self) -> bool:
        return (self._paused or RandomState.now()) != self._seeded


def _found_in(name: str, new: set[str]) -> set[Path]:
    """The folders that hold a newly imported module or package."""
    spec = getattr(sys.modules[name], "__spec__", None) if name in new else None
    places = spec and (spec.submodule_search_locations or [spec.origin])
    return {Path(place).parent.resolve() for place in places or () if place}


def _function_in(module: ModuleType, name: str, source: str) -> Any:
    found: Any = getattr(module, name, None)
    if not (callable(found) or hasattr(found, "guess")):
        raise BadOption(
            f"{quoted(source)} has no function called {name}: write one, "
            f"or name another as {quoted(source + ':NAME')}."
        )
    if inspect.isclass(found):
        return own_code.function_of(found)
    if name == own_code.LIST_FUNCTION and not hasattr(found, "guess"):  # it may be an alias
        listed = functools.wraps(found)(lambda words: found(words))
        listed.__name__ = name
        return listed
    return found


def _run_file(path: str) -> ModuleType:
    claim(path, "your strategy")
    try:
        source = Path(path).read_bytes()
    except OSError as error:
        raise BadFile(f"Cannot read {quoted(path)}: {(error.strerror or '').lower()}.") from None
    module = ModuleType(f"strategy_{next(_numbers)}")
    module.__file__, sys.modules[module.__name__] = path, module
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise own_code.failure(error, "as it was loaded", path) from error
    return module


def _import(name: str) -> ModuleType:
    spec = None
    try:
        if spec := importlib.util.find_spec(name):
            module = importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if spec or not isinstance(error, ModuleNotFoundError):
            raise own_code.failure(
                error, "as it was loaded", spec.origin if spec else None
            ) from error
    if not spec:
        raise BadOption(f"There is no module {quoted(name)}.")
    claim(spec.origin or name, "your strategy")
    return module
