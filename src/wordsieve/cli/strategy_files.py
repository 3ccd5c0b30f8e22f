"""Loading the strategy that `--strategy` or `--compare` names. Only the command line does this."""

import functools
import importlib.util
import inspect
import random
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from wordsieve.errors import BadFile, BadOption, quoted
from wordsieve.support import own_code

_OWN = re.compile(
    r"(?P<file>.+\.py)(?::(?P<in_file>\w+))?|(?P<module>\w[\w.]*):(?P<name>\w+)", re.IGNORECASE
)


def load_strategy(text: str, seed: int | None) -> Any:
    """What FILE.py, FILE.py:NAME or MODULE:NAME holds. Any other text names one of ours."""
    if not (own := _OWN.fullmatch(text)):
        return text
    random.seed(seed)  # so that --seed repeats a strategy that draws at random
    module = _run_file(own["file"]) if own["file"] else _import(own["module"])
    name = own["in_file"] or own["name"] or own_code.LIST_FUNCTION
    found: Any = getattr(module, name, None)
    if not (callable(found) or hasattr(found, "guess")):
        source = own["file"] or own["module"]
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
    module = ModuleType(f"strategy_{len(sys.modules)}")
    module.__file__, sys.modules[module.__name__] = path, module
    sys.path.append(str(Path(path).absolute().parent))  # it may import its neighbours
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise own_code.failure(error, "as it was loaded", path) from error
    return module


def _import(name: str) -> ModuleType:
    sys.path.append(str(Path.cwd()))
    spec = None
    try:
        if spec := importlib.util.find_spec(name):
            return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if spec or not isinstance(error, ModuleNotFoundError):
            raise own_code.failure(
                error, "as it was loaded", spec.origin if spec else None
            ) from error
    raise BadOption(f"There is no module {quoted(name)}.")
