"""The layouts in which people save words: lines, running text, tables and JSON."""

import json
import logging
import re
from collections.abc import Sequence

from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName, read_text
from wordsieve.support.limits import FILE_BYTES, WORDS_IN_A_FILE
from wordsieve.words.reading.columns import (
    MOST_HEADINGS,
    WEIGHT_HEADING,
    WORD_HEADING,
    Columns,
    notice_heading,
)
from wordsieve.words.reading.numbers import ungrouped
from wordsieve.words.reading.rows import Entry, Row, entries_of, fault_at
from wordsieve.words.spelling import normalise

log = logging.getLogger(__name__)

_COMMENT = re.compile(r'^[\s"]*#(?![,;\t]).*|\s#(?!N/A|[A-Z/0]+[!?]).*|(?<=\w)#.*|^"?sep=.*')
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_QUOTES = re.compile(
    r"""["“”„\[\]]|(?<![^\s,;\[])['‘](?=\w+['’](?![^\s,;\]]))|(?<=\w)['’](?=[,;\]])"""
)
_FIELD = re.compile(r"[^\s,;|]+")
_COMMA_NUMBER = re.compile(
    r'(?<=[\s;"])[-+]?\d[\d.]*(?:,\d+)+(?:\.\d+)?(?:[eE][-+]?\d+)?%?(?=[\s;"]|,*$)'
)


def _too_many(path: FileName) -> BadFile:
    return BadFile(f"{quoted(path)} is too long: the limit is {WORDS_IN_A_FILE:,} words.")


def read_lines(path: FileName) -> list[str]:
    """The lines of a file. The items of a JSON array count as lines."""
    text = _INVISIBLE.sub("", read_text(path))
    if max(map(text.count, "\n\r,;\t|")) > 2 * WORDS_IN_A_FILE or text.count(" ") > FILE_BYTES // 6:
        raise _too_many(path)  # before anything is built of them
    if not re.match(r'\s*(?:\[\s*["\[\]{]|\{\s*["}])', text):
        return text.splitlines()
    try:
        items = json.loads(text)
    except json.JSONDecodeError as error:
        raise fault_at(path, error.lineno, f"this is not JSON ({error.msg.lower()}).") from None
    except (ValueError, RecursionError):
        raise BadFile(f"{quoted(path)} is JSON, but not an array of words.") from None
    if isinstance(items, dict):
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = arrays[0] if len(arrays) == 1 else list(map(list, items.items()))
    return [_json_line(path, number, item) for number, item in enumerate(items, start=1)]


def _json_line(path: FileName, number: int, item: object) -> str:
    if isinstance(item, dict):
        item = [v for h in (WORD_HEADING, WEIGHT_HEADING) for k, v in item.items() if h.match(k)]
    match item:
        case str(word) | [str(word)]:
            return word
        case [str(word), int(weight) | float(weight)]:
            return f"{word}\t{weight}"
    raise BadFile(f"{quoted(path)}, item {number}: this is not a word, or a word and its weight.")


def read_entries(path: FileName) -> list[Entry]:
    return word_entries(path, read_lines(path))


def word_entries(path: FileName, lines: list[str]) -> list[Entry]:
    """Each word as it was written. Titles, headers and totals are skipped, with a notice."""
    if sum(map(bool, lines)) > WORDS_IN_A_FILE:
        raise _too_many(path)
    rows = [
        Row(number, fields)
        for number, line in enumerate(lines, start=1)
        if (fields := [line] if line.isalnum() else _fields(line))
    ]
    if len(rows) == 1 and len(rows[0].fields) == 2 and _names_weights(rows[0]):
        return []
    skipped = _count_headings(path, rows)
    headings, rows = rows[:skipped], rows[skipped:]
    if headings and len(headings[-1].fields) > 1:
        rows = _named_columns(path, lines, headings[-1], rows)
    if sum(len(row.fields) for row in rows) > 3 * WORDS_IN_A_FILE:
        raise _too_many(path)
    return entries_of(path, rows, weighted=any(map(_names_weights, headings)))


def _fields(line: str) -> list[str]:
    line = ungrouped(_COMMENT.sub("", line))
    if "," in line:  # a comma inside a number is kept from splitting it
        line = _COMMA_NUMBER.sub(lambda number: number[0].replace(",", "\0"), line)
    fields = (field.replace("\0", ",") for field in _FIELD.findall(_QUOTES.sub(" ", line)))
    return [field for field in fields if field.strip("-*•=:")]


def _count_headings(path: FileName, rows: Sequence[Row]) -> int:
    """How many of the first rows are a title or a header."""
    count = 0
    for place in range(min(MOST_HEADINGS, len(rows) - 1)):
        row, body = rows[place], rows[place + 1 : place + 200]
        before_header = len(body) > 1 and _is_header(body[0]) and len(body[0].fields) > 1
        if not (before_header or _is_heading(path, row, body)):
            break
        notice_heading(path, row.line, " ".join(row.fields), "word")
        count += 1
        if _is_header(row) and len(row.fields) > 1 and not before_header:
            break
    return count


def _is_header(row: Row) -> bool:
    return row.words == row.fields and any(map(WORD_HEADING.fullmatch, row.fields))


def _names_weights(row: Row) -> bool:
    return _is_header(row) and any(map(WEIGHT_HEADING.match, row.fields))


def _is_heading(path: FileName, row: Row, body: Sequence[Row]) -> bool:
    """Whether a row is unlike those that follow it."""
    body = body[min(MOST_HEADINGS, len(body) // 2) :] if len(row.fields) > 1 else body
    words = [word for each in body for word in each.words or each.fields[:1]]
    lengths = {len(normalise(word)) for word in words}
    fits = len(lengths) > 1 or all(len(normalise(word)) in lengths for word in row.words)
    stands_out = row.fields[0].istitle() and not any(map(str.istitle, words))
    if len(row.fields) > 1:
        if _names_weights(row):
            return True
        alone = all(len(each.words) <= 1 for each in body)
        if len(row.words) < 2:  # such as "Top 100", or the header ",0"
            return (not row.words and bool(body[-1].words)) or (stands_out and not fits)
        if len(row.fields) == 2 and len(body[-1].fields) == 2 and not _is_header(row):
            return stands_out or not fits  # or else a word with a bad weight
        if alone:
            return not fits or len(lengths) > 1 or _is_header(row)
        return len(lengths) == 1 and not fits and (stands_out or _is_header(row))
    if not _is_header(row):
        return row.fields[0].endswith(":") or (stands_out and not fits)
    spelled = [normalise(word) for word in (*row.fields, *words)]
    if fits and not stands_out and (spelled == sorted(spelled) or len(spelled) < 3):
        log.warning("%s: took %s for a word, not for a heading.", *map(quoted, (path, spelled[0])))
        return False
    return True


def _named_columns(path: FileName, lines: list[str], header: Row, rows: list[Row]) -> list[Row]:
    """In a table with more columns than a word and its weight, the header says which they are."""
    columns = Columns(path, header.line, lines[header.line - 1])
    if not columns.others or (len(columns.names) == 2 and not rows[0].words[1:]):
        return rows
    columns.notice_others()
    table = ((row.line, columns.pick(row.line, lines[row.line - 1])) for row in rows)
    picked = (Row(line, _fields("\t".join(cells))) for line, cells in table)
    return [row for row in picked if row.fields]
