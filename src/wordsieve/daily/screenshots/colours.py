"""What the colour of a tile means, in NYT's palettes and in those of its clones."""

import colorsys
from collections.abc import Sequence

import numpy as np

from wordsieve.support.arrays import Array
from wordsieve.wordle.feedback import GREEN, GREY, YELLOW

UNKNOWN = "?"
SAME = 14  # colours that are nearer than this are one
_HUES = {8: "red", 31: "orange", 68: "yellow", 182: "green", 255: "blue", 338: "purple", 361: "red"}
_FAINT, _FAINT_BLUE = 24, 62  # the most chroma in a grey, which is often slate
# In high contrast, orange is green and blue is yellow.
_HIGH_CONTRAST = {"orange": [(245, 121, 58)], "blue": [(133, 192, 249), (6, 182, 212)]}
_NEAR = 42


def distance(one: Array | Sequence[int], other: Array | Sequence[int]) -> float:
    return float(np.abs(np.subtract(one, other)).max())


def hue_of(fill: Array) -> str:
    degrees = 360 * colorsys.rgb_to_hsv(*(fill / 255))[0]
    name = next(name for end, name in _HUES.items() if degrees < end)
    return "grey" if np.ptp(fill) < (_FAINT_BLUE if name == "blue" else _FAINT) else name


def meanings(fills: Sequence[Array]) -> list[str]:
    """The feedback of each fill on one board. The other colours there say which palette it is."""
    hues = list(map(hue_of, fills))
    meaning = {"grey": GREY, "green": GREEN, "yellow": YELLOW, "purple": YELLOW}
    if "green" in hues:
        meaning |= {"orange": YELLOW, "blue": YELLOW, "red": GREY}
    elif "yellow" in hues:
        meaning |= {"blue": GREEN, "red": GREY}
    else:
        for fill, hue in zip(fills, hues, strict=True):
            if any(distance(fill, usual) < _NEAR for usual in _HIGH_CONTRAST.get(hue, ())):
                meaning[hue] = GREEN if hue == "orange" else YELLOW
    return [meaning.get(hue, UNKNOWN) for hue in hues]
