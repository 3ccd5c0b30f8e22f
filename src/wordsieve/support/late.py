"""Names that are imported only when first used, because their modules are slow to import."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module


def late_names(package: str, names: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """A `__getattr__` for `package`, from the names in each of its modules."""

    def look_up(name: str) -> object:
        for module in names:
            if name in names[module]:
                found = getattr(import_module(f"{package}.{module}"), name)
                setattr(import_module(package), name, found)  # so that it is looked up only once
                return found
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return look_up
