"""Results as plain data, ready for JSON, for a CSV file or for pandas."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Any, Literal, cast

from wordsieve.support import notebook

Data = dict[str, Any]


def as_data(value: Any) -> Any:
    """The value as JSON would hold it: with lists for tuples, and text for keys and dates."""
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, date):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): as_data(item) for key, item in value.items()}
    return list(map(as_data, value)) if isinstance(value, list | tuple) else value


class Result:
    """The base of every result."""

    def to_dict(self) -> Data:
        """The result as dicts, lists, text and numbers. This is what `--json` prints."""
        return self._data(*(each.name for each in fields(cast(Any, self))))

    def _data(self, *names: str) -> Data:
        return {name: as_data(getattr(self, name)) for name in names}


class Table(Result):
    """A result that has rows. `pandas.DataFrame(result)` takes them."""

    def rows(self) -> list[Data]:
        """A flat dict for each row. This is what `--csv` writes."""
        raise NotImplementedError

    def __iter__(self) -> Iterator[Data]:
        return iter(self.rows())

    def _repr_html_(self) -> str:
        return notebook.records(self._caption(), self.rows())

    def _caption(self) -> str:
        return type(self).__name__


@dataclass(frozen=True)
class Notice(Result):
    """Something to tell the user beside a result: as a sentence, and as facts for a program."""

    kind: str  # such as "unlisted-guess"
    weight: Literal["note", "warning"]  # a warning means that the result may not be what was meant
    text: str
    data: Data = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return self.text
