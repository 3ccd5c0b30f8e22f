"""Reading and writing files, with failures turned into sentences."""

import codecs
import os
import sys
from pathlib import Path

from wordsieve.errors import BadFile, quoted

FileName = str | os.PathLike[str]


def read_text(path: FileName) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252. `-` is standard input."""
    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise _failure("read", path, error) from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        encodings = [] if b"\0" in data else ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadFile(f"Cannot read {quoted(path)}: it is not plain text; save it as UTF-8.")


def check_writable(path: FileName) -> None:
    """Fail now, rather than after the long work whose result goes to `path`."""
    target = Path(path)
    try:
        if target.is_dir():
            raise BadFile(f"Cannot write {quoted(path)}: it is a folder.")
        if not target.exists():
            target.touch()
            target.unlink()
    except OSError as error:
        raise _failure("write", path, error) from None


def write_atomically(path: FileName, data: bytes) -> None:
    """Replace a file in one step, so that no reader ever sees half of it."""
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device
            Path(path).write_bytes(data)
            return
        target = Path(path).resolve()
        draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _failure("write", path, error) from None


def _failure(verb: str, path: FileName, error: OSError) -> BadFile:
    return BadFile(f"Cannot {verb} {quoted(path)}: {(error.strerror or str(error)).lower()}.")
