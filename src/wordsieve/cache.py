"""Files in the user's cache folder. Losing or damaging one costs time, never correctness."""

import contextlib
import hashlib
import os
from pathlib import Path

import platformdirs

from wordsieve.errors import BadFile
from wordsieve.files import write_atomically

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def load(key: str) -> bytes | None:
    """What was stored under `key`, or None if it is missing or damaged."""
    try:
        stored = _path(key).read_bytes()
    except OSError:
        return None
    checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return data if checksum == _checksum(key, data) else None


def store(key: str, data: bytes) -> None:
    """Keep `data` for later runs, if the cache folder can be written."""
    with contextlib.suppress(OSError, BadFile):
        _path(key).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_path(key), _checksum(key, data) + data)


def _path(key: str) -> Path:
    folder = os.environ.get("WORDSIEVE_CACHE_DIR") or platformdirs.user_cache_dir("wordsieve")
    return Path(folder, hashlib.sha256(key.encode()).hexdigest()[:32])


def _checksum(key: str, data: bytes) -> bytes:
    return hashlib.sha256(key.encode() + data).digest()
