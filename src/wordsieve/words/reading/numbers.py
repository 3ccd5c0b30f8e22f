"""Weights as people write them, with decimal commas, thousands or a per cent sign."""

import logging
import math
import re

from wordsieve.errors import quoted
from wordsieve.support.files import FileName
from wordsieve.words.reading.table import FLAGS, Row, fault_at

log = logging.getLogger(__name__)


def parse_weights(path: FileName, rows: list[Row], column: int) -> list[float | None]:
    """None for an empty cell."""
    cells = [re.sub(r"[ '’](?=\d{3}|%)", "", row.cell(column)) for row in rows]
    commas, pointed = _commas_group(cells), [cell for cell in cells if "." in cell]
    if commas is None and pointed and all(re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", n) for n in pointed):
        log.warning("%s: took the point in %s for a decimal one.", *map(quoted, (path, pointed[0])))
    pairs = zip(rows, cells, strict=True)
    return [_weight(path, row.line, cell, commas) if cell else None for row, cell in pairs]


def _commas_group(numbers: list[str]) -> bool | None:
    """Whether commas group thousands, or else mark decimals. None if no number settles it."""
    for number in numbers:
        if re.search(r",\d+[,.]", number):
            return True
        if re.search(r"\.\d+[,.]|^0,|\d{4},|,(?!\d{3}$)", number):
            return False
    return any(re.search(r"^0\.|\.(?!\d{3}$)", number) for number in numbers) or None


def _weight(path: FileName, line: int, text: str, grouping: bool | None) -> float:
    number = text.removesuffix("%")
    if grouping is None and re.fullmatch(r"\d+,\d+", number):
        readings = " or ".join(number.replace(",", mark) for mark in ("", "."))
        raise fault_at(path, line, f"{quoted(text)} could be {readings}; write one.")
    if grouping:
        number = number.replace(",", "")
    elif grouping is False:
        number = re.sub(r"(?<=[1-9])\.(?=\d{3}\b)|(?<=\d0)\.(?=\d{3}\b)", "", number)
    try:
        weight = float(number.replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        weight = FLAGS.get(text.lower(), math.nan)
    if not 0 <= weight < math.inf:
        raise fault_at(path, line, f"{quoted(text)} follows the word, but is not a weight.")
    return weight
