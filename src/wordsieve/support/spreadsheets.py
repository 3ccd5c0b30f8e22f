"""CSV files that a spreadsheet opens without changing or running any word."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from wordsieve.errors import printable
from wordsieve.support.files import FileName, write_atomically

# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"(?i)\s*(?:[-=+@#]|[$€£(.]?\d|(?:true|false)$|[a-z]{3,9}\.?[- /]?\d[\d ,/-]*$)"
)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")  # which a terminal that shows the file would obey


def write_csv(
    path: FileName, rows: Sequence[Mapping[str, object]], header: Iterable[str] = ()
) -> None:
    """`header` is needed only where there may be no row."""
    text = io.StringIO()
    csv.writer(text).writerows([header or rows[0], *(map(_marked, row.values()) for row in rows)])
    whole = text.getvalue()  # without a byte-order mark, Excel misreads all but ASCII
    write_atomically(path, whole.encode("ascii" if whole.isascii() else "utf-8-sig"))


def _marked(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = _CONTROLS.sub(lambda control: printable(control[0]), cell)
    return f"'{text}" if _NOT_TEXT.match(text) else text


def unmarked(cell: str) -> str:
    """A cell without the apostrophe by which `write_csv` marked it as text."""
    is_marked = cell.startswith("'") and not cell.endswith("'") and _NOT_TEXT.match(cell, 1)
    return cell[1:] if is_marked else cell
