"""JSON, and arrays in source code. An array is parsed into a list, and an object into pairs."""

import ast
import json
import logging
import re
from collections.abc import Iterator
from typing import Any

from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName
from wordsieve.words.reading.table import NUMBER, WORDS, Row, Table, is_heading

log = logging.getLogger(__name__)

_TOKEN = re.compile(
    r"""//.*|\#.*|/\*[\s\S]*?(?:\*/|\Z)|(?P<mark>[][(){},;\n])"""
    r"""|(?P<atom>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|[\w.$+-]+)(?P<key> *[:=])?"""
)
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}


def parse(path: FileName, text: str) -> list[Table]:
    """A table for each array or object that holds text."""
    try:
        try:
            value = json.loads(text, object_pairs_hook=tuple)
        except json.JSONDecodeError:
            value = _group(path, _TOKEN.finditer(text), "")
        return [table for table in _tables(value, "", "") if table.rows]
    except (ValueError, SyntaxError, RecursionError):
        raise BadFile(f"{quoted(path)} is JSON or source code, but damaged or cut short.") from None


def _group(path: FileName, tokens: Iterator[re.Match[str]], closer: str) -> Any:
    """The literals up to `closer`, each with the name that it is given. Other code is passed by."""
    items: list[tuple[str, Any]] = []
    key, is_fresh = "", True  # in `words: Words = [`, the first name counts
    for token in tokens:
        mark, atom = token["mark"], token["atom"] or ""
        if mark == closer:
            break
        if mark in _CLOSERS.values():
            raise ValueError
        value: Any = []
        if mark in _CLOSERS:
            value = _group(path, tokens, _CLOSERS[mark])
        elif mark:
            is_fresh = True
        elif token["key"]:
            key, is_fresh = atom.strip("\"'") if is_fresh else key, False
        elif atom.startswith(("'", '"', "`")):
            value = ast.literal_eval(atom) if "\\" in atom else atom[1:-1]
        elif atom.startswith("..."):
            log.warning("%s: left out %s, which is another list.", quoted(path), quoted(atom))
        else:
            value = float(atom) if NUMBER.fullmatch(atom) else _CONSTANTS.get(atom.lower(), [])
        if value != [] and (closer or _is_nested(value)):
            items.append((key, value))
            key, is_fresh = "", True
    else:
        if closer:
            raise ValueError
    if any(key for key, _ in items):
        return tuple(items)
    return items[0][1] if len(items) == 1 and closer in ")" else [value for _, value in items]


def _tables(value: Any, name: str, prefix: str) -> Iterator[Table]:
    is_object = isinstance(value, tuple)
    pairs = value if is_object else [("", each) for each in value]
    keys, values = [key for key, _ in pairs], [each for _, each in pairs]
    nested = [(key, each) for key, each in pairs if _is_nested(each)]
    if any(WORDS.fullmatch(key) and isinstance(each, str) for key, each in pairs):  # one record
        yield _table([values], keys, name)
    elif not nested or not (is_object or any(isinstance(each, tuple) for each in values)):
        rows = pairs if is_object else [e if _is_nested(e) else [e] for e in values]
        yield _table(rows, [], name)
    elif len(nested) == len(keys) > 1 and all(map(is_heading, keys)) and _same(map(len, values)):
        columns = [dict(each).values() if isinstance(each, tuple) else each for each in values]
        yield _table(zip(*columns, strict=True), keys, name)
    elif _are_records(values, is_object):
        records = [({"key": key} if is_object else {}) | dict(each) for key, each in pairs]
        header = list({key: None for record in records for key in record})
        yield _table((map(record.get, header) for record in records), header, name)
    else:
        for key, each in nested:
            inner = prefix + key if key else name
            yield from _tables(each, inner, f"{inner}." if len(nested) > 1 else prefix)


def _are_records(values: list[Any], have_keys: bool) -> bool:
    if not all(isinstance(each, tuple) for each in values):
        return False
    if any(WORDS.fullmatch(key) and _is_nested(each) for key, each in values[0]):
        return False
    fields = [tuple(dict(each)) for each in values]
    are_known = 2 * sum(map(is_heading, fields[0])) >= len(fields[0])
    return not have_keys or are_known or (len(fields) > 1 and _same(iter(fields)))


def _table(rows: Any, header: list[str], name: str) -> Table:
    rows = list(map(list, rows))
    has_text = any(isinstance(each, str) for row in rows for each in row)
    cells = (["" if e is None or _is_nested(e) else str(e).strip() for e in row] for row in rows)
    kept = [Row(place, row) for place, row in enumerate(cells, start=1) if has_text]
    return Table(kept, header, name, f"from the array {quoted(name)}" if name else "from an array")


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _same(items: Iterator[object]) -> bool:
    return len(set(items)) == 1
