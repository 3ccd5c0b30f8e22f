"""Lists of used answers, as people copy them: with dates, puzzle numbers and headings."""

import logging
import re
from collections.abc import Callable

from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName
from wordsieve.support.wording import counted
from wordsieve.words.reading.entries import read_lines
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


def read_past(path: FileName, legal: Callable[[str], str | None], length: int) -> set[str]:
    """The words of a file, as `legal` spells them. Lines that give none are counted in a notice."""
    used: set[str] = set()
    skipped = 0
    lines = [line for line in read_lines(path) if line.strip()]
    if len(lines) > 2 and _TOTAL.match(lines[-1]) and re.match(r"\W*\d", lines[-2]):
        lines[-1] = "0"  # in a table that starts with dates or numbers, this is no answer
    for line in lines:
        line = _COMMENT.sub("", " ".join(line.replace("\t", " | ").split()))
        words = list(filter(None, map(legal, _answers(line, length))))
        used.update(words)
        skipped += not words and any(map(str.isalnum, line))
    if not used:
        raise BadFile(f"{quoted(path)} holds no word of this game.")
    if skipped:
        log.warning("%s: found no legal answer on %s.", quoted(path), counted(skipped, "line"))
    return used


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
