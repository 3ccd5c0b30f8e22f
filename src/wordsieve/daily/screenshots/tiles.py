"""One tile: its fill, and the glyph on it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.daily.screenshots.colours import SAME, distance
from wordsieve.daily.screenshots.letters import glyph_of
from wordsieve.support.arrays import Array

_EVEN, _NOISE = 0.7, 24  # the share of a tile's rim that is so near its fill, unless it is covered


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
