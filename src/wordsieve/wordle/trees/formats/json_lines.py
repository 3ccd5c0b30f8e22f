"""Reading JSON so that a fault can be reported with its line."""

import bisect
import json
import json.decoder
import json.scanner
import re
from typing import Any

from wordsieve.errors import BadFile, quoted


class Object(dict[str, Any]):
    line: int


def decode(text: str) -> Object:
    """`json.loads`, with each object knowing its line, and no key allowed twice."""
    breaks = [found.start() for found in re.finditer("\r\n|\r|\n", text)]
    decoder: Any = json.JSONDecoder(
        object_pairs_hook=list, parse_int=lambda digits: int(digits[:20])
    )
    parse = decoder.parse_object

    def parse_object(place: tuple[str, int], *rest: Any) -> tuple[Object, int]:
        pairs, end = parse(place, *rest)
        found = Object(pairs)
        found.line = bisect.bisect_left(breaks, place[1]) + 1
        if len(found) < len(pairs):
            raise BadFile(f"the object at line {found.line} has a key twice.")
        return found, end

    decoder.parse_object = parse_object
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    header: Object = decoder.decode(text)
    return header


def field(holder: Object, key: str, kind: Any, default: object = None) -> Any:
    value = holder.get(key, default)
    if not isinstance(value, kind):
        raise BadFile(f"the object at line {holder.line} has no proper {quoted(key)}.")
    return value
