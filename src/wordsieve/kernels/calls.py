"""Marking the functions that are compiled, and calling them. None of this needs Numba.

A kernel takes arrays, whole numbers and tuples of those, and allocates nothing. So every kernel
has the same plain entry: `(arguments, results)`, both arrays of 8-byte *slots*. A number takes one
slot. An array takes one for its address, and one for each of its dimensions.
"""

import array
import ctypes
import functools
import operator
import threading
import zlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar, cast, get_args

import numpy as np

from wordsieve.support.workers import may_stop

Function = TypeVar("Function", bound=Callable[..., Any])
Class = TypeVar("Class", bound=type)

Entry = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p)  # it releases the GIL

SUBROUTINES: dict[Callable[..., Any], bool] = {}  # each with whether it is inlined
BY_REFERENCE: set[type] = set()
KERNELS: list["Kernel"] = []
linked: list[ctypes.CDLL] = []  # in a browser, the library that holds every kernel
_loading = threading.Lock()


class ArrayKind(NamedTuple):
    dtype: np.dtype[Any]
    dimensions: int


class TupleKind(NamedTuple):
    cls: type
    parts: tuple[Any, ...]  # each is `int`, an `ArrayKind` or a `TupleKind`


def kernel(function: Function) -> Function:
    """Mark a function that Python calls. It is compiled when first needed, and cached on disk."""
    KERNELS.append(Kernel(function))
    return cast(Function, KERNELS[-1])


def subroutine(function: Function) -> Function:
    """Mark a function that is compiled as a part of kernels. It stays plain in Python."""
    SUBROUTINES[function] = False
    return function


def inline(function: Function) -> Function:
    """Mark a subroutine that is copied into its callers."""
    SUBROUTINES[function] = True
    return function


def by_reference(named_tuple: Class) -> Class:
    """Kernels pass this named tuple as one pointer to its slots, rather than as all its parts.

    Its instances get a `__dict__`, in which `_flattened` keeps those slots for the next call.
    """
    names = {"__module__": named_tuple.__module__, "__getstate__": lambda self: None}
    BY_REFERENCE.add(cls := type(named_tuple.__name__, (named_tuple,), names))
    return cast(Class, cls)


class Kernel:
    """A function with its machine code for each kind of arguments that it has been given."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function, self.name = function, f"{function.__module__}.{function.__name__}"
        self.entries: dict[TupleKind, Callable[[int, int], int]] = {}

    def __call__(self, *arguments: Any) -> Any:
        may_stop()
        kind, slots = _flattened(arguments)
        entry = self.entries.get(kind) or self._load(kind)
        given, results = array.array("q", slots), array.array("q", bytes(32))
        if entry(given.buffer_info()[0], results.buffer_info()[0]):
            raise RuntimeError(f"The kernel {self.name} raised an exception.")
        return self.result_from(results)

    def _load(self, kind: TupleKind) -> Callable[[int, int], int]:
        with _loading:
            if kind not in self.entries and linked:
                self.entries[kind] = Entry((self.entry_name(kind), linked[0]))
            elif kind not in self.entries:
                from wordsieve.kernels.machine_code import entry_of  # late, as it imports LLVM

                self.entries[kind] = entry_of(self, kind)
            return self.entries[kind]

    def entry_name(self, kind: TupleKind) -> str:
        return f"{self.name.replace('.', '_')}_{zlib.crc32(_spelled(kind).encode()):x}"

    @functools.cached_property
    def result_from(self) -> Callable[[Sequence[int]], Any]:
        """By the function's annotation: None, an int, a bool, or a tuple of up to four of those."""
        result = self.function.__annotations__["return"]
        if hasattr(result, "_fields"):
            kinds = result.__annotations__.values()
            return lambda slots: result._make(k(s) for k, s in zip(kinds, slots, strict=False))
        if count := len(get_args(result)):
            return lambda slots: tuple(slots[:count])
        return lambda slots: result and result(slots[0])


def _spelled(kind: Any) -> str:
    """The same in every version of Python and NumPy."""
    if isinstance(kind, TupleKind):
        return f"({' '.join(map(_spelled, kind.parts))})"
    return "int" if kind is int else f"{kind.dtype.str}:{kind.dimensions}"


def _flattened(value: Any) -> tuple[Any, list[int]]:
    """The value's kind, and its slots."""
    if isinstance(value, np.ndarray):
        assert value.flags.c_contiguous, "a kernel takes no array with gaps"
        return ArrayKind(value.dtype, value.ndim), [value.ctypes.data, *value.shape]
    if not isinstance(value, tuple):
        return int, [operator.index(value)]
    kept: dict[str, tuple[Any, list[int]]] = getattr(value, "__dict__", {})
    if not kept:
        kinds, slots = zip(*map(_flattened, value), strict=True)
        kept["flat"] = TupleKind(type(value), kinds), functools.reduce(operator.iadd, slots, [])
    return kept["flat"]
