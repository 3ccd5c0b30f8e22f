"""Weights as people write them, with decimal commas, thousands or a per cent sign."""

import math
import re

from wordsieve.errors import quoted
from wordsieve.support.files import FileName
from wordsieve.words.reading.table import FLAGS, Row, fault_at


def parse_weights(path: FileName, rows: list[Row], column: int) -> list[float | None]:
    """None for an empty cell."""
    cells = [re.sub(r"[ '’](?=\d{3}|%)", "", row.cell(column)) for row in rows]
    commas = _commas_group(cells)
    if commas is None and not any("," in cell or cell.isdigit() for cell in cells):
        commas = True  # all have a point, so either reading gives the same shares
    pairs = zip(rows, cells, strict=True)
    return [_weight(path, row.line, cell, commas) if cell else None for row, cell in pairs]


def _commas_group(numbers: list[str]) -> bool | None:
    """Whether commas group thousands, or else mark decimals. None if no number settles it."""
    for number in numbers:
        if re.search(r",\d+[,.]", number):
            return True
        if re.search(r"\.\d+[,.]|^0,|\d{4},|,(?!\d{3}$)", number):
            return False
    return any(re.search(r"^0?\.|\d{4}\.|\.(?!\d{3}%?$)", number) for number in numbers) or None


def _weight(path: FileName, line: int, text: str, grouping: bool | None) -> float:
    number = text.removesuffix("%")
    if grouping is None and (parts := re.fullmatch(r"(\d+)[,.](\d+)", number)):
        readings = f"{parts[1]}{parts[2]} or {parts[1]}.{parts[2]}0"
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
