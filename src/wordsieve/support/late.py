"""Public names whose modules import Numba, and so load only when one is first used."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module


def late_names(package: str, names: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """A `__getattr__` for `package`, from the names in each of its modules."""

    def look_up(name: str) -> object:
        for module in names:
            if name in names[module]:
                return getattr(import_module(f"{package}.{module}"), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return look_up
