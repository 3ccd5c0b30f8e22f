"""Weights as people write them, with decimal commas, thousands or a per cent sign."""

import math
import re
from collections.abc import Sequence

from wordsieve.errors import BadFile, quoted

_GROUPING_SPACE = re.compile(r"(?<=\d)[\xa0\u202f](?=\d{3}\b)")


def ungrouped(text: str) -> str:
    """The text without the non-breaking spaces that group thousands."""
    return _GROUPING_SPACE.sub("", text)


def commas_group(numbers: Sequence[str]) -> bool | None:
    """Whether commas group thousands, or else mark decimals. None if no number settles it."""
    for number in numbers:
        if re.search(r",\d+[,.]", number):
            return True
        if re.search(r"\.\d+[,.]|^0,|\d{4},|,(?!\d{3}$)", number):
            return False
    return any(re.search(r"^0\.|\.(?!\d{3}$)", number) for number in numbers) or None


def parse_weight(text: str, grouping: bool | None) -> float:
    number = text.removesuffix("%")
    if grouping is None and re.fullmatch(r"\d+,\d+", number):
        readings = " or ".join(number.replace(",", mark) for mark in ("", "."))
        raise BadFile(f"{quoted(text)} could be {readings}; write one.")
    if grouping:
        number = number.replace(",", "")
    elif grouping is False:
        number = re.sub(r"(?<=[1-9])\.(?=\d{3}\b)|(?<=\d0)\.(?=\d{3}\b)", "", number)
    try:
        weight = float(number.replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        weight = math.nan
    if not 0 < weight < math.inf:
        raise BadFile(f"{quoted(text)} follows the word, but is not a positive weight.")
    return weight
