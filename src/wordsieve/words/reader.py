"""Word files: a word on each line, optionally followed by a positive weight."""

import logging
import math
import re

from wordsieve.errors import BadFile, BadWord, quoted
from wordsieve.files import FileName, read_text
from wordsieve.words.spelling import counted, normalise, parse_word

log = logging.getLogger(__name__)

_FIELD = re.compile(r'[^\s,;"]+')
_COMMENT = re.compile(r"^\s*#.*|#(?!N/A|[A-Z/0]+[!?]).*")  # #DIV/0! is a failed weight
_DECIMAL_COMMA = re.compile(r'[\s;"](\d+),(\d+)"?[\s,;]*$')


def read_words(path: FileName, length: int | None = None) -> dict[str, float]:
    """The words of a file with their weights (1 where none is given), in the file's order.

    With `length`, words of other lengths are skipped; without it, they are an error.
    """
    weights: dict[str, float] = {}
    repeats = other_lengths = weighed = 0
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        try:
            fields = _fields(line)
            if not fields:
                continue
            if length and len(normalise(fields[0])) != length:
                other_lengths += 1
                continue
            word = parse_word(fields[0], len(next(iter(weights), "")) or None)
            weight = _weight(fields)
            repeats += word in weights
            weighed += len(fields) > 1 and word not in weights
            if weights.setdefault(word, weight) != weight:
                raise BadFile(f"{quoted(word)} already has the weight {weights[word]:g}.")
        except (BadWord, BadFile) as error:
            raise BadFile(f"{quoted(path)}, line {number}: {error}") from None
    if not weights:
        raise BadFile(f"{quoted(path)} holds no words{f' of {length} letters' if length else ''}.")
    if 0 < weighed < len(weights):
        log.warning(
            "%s: took the weight 1 for %s.", quoted(path), counted(len(weights) - weighed, "word")
        )
    if repeats:
        log.warning("%s: skipped %s.", quoted(path), counted(repeats, "repeated word"))
    if other_lengths:
        log.warning(
            "%s: skipped %s of another length.", quoted(path), counted(other_lengths, "word")
        )
    return weights


def _fields(line: str) -> list[str]:
    line = _COMMENT.sub("", line)
    if comma := _DECIMAL_COMMA.search(line):
        whole, part = comma.groups()
        if len(part) == 3 and whole != "0" and len(whole) <= 3:
            raise BadFile(f"'{whole},{part}' could be {whole}{part} or {whole}.{part}; write one.")
        line = f"{line[: comma.start()]} {whole}.{part}"
    return _FIELD.findall(line)


def _weight(fields: list[str]) -> float:
    text = " ".join(fields[1:]) or "1"
    try:
        weight = float(text)
    except ValueError:
        weight = math.nan
    if not 0 < weight < math.inf:
        raise BadFile(f"{quoted(text)} follows the word, but is not a positive weight.")
    return weight
