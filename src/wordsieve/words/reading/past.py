"""Lists of used answers, as people copy them: with dates, puzzle numbers and headings."""

import itertools
import logging
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName
from wordsieve.support.wording import counted
from wordsieve.words.reading.meaning import Names, columns_of, names_of, read_table, word_column
from wordsieve.words.reading.table import FLAGS, LABELS, USED, Table, fault_at
from wordsieve.words.spelling import normalise

log = logging.getLogger(__name__)

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY, _YEAR = r"[0-3]?\d(?:st|nd|rd|th)?\b\.?", r"20[2-9]\d\b(?![-/.]\d)"
_SHORT_DATE = rf"\b(?:{_MONTH} +{_DAY}(?![-/.]\d)|(?<![-/.#]){_DAY}[ -]+{_MONTH})"
_FULL_DATES = re.compile(rf"{_SHORT_DATE}[, -]+{_YEAR}|^\W*{_MONTH},? +{_YEAR}\W*$", re.IGNORECASE)
_SHORT_DATES = re.compile(_SHORT_DATE, re.IGNORECASE)
_COMMENT = re.compile(r"(?:^| )#(?![ |]*\d|N/A|[A-Z/0]+[!?]).*")  # not a number, such as #12
_TOTAL = re.compile(r"\W*total\W+\d", re.IGNORECASE)
_WORD = re.compile(r"(?<![\w'’])(?:[^\W\d_][\u0300-\u036f]*)+(?![\w'’])")
_LABEL = re.compile(
    r"wordle|puzzle|answer|game|day|n[or]|t|z|today|yesterday"
    r"|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?",
    re.IGNORECASE,
)
_NOT_ALONE = f"(?i){_MONTH}|{_LABEL.pattern}"  # no column of answers is made of these
_DATE_HEADING = re.compile("(?i)(?:print.?|puzzle.?)?date")
_USED = FLAGS | {"1": 1, "y": 1, "x": 1, "0": 0, "n": 0, "": 0}
OWN_HEADER = ["word", "date", "added"]  # of `past list --csv`


class Entry(NamedTuple):
    words: set[str]
    dated: str  # the text that may hold their day
    added: str = ""


def read_past(
    path: FileName,
    legal: Callable[[str], str | None],
    length: int,
    column: Names = None,
    encoding: str | None = None,
) -> list[Entry]:
    """The words are as `legal` spells them. Lines that give none are counted in a notice."""
    table = read_table(path, names := names_of(column), encoding, phrases=False)
    wordy = columns_of(table, lambda cell: legal(cell) and not re.fullmatch(_NOT_ALONE, cell))
    is_even = len({len(row.cells) for row in table.rows}) == 1 < len(table.rows)
    dated = [n for n, name in enumerate(table.header) if _DATE_HEADING.fullmatch(name)][:1]
    texts = [" ".join(map(row.cell, dated) if dated else row.cells) for row in table.rows]
    added = [""] * max(len(table.rows), len(table.lines))
    if list(table.header) == OWN_HEADER:
        found, origin = [row.cells[:1] for row in table.rows], ""
        added = [row.cell(2) for row in table.rows]
    elif table.lines and not (is_even and wordy) and not set(names).intersection(table.names):
        texts, origin = _prose(table.lines), "from its lines"
        found = [_answers(line, length) for line in texts]
    elif (word := word_column(path, table, [*names, "answer", "solution"], wordy)) is None:
        found, origin = [row.cells for row in table.rows], table.origin
    else:
        used, why = _used_rows(path, table, word)
        rows, texts = itertools.compress(table.rows, used), list(itertools.compress(texts, used))
        found = [r.cells[word : word + 1] or _answers(" ".join(r.cells), length) for r in rows]
        origin = f"from column {quoted(table.names[word])}{why}"
        if len(found) > 2 and _TOTAL.match(" ".join(table.rows[-1].cells)) and word:
            found.pop()
    answers = [set(filter(None, map(legal, words))) for words in found]
    if not (past := set[str]().union(*answers)):
        raise BadFile(f"{quoted(path)} holds no word of this game.")
    if origin:
        log.warning("%s: %s %s.", quoted(path), counted(len(past), "past answer"), origin)
    if skipped := answers.count(set()):
        log.warning("%s: found no legal answer on %s.", quoted(path), counted(skipped, "line"))
    return list(map(Entry, answers, texts, added))


def _used_rows(path: FileName, table: Table, word: int) -> tuple[list[bool], str]:
    """By a column of flags; or else, if most words have no date, by which have one."""
    for column, name in sorted(enumerate(table.names), key=lambda c: not USED.fullmatch(c[1])):
        cells = [row.cell(column).lower() for row in table.rows]
        is_flag = USED.fullmatch(name) or (not table.header and FLAGS.keys() >= set(cells))
        is_sparse = LABELS.fullmatch(name) and len(cells) < 2 * cells.count("") < 2 * len(cells)
        if column != word and (is_flag or is_sparse):
            for row, cell in zip(table.rows, cells, strict=True):
                if cell not in _USED and not re.search(r"\d", cell):
                    raise fault_at(path, row.line, f"{quoted(cell)} is neither true nor false.")
            used = [bool(_USED.get(cell, True) if is_flag else cell) for cell in cells]
            return used, f", where {quoted(name)} is set"
    return [True] * len(table.rows), ""


def _prose(written: Sequence[str]) -> list[str]:
    lines = [_COMMENT.sub("", " ".join(line.replace("\t", " | ").split())) for line in written]
    lines = [line for line in lines if any(map(str.isalnum, line))]
    if len(lines) > 2 and _TOTAL.match(lines[-1]) and re.match(r"\W*\d", lines[-2]):
        lines.pop()  # in a table that starts with dates or numbers, this is no answer
    return lines


def _answers(line: str, length: int) -> list[str]:
    """March and today are answers too, so they give way only to another word."""
    line = _FULL_DATES.sub(" ", line)
    tokens = _WORD.findall(line)
    if sum(len(normalise(token)) == length for token in tokens) > 2:  # several answers on a line
        return tokens if _all_fit(tokens, length) else _capitals(tokens, length)
    undated = _WORD.findall(_SHORT_DATES.sub(" ", line))
    for choice in (undated, tokens):
        words = [token for token in choice if not _LABEL.fullmatch(token)]
        words = words or [token for token in choice if len(token) == length]
        if words and _all_fit(words, length):
            return words
    cells = (cell.strip(' "') for cell in re.split("[,;|]", line))  # a table, with notes in it
    alone = [c for c in cells if _WORD.fullmatch(c) and not _LABEL.fullmatch(c)]
    return _capitals(undated, length) or (alone if re.search(r"\d", line) else [])


def _all_fit(tokens: list[str], length: int) -> bool:
    return all(len(normalise(token)) == length for token in tokens)


def _capitals(tokens: list[str], length: int) -> list[str]:
    """In a sentence, only words that stand out in capitals are answers."""
    if all(token.isupper() for token in tokens) and not _all_fit(tokens, length):
        return []
    return [token for token in tokens if token.isupper() and _all_fit([token], length)]
