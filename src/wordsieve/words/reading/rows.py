"""Deciding what the fields of a row are: a word, a weight, a place in the list or a total."""

import logging
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName
from wordsieve.words.reading.numbers import commas_group, parse_weight
from wordsieve.words.spelling import normalise

log = logging.getLogger(__name__)

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,]*(?:[eE][-+]?\d+)?%?|\d+\)")
_FAILED_NUMBER = re.compile(r"[-+]?(?:nan|inf)|#[A-Z/0]+[!?]?", re.IGNORECASE)
_TOTALS = ("total", "sum", "summe", "gesamt")


class Entry(NamedTuple):
    line: int  # in JSON, the place in the array
    text: str
    weight: float | None


class Row(NamedTuple):
    line: int
    fields: list[str]

    @property
    def words(self) -> list[str]:
        return [field for field in self.fields if not NUMBER.fullmatch(field)]


def fault_at(path: FileName, line: int, fault: object) -> BadFile:
    return BadFile(f"{quoted(path)}, line {line}: {fault}")


def entries_of(path: FileName, rows: list[Row], weighted: bool) -> list[Entry]:
    """`weighted` says that a second field can only be a weight, and never another word."""
    rows = _unnumbered(rows)
    if not weighted and _is_running_text(rows):
        return [Entry(line, field, None) for line, fields in rows for field in fields]
    entries = _with_weights(path, rows)
    weights = [entry.weight or 0 for entry in entries]
    named_total = len(entries) > 2 and normalise(entries[-1].text) in _TOTALS
    if named_total and weights[-1] and math.isclose(weights[-1], sum(weights[:-1]), rel_tol=1e-4):
        log.warning("%s: skipped line %d, a total.", quoted(path), entries.pop().line)
    return entries


def _unnumbered(rows: list[Row]) -> list[Row]:
    """A number before the word is its place in the list, or else its weight."""
    if not rows or not all(NUMBER.fullmatch(r.fields[0]) and r.words for r in rows):
        return rows
    places = [row.fields[0].rstrip(".)") for row in rows]
    counting = any(places == list(map(str, range(n, n + len(rows)))) for n in (0, 1))
    return [
        Row(line, fields[1:] if counting or len(fields) > 2 else fields[::-1])
        for line, fields in rows
    ]


def _is_running_text(rows: Sequence[Row]) -> bool:
    several = [row for row in rows if len(row.fields) > 1]
    if not any(row.words for row in rows):  # the words are digits
        return any(len(row.fields) > 2 for row in several)
    return not any(row.words != row.fields or _failed_weight(row) for row in several)


def _with_weights(path: FileName, rows: Sequence[Row]) -> list[Entry]:
    numbers = [row.fields[-1] for row in rows if len(row.fields) > 1]
    commas, pointed = commas_group(numbers), [number for number in numbers if "." in number]
    if commas is None and pointed and all(re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", n) for n in pointed):
        log.warning("%s: took the point in %s for a decimal one.", *map(quoted, (path, pointed[0])))
    entries = []
    for line, (word, *rest) in rows:
        try:
            entries.append(
                Entry(line, word, parse_weight(" ".join(rest), commas) if rest else None)
            )
        except BadFile as error:
            raise fault_at(path, line, error) from None
    return entries


def _failed_weight(row: Row) -> bool:
    """Such as `crane #DIV/0!`. Beside another word of three letters, nan is a word."""
    word, weight, *more = row.fields
    return not more and len(word) != len(weight) and bool(_FAILED_NUMBER.fullmatch(weight))
