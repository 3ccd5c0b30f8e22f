"""CSV files that a spreadsheet opens without changing or running any word."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from wordsieve.support.files import FileName, write_atomically

# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(r"[-=+@]|[$€£(.]?\d|(?:true|false)$|[a-z]{3,4}[- ]?\d+$")


def write_csv(
    path: FileName, rows: Sequence[Mapping[str, object]], header: Iterable[str] = ()
) -> None:
    """`header` is needed only where there may be no row."""
    text = io.StringIO()
    csv.writer(text).writerows([header or rows[0], *(map(_marked, row.values()) for row in rows)])
    whole = text.getvalue()  # without a byte-order mark, Excel misreads all but ASCII
    write_atomically(path, whole.encode("ascii" if whole.isascii() else "utf-8-sig"))


def _marked(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(cell) else cell


def unmarked(cell: str) -> str:
    """A cell without the apostrophe by which `write_csv` marked it as text."""
    is_marked = cell.startswith("'") and not cell.endswith("'") and _NOT_TEXT.match(cell, 1)
    return cell[1:] if is_marked else cell
