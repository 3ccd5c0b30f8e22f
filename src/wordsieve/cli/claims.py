"""The files that a command reads and writes. No output may replace another of them, or the journal.

Every option that names a file has one of the types here, so a clash is found before any work.
"""

import os
import stat
import sys
from collections.abc import Callable
from typing import NamedTuple

import click

from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName, check_writable, journal_path


class _Claim(NamedTuple):
    path: FileName
    role: str  # such as "the file of --answers"
    is_output: bool


def claim(path: FileName, role: str, *, is_output: bool = False) -> None:
    """Note that the command uses this file, and refuse if that would destroy it."""
    meta = click.get_current_context().meta
    if "claims" not in meta:
        meta["claims"] = {_identity(journal_path()): _Claim(journal_path(), "your journal", False)}
    new = _Claim(path, role, is_output)
    if (identity := _identity(path)) is None:
        return
    old = meta["claims"].setdefault(identity, new)
    if old is not new and (old.is_output or new.is_output):
        output, other = (new, old) if new.is_output else (old, new)
        raise BadFile(f"Cannot write {quoted(output.path)}: that would replace {other.role}.")


def _identity(path: FileName) -> object:
    """The same for every name of one file. None for a pipe or a device, which holds nothing."""
    try:
        facts = os.stat(sys.stdin.fileno() if path == "-" and sys.stdin else path)  # noqa: PTH116
    except (OSError, ValueError):
        return os.path.normcase(os.path.realpath(path))
    return (facts.st_dev, facts.st_ino) if stat.S_ISREG(facts.st_mode) else None


class File(click.ParamType):  # type: ignore[type-arg]  # it is generic only in newer Clicks
    """An input; or with `check`, which says whether it can be written, an output."""

    name = "file"

    def __init__(self, check: Callable[[str], None] | None = None) -> None:
        self._check = check

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        assert param is not None
        claim(value, f"the file of {param.opts[0]}", is_output=bool(self._check))
        if self._check:
            self._check(value)
        return value


INPUT, OUTPUT = File(), File(check_writable)
