"""The layouts in which people save phrases: one on a line, alone or in a table.

A phrase may itself hold commas and numbers, so the whole file decides what ends one.
"""

import logging
import re

from wordsieve.errors import quoted
from wordsieve.support.files import FileName
from wordsieve.words.reading.columns import (
    MOST_HEADINGS,
    WEIGHT_HEADING,
    WORD_HEADING,
    Columns,
    notice_heading,
)
from wordsieve.words.reading.numbers import ungrouped
from wordsieve.words.reading.rows import NUMBER, Entry, Row, entries_of, fault_at

log = logging.getLogger(__name__)

Lines = dict[int, str]  # by their numbers

_COMMENT = re.compile(r'^[\s"]*#(?![,;\t]).*|\s#\s.*|^"?sep=.*')
_SPACED = re.compile(r"[^\W\d][^\S\t]+[^\W\d]")
_LEADING_NUMBER = re.compile(r"(\d+[.)](?= )|\d[\d.,]*(?=[\t;|])|\d[\d.]*(?=,\D))[\s,;|](.+)")
_LAST_CELL = {
    mark: re.compile(rf'[{mark}](?: ?"?({NUMBER.pattern})"?|([^ "{mark}]+))$') for mark in "\t;| ,"
}
_NUMBER_WITH_A_COMMA = re.compile(r" \d[\d,]*, ?\d{3,}$")  # as in 1,000 or July 4, 1776
_PADDING = " \t,;|"
_LONGEST_WEIGHT = 100


def phrase_entries(path: FileName, written: list[str]) -> list[Entry] | None:
    """Each phrase as it was written. None if the file holds only single words."""
    if not any(map(_SPACED.search, written)):
        return None
    cleaned = (re.sub(r"[^\S\t]+", " ", _COMMENT.sub("", ungrouped(line))) for line in written)
    lines = {number: text for number, text in enumerate(cleaned, start=1) if text.strip(_PADDING)}
    headings = {number: lines.pop(number) for number in _headings(path, lines)}
    columns = _table_columns(path, headings)
    rows = _pick(columns, lines) if columns else _split(lines)
    if not any(_SPACED.search(field) for row in rows for field in row.fields):
        return None
    _check_quotes(path, lines)
    for number, text in headings.items():
        notice_heading(path, number, text.strip(_PADDING), "phrase")
    entries = entries_of(path, rows, weighted=True)
    if columns:
        columns.notice_others()
    elif any(entry.weight for entry in entries):
        log.warning("%s: took the number beside each phrase for a weight.", quoted(path))
    return entries


def _check_quotes(path: FileName, lines: Lines) -> None:
    """A cell with a line break in it would be read as two phrases."""
    for number, text in lines.items():
        if text.count('"') % 2 and re.search(r'(?:^|[\t,;|])"[^"]*$', text):
            raise fault_at(path, number, "a quote is not closed; keep each phrase on one line.")


def _headings(path: FileName, lines: Lines) -> list[int]:
    """A header with whatever is above it, or else a title."""
    numbers, texts = list(lines), list(lines.values())
    for place, number in enumerate(numbers[:-1][:MOST_HEADINGS]):
        if _is_header(path, number, lines[number], first=not place):
            return numbers[: place + 1]
    if len(numbers) < 3:
        return []
    set_apart = numbers[0] + 1 < numbers[1] == numbers[2] - 1
    lacks_weight = not _has_weight(texts[0], " ") and _separator(texts[1:]) == " "
    return numbers[:1] if set_apart or lacks_weight else []


def _is_header(path: FileName, number: int, text: str, first: bool) -> bool:
    """Below the first line, `answer` on its own is a goal."""
    word, *rest = text.split()
    if len(rest) == 1 and WORD_HEADING.fullmatch(word) and WEIGHT_HEADING.match(rest[0]):
        return True
    columns = Columns(path, number, text)
    in_a_table = len(columns.kept) > 1 or (columns.others and ", " not in text)
    return bool(columns.kept and (in_a_table or (first and not columns.others)))


def _table_columns(path: FileName, headings: Lines) -> Columns | None:
    if not headings:
        return None
    columns = Columns(path, *max(headings.items()))
    return columns if columns.kept and len(columns.names) > 1 else None


def _pick(columns: Columns, lines: Lines) -> list[Row]:
    rows = (Row(n, list(filter(None, columns.pick(n, text)))) for n, text in lines.items())
    return [row for row in rows if row.fields]


def _split(lines: Lines) -> list[Row]:
    """Each line as its phrase and the numbers before and after it."""
    lines = {number: text.strip(_PADDING) for number, text in lines.items()}
    leading = {n: found for n, text in lines.items() if (found := _LEADING_NUMBER.fullmatch(text))}
    if len(leading) == len(lines) > 1:
        separator = _separator([found[2] for found in leading.values()])
        return [Row(n, [found[1], *_fields(found[2], separator)]) for n, found in leading.items()]
    separator = _separator(list(lines.values()))
    return [Row(number, _fields(text, separator)) for number, text in lines.items()]


def _separator(texts: list[str]) -> str | None:
    """What stands before the weights. A space does only if every line has one: see Catch 22."""
    for separator in "\t;|":
        if any(_has_weight(text, separator) for text in texts):
            return separator
    if len(texts) > 1 and all(_has_weight(text, " ") for text in texts):
        return " "
    if any(_has_weight(text, ",") and not _NUMBER_WITH_A_COMMA.search(text) for text in texts):
        return ","
    return None


def _has_weight(text: str, separator: str) -> bool:
    _, *weight = _fields(text.strip(_PADDING), separator)
    return any(map(NUMBER.fullmatch, weight))


def _fields(text: str, separator: str | None) -> list[str]:
    """A last cell that is no number is split off too, so that it is refused as a weight."""
    start = max(1, len(text) - _LONGEST_WEIGHT)
    if separator and (found := _LAST_CELL[separator].search(text, start)):
        return [_unquoted(text[: found.start()].strip(_PADDING)), found[1] or found[2]]
    return [_unquoted(text)]


def _unquoted(text: str) -> str:
    """A spreadsheet quotes a cell that holds a comma."""
    cell = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return cell[1].replace('""', '"') if cell else text
