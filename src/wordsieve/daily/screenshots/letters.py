"""The letter on a tile: cutting it out, and the chance that it is each of a to z.

The judge is a small neural network, which tools/build_letter_reader.py trains on open fonts.
"""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from wordsieve.kernels.areas import areas_of
from wordsieve.support.arrays import Array

MODEL = Path(__file__).with_name("letters.npz")
LETTERS = 26  # the network's outputs are the capitals, the small letters, and "no letter"
SIZE = 18  # of a glyph, in pixels
_BRIGHTNESS = np.array([0.299, 0.587, 0.114], np.float32)  # a JPEG keeps it sharper than colour
_FAINTEST = 28  # ink, in brightness
_SPECK = 0.06  # of the largest stroke


def glyph_of(tile: Array, fill: Array) -> Array | None:
    """The ink, from 0 to 1, centred in a square. What touches the tile's edge is no letter."""
    ink = (tile - fill).astype(np.float32) @ _BRIGHTNESS
    if min(ink.shape) < 3:
        return None
    height, width = ink.shape
    middle = np.s_[height // 5 : height - height // 5, width // 5 : width - width // 5]
    least = max(abs(ink[middle]).max(), _FAINTEST) * 0.45
    labels, areas, boxes = areas_of(abs(ink) > least, diagonally=True)
    areas[np.setdiff1d(np.arange(len(areas)), labels[middle])] = 0  # such as a rounded corner
    areas[np.concatenate([[0], labels[0], labels[-1], labels[:, 0], labels[:, -1]])] = 0
    is_ink = (areas > _SPECK * areas.max())[labels]
    if not is_ink.any():
        return None
    ink *= np.sign(ink[is_ink].sum())
    strokes = boxes[areas > _SPECK * areas.max()]
    (top, left), (bottom, right) = strokes[:, ::2].min(axis=0), strokes[:, 1::2].max(axis=0)
    side = int(max(bottom - top, right - left))
    if (darkest := ink[is_ink].max()) < _FAINTEST or side < 0.18 * height:
        return None
    around = np.pad(is_ink, 1)
    is_near = is_ink | around[2:, 1:-1] | around[:-2, 1:-1] | around[1:-1, 2:] | around[1:-1, :-2]
    ink = np.clip(ink / darkest, 0, 1) * is_near
    down, across = _scaling(height, top + bottom, side), _scaling(width, left + right, side)
    return np.asarray(down @ ink @ across.T, np.float32).ravel()


def _scaling(pixels: int, twice_the_middle: int, side: int) -> Array:
    """For each pixel of a glyph, the share that it takes of each of the tile's, along one axis."""
    step = 1.12 * side / SIZE
    middles = twice_the_middle / 2 + step * (np.arange(SIZE) + 0.5 - SIZE / 2)
    distances = abs(np.arange(-side, pixels + side) + 0.5 - middles[:, None])
    shares = np.maximum(1 - distances / max(step, 1), 0)
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))[:, side:-side]


def letter_chances(glyphs: Sequence[Array | None]) -> Array:
    """A row for each glyph. One that is missing, or looks like no letter, may be any.

    A board is all capitals or all small letters, which is what tells I from l.
    """
    model, blank = _model(), np.zeros(SIZE * SIZE)
    inputs = np.array([blank if glyph is None else glyph for glyph in glyphs])
    hidden = np.maximum(inputs @ model["first"] + model["first_bias"], 0)
    scores = hidden @ model["second"] + model["second_bias"]
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances[[glyph is None for glyph in glyphs]] = np.arange(2 * LETTERS + 1) == 2 * LETTERS
    chances /= chances.sum(axis=1, keepdims=True)
    case = max(np.split(chances[:, :-1], 2, axis=1), key=np.sum)
    chosen = case + chances[:, -1:] / LETTERS + 1e-7
    return np.asarray(chosen / chosen.sum(axis=1, keepdims=True))


@functools.cache
def _model() -> dict[str, Array]:
    with np.load(MODEL) as stored:
        return {name: weights.astype(np.float32) for name, weights in stored.items()}
