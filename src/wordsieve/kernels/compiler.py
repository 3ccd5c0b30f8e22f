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
from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, CompileResult, Flags, compile_extra
from numba.core.imputils import lower_builtin
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global

from wordsieve.support import cache

log = logging.getLogger(__name__)

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    dispatcher = numba.njit(pipeline_class=_KernelCompiler, **_OPTIONS)(function)
    dispatcher._cache = _KernelCache(f"{function.__module__}.{function.__name__}")
    return cast(Function, dispatcher)


def subroutine(function: Function, *, inline: bool = False) -> Function:
    """Let kernels call a function. It is compiled as a part of them, and stays plain in Python.

    With `numba.njit`, each function would be optimised and turned into machine code again for
    every caller above it, and for every width of integer: twice the time for the whole search.
    """

    @functools.cache
    def compiled(kinds: tuple[Any, ...]) -> Any:
        typing, target = cpu_target.typing_context, cpu_target.target_context
        library = _Unfinished(target.codegen(), function.__name__)
        return compile_extra(typing, target, function, kinds, None, _flags(inline), {}, library)

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = staticmethod(function)

        def generic(self, kinds: Any, named: Any) -> Any:
            return compiled(tuple(map(_widened, kinds))).signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result = compiled(tuple(signature.args))
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, values)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


def inline(function: Function) -> Function:
    """A subroutine that is copied into its callers."""
    return subroutine(function, inline=True)


def _widened(kind: Any) -> Any:
    return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)


@functools.cache
def _flags(inline: bool) -> Flags:
    flags = _SharedFlags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model, flags.nrt, flags.forceinline = "numpy", False, inline
    return flags


class _SharedFlags(Flags):  # type: ignore[misc]
    """Numba compares flags field by field at every call it types. These compare by identity."""

    options = Flags.options
    __hash__ = object.__hash__

    def copy(self) -> Flags:
        return self


class _OptimisedOnce(JITCodeLibrary):  # type: ignore[misc]
    """Numba optimises twice, to prune reference counts in between, and kernels have none."""

    def _optimize_final_module(self) -> None:
        made = self._codegen._module_pass_manager()
        passes, *builder = made if isinstance(made, tuple) else [made]  # a pair since Numba 0.62
        passes.run(self._final_module, *builder)


class _KernelCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _OptimisedOnce(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class _Unfinished(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into a kernel, which does the optimising."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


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
        return repr((self.cache_path, str(signature), source_hash(), machine))


@functools.cache
def source_hash() -> str:
    """A hash of every file that holds compiled code: those in `kernels`, and those that use it."""
    sources = (path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py")))
    marks = b"from numba", b"from wordsieve.kernels"
    compiled = (source for source in sources if any(mark in source for mark in marks))
    return hashlib.sha256(b"".join(compiled)).hexdigest()


@functools.cache
def _announce_compiling() -> None:
    log.info(
        "Compiling the solver for this computer. It takes some seconds, and is kept for reuse."
    )
