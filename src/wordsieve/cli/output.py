"""Plain output: results on standard output, notices on standard error, JSON and CSV."""

import contextlib
import csv
import io
import json
import logging
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence

import click

from wordsieve.support.files import write_atomically

_NOT_TEXT = re.compile(r"[-=+@]|[$€£(.]?\d|(?:true|false)$|[a-z]{3,4}[- ]?\d+$")


def notice(*sentences: str) -> None:
    for sentence in sentences:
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


@contextlib.contextmanager
def only_json() -> Iterator[None]:
    """Keep standard output for `print_json`. A dialogue or a user's strategy prints to the side."""
    click.get_current_context().meta["results"] = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        yield


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, allow_nan=False), file=click.get_current_context().meta["results"])


def write_csv(path: str, rows: Sequence[Mapping[str, object]], header: Iterable[str] = ()) -> None:
    """`header` is needed only where there may be no row."""
    text = io.StringIO()
    csv.writer(text).writerows([header or rows[0], *(map(_as_text, row.values()) for row in rows)])
    whole = text.getvalue()  # without a byte-order mark, Excel misreads all but ASCII
    write_atomically(path, whole.encode("ascii" if whole.isascii() else "utf-8-sig"))


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from reading a word as a formula, a number, a date or a truth value."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(cell) else cell
