"""A cache that lasts only as long as the object that its results are about."""

from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

Output = TypeVar("Output")


def kept_with_owner(function: Callable[..., Output]) -> Callable[..., Output]:
    """The owner is the first argument. An `lru_cache` would keep it alive, large as it may be."""
    kept: WeakKeyDictionary[Any, dict[tuple[Any, ...], Output]] = WeakKeyDictionary()

    def cached(owner: object, *others: object) -> Output:
        results = kept.setdefault(owner, {})
        if others not in results:
            results[others] = function(owner, *others)
        return results[others]

    return cached
