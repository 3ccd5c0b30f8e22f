"""What is kept for later: in the user's cache folder, or in memory.

Losing or damaging any of it costs time, never correctness.
"""

import contextlib
import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import platformdirs

from wordsieve.errors import BadFile
from wordsieve.support.files import write_atomically

_NAME_LENGTH, _MOST_BYTES = 32, 1 << 30
_CHECKSUM_BYTES = hashlib.sha256().digest_size
Output = TypeVar("Output")

# Each hears of a file before it is read. That is how the site learns what to prepare, and to fetch.
listeners: list[Callable[[Path], None]] = []


def announce(path: Path) -> None:
    for listener in listeners:
        listener(path)


def load(key: str) -> memoryview | None:
    """What was stored under `key`, or None if it is missing or damaged."""
    announce(_path(key))
    try:
        stored = memoryview(_path(key).read_bytes())  # a letter model is too large to copy
    except OSError:
        return None
    checksum, data = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return data if checksum == _checksum(key, data) else None


def store(key: str, data: bytes) -> None:
    """Keep `data` for later runs, if the cache folder can be written."""
    with contextlib.suppress(OSError, BadFile):
        _path(key).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_path(key), _checksum(key, data) + data)
        _make_room(_path(key).parent)


def kept_json(key: str, make: Callable[[], object]) -> Any:
    """What `make` gives, as JSON holds it. It is called only if nothing is stored under `key`."""
    if not (stored := bytes(load(key) or b"")):
        store(key, stored := json.dumps(make()).encode())
    return json.loads(stored)


def _make_room(folder: Path) -> None:
    """Drop the oldest of our files, such as the kernels of earlier versions."""
    files = [(file.stat(), file) for file in folder.glob("[0-9a-f]" * _NAME_LENGTH)]
    total = 0
    for facts, file in sorted(files, key=lambda pair: -pair[0].st_mtime):
        total += facts.st_size
        if total > _MOST_BYTES:
            file.unlink(missing_ok=True)


def _path(key: str) -> Path:
    folder = os.environ.get("WORDSIEVE_CACHE_DIR") or platformdirs.user_cache_dir("wordsieve")
    return Path(folder, hashlib.sha256(key.encode()).hexdigest()[:_NAME_LENGTH])


def _checksum(key: str, data: bytes | memoryview) -> bytes:
    checksum = hashlib.sha256(key.encode())
    checksum.update(data)
    return checksum.digest()


def kept_with_owner(function: Callable[..., Output]) -> Callable[..., Output]:
    """Keep results while the first argument lives. An `lru_cache` would keep that alive too."""
    kept: WeakKeyDictionary[Any, dict[tuple[Any, ...], Output]] = WeakKeyDictionary()

    def cached(owner: object, *others: object) -> Output:
        results = kept.setdefault(owner, {})
        if others not in results:
            results[others] = function(owner, *others)
        return results[others]

    return cached
