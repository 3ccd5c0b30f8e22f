"""Loading the code that a user names as FILE.py, FILE.py:NAME or MODULE:NAME."""

import functools
import importlib.util
import inspect
import itertools
import re
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from wordsieve.errors import BadFile, BadOption, quoted
from wordsieve.support import own_code

OWN = re.compile(
    r"(?P<file>.+\.py)(?::(?P<in_file>\w+))?|(?P<module>\w[\w.]*):(?P<name>\w+)", re.IGNORECASE
)
_numbers = itertools.count()


class Loaded(NamedTuple):
    function: Any
    module: ModuleType


def load(text: str, usual: str = own_code.LIST_FUNCTION) -> Loaded:
    """Its folder goes on the path, so that it can import the modules beside it."""
    if not (named := OWN.fullmatch(text)):
        raise BadOption(f"{quoted(text)} is not FILE.py, FILE.py:NAME or MODULE:NAME.")
    sys.path.insert(0, str(Path(named["file"]).absolute().parent if named["file"] else Path.cwd()))
    module = _run_file(named["file"]) if named["file"] else _import(named["module"])
    name = named["in_file"] or named["name"] or usual
    return Loaded(_function_in(module, name, named["file"] or named["module"]), module)


class Portable(functools.partial[Any]):
    """A rule from a file, which another process gets by loading that file again."""

    def __new__(cls, source: str, function: Any = None) -> "Portable":
        rule = super().__new__(cls, function or load(source, "feedback").function)
        vars(rule)["source"] = source
        return rule

    def __reduce__(self) -> Any:
        return Portable, (vars(self)["source"],)


def strategies_in(folder: Path) -> dict[str, str]:
    """Its .py files, and the player.py of each of its folders, by their names within it."""
    files = sorted([*folder.glob("[!.]*.[pP][yY]"), *folder.glob("[!.]*/player.py")])
    if not (files := [each for each in files if each.name != "__init__.py"]):
        raise BadFile(f"{quoted(folder)} holds no .py file, and no folder with a player.py.")
    return {each.relative_to(folder).as_posix(): str(each) for each in files}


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
    try:
        source = Path(path).read_bytes()
    except OSError as error:
        raise BadFile(f"Cannot read {quoted(path)}: {(error.strerror or '').lower()}.") from None
    loader = SourceFileLoader(f"strategy_{next(_numbers)}", path)
    module = importlib.util.module_from_spec(ModuleSpec(loader.name, loader))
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
    return module
