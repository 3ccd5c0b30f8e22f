"""The decorators that compile kernels, and the cache that keeps them between runs.

Nothing compiled here allocates: callers pass in the arrays, so Numba's reference counting is off.
"""

import contextlib
import functools
import hashlib
import logging
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.compiler import CompileResult
from numpy.typing import NDArray

from wordsieve import cache

log = logging.getLogger(__name__)

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = _KernelCache(f"{function.__module__}.{function.__name__}")
    return cast(Function, dispatcher)


def subroutine(function: Function) -> Function:
    """Compile a function that only kernels may call. It is cached as a part of them."""
    return cast(Function, numba.njit(**_OPTIONS, no_cpython_wrapper=True)(function))


def inline(function: Function) -> Function:
    """A subroutine that is copied into its callers."""
    options = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(**options)(function))


class _KernelCache:
    """Stands in for Numba's cache, which misses changes to inlined code and trusts damaged files.

    It also loads without importing the rest of Numba's compiler, which shortens every start.
    """

    def __init__(self, name: str) -> None:
        self.cache_path = name

    def load_overload(self, signature: Any, context: Any) -> Any:
        if stored := cache.load(self._key(signature, context)):
            with contextlib.suppress(Exception):  # whatever went wrong, compiling mends it
                return CompileResult._rebuild(context, *pickle.loads(stored))
        _announce_compiling()
        context.refresh()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        key = self._key(signature, compiled.target_context)
        cache.store(key, numba.core.serialize.dumps(compiled._reduce()))

    def _key(self, signature: Any, context: Any) -> str:
        machine = sys.version, numba.__version__, context.codegen().magic_tuple()
        return repr((self.cache_path, str(signature), _source_hash(), machine))


@functools.cache
def _source_hash() -> str:
    """A hash of every file that holds compiled code, which are those that import from here."""
    sources = (path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py")))
    compiled = (source for source in sources if b"wordsieve.kernels.compiler" in source)
    return hashlib.sha256(b"".join(compiled)).hexdigest()


@functools.cache
def _announce_compiling() -> None:
    log.info(
        "Compiling the solver for this computer. It takes some seconds, and is kept for reuse."
    )
