"""Plain output: results on standard output, notices on standard error, and JSON."""

import contextlib
import json
import logging
import sys
from collections.abc import Iterator, Mapping

import click


def notice(*sentences: str) -> None:
    with contextlib.suppress(OSError):  # the work goes on if nobody listens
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
