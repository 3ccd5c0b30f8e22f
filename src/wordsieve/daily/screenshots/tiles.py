"""One tile: its fill, its glyph, and what its colour means in NYT's palettes and its clones'."""

import colorsys
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.daily.screenshots.letters import glyph_of
from wordsieve.support.arrays import Array
from wordsieve.wordle.feedback import GREEN, GREY, YELLOW

_EVEN, _NOISE = 0.7, 24  # the share of a tile's rim that is so near its fill, unless it is covered
UNKNOWN = "?"
SAME = 14  # colours that are nearer than this are one
_HUES = {8: "red", 31: "orange", 68: "yellow", 182: "green", 255: "blue", 338: "purple", 361: "red"}
_FAINT, _FAINT_BLUE = 24, 62  # the most chroma in a grey, which is often slate
# In high contrast, orange is green and blue is yellow.
_HIGH_CONTRAST = {"orange": [(245, 121, 58)], "blue": [(133, 192, 249), (6, 182, 212)]}
_NEAR = 42


class Tile(NamedTuple):
    fill: Array
    is_even: bool
    glyph: Array | None
    pixels: Array


def read_tile(pixels: Array) -> Tile:
    """The fill is that of the rim, where the letter does not reach."""
    height, width = pixels.shape[:2]
    is_rim = np.zeros((height, width), bool)
    for inset, value in ((0.04, True), (0.17, False)):
        up, left = round(inset * height), round(inset * width)
        is_rim[up : height - up, left : width - left] = value
    rim = pixels[is_rim] if is_rim.any() else pixels.reshape(-1, 3)
    fill = median(rim)
    is_even = bool(np.mean(np.abs(rim - fill).mean(axis=1) < _NOISE) > _EVEN)
    return Tile(fill, is_even, glyph_of(pixels, fill) if is_even else None, pixels)


def uncovered(tile: Tile, fills: Sequence[Array]) -> Tile:
    """A message such as "Splendid" covers a tile from above, and may leave its foot in sight."""
    if not tile.is_even:
        foot = median(tile.pixels[int(0.85 * len(tile.pixels)) :])
        if any(distance(foot, fill) < SAME / 2 for fill in fills):
            return Tile(foot, True, glyph_of(tile.pixels, foot), tile.pixels)
    return tile


def median(pixels: Array) -> Array:
    colour: Array = np.median(pixels.reshape(-1, 3), axis=0)
    return colour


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
