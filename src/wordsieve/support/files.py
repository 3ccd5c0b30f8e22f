"""Reading and writing files, with failures turned into sentences."""

import codecs
import contextlib
import gzip
import io
import os
import sys
import zlib
from pathlib import Path

from wordsieve.errors import BadFile, quoted
from wordsieve.support.limits import FILE_BYTES

FileName = str | os.PathLike[str]


def read_text(path: FileName) -> str:
    """A file in UTF-8, UTF-16 or Windows-1252, gzipped or not. `-` is standard input."""
    if path == "-" and sys.stdin is None:
        raise BadFile("Cannot read standard input: it is closed.")
    try:
        with contextlib.ExitStack() as opened:
            file = sys.stdin.buffer if path == "-" else opened.enter_context(Path(path).open("rb"))
            data = file.read(FILE_BYTES + 1)
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(FILE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise BadFile(f"Cannot read {quoted(path)}: the gzip data is damaged.") from None
    except OSError as error:
        raise _failure("read", path, error) from None
    if len(data) > FILE_BYTES:
        raise BadFile(f"Cannot read {quoted(path)}: it holds more than {FILE_BYTES >> 20} MB.")
    for encoding in _encodings(data):
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise BadFile(f"Cannot read {quoted(path)}: it is not plain text; save it as UTF-8.")


def _encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ["utf-32"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if b"\0" not in data:
        return [] if data.startswith((b"{\\rtf", b"%PDF")) else ["utf-8-sig", "cp1252"]
    # In an alphabet, every other byte of UTF-16 is small, and no character is zero.
    halves = {"utf-16-le": data[1:400:2], "utf-16-be": data[:400:2]}
    return [
        name for name, half in halves.items() if max(half, default=9) < 6 and b"\0\0" not in data
    ]


def check_writable(path: FileName) -> None:
    """Fail now, rather than after the long work whose result goes to `path`."""
    target = Path(path)
    if path == "-":
        raise BadFile("Cannot write to '-': name a file.")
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
