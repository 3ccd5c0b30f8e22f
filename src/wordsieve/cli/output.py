"""Plain output: results on standard output, notices on standard error, JSON and CSV."""

import contextlib
import csv
import io
import json
import logging
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence

from wordsieve.support.files import write_atomically

_NOT_TEXT = re.compile(r"[-=+@]|[$€£(.]?\d|(?:true|false)$|[a-z]{3,4}[- ]?\d+$")


def notice(sentence: str) -> None:
    print(sentence, file=sys.stderr, flush=True)


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        notice(record.getMessage())


@contextlib.contextmanager
def showing_notices() -> Iterator[None]:
    """Pass on what the library logs."""
    logger, handler = logging.getLogger("wordsieve"), _Notices()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result))


def write_csv(path: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(_as_text, row) for row in rows)])
    whole = text.getvalue()  # without a byte-order mark, Excel misreads all but ASCII
    write_atomically(path, whole.encode("ascii" if whole.isascii() else "utf-8-sig"))


def write_records(path: str, records: Sequence[Mapping[str, object]]) -> None:
    write_csv(path, list(records[0]), (list(record.values()) for record in records))


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from reading a word as a formula, a number, a date or a truth value."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(cell) else cell


def some_of(words: Sequence[str], most: int) -> str:
    rest = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + rest


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{chance:.1%}"
