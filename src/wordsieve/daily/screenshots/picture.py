"""A picture file as an array of pixels."""

import io
import math
import warnings

import numpy as np
from PIL import Image, ImageOps

from wordsieve.errors import BadFile
from wordsieve.support import limits
from wordsieve.support.arrays import Array

_WORKING_PIXELS = 4_000_000  # a larger picture is reduced, and its tiles are still large enough


def pixels_of(data: bytes, name: str) -> Array:
    """By row, column and channel. The size is checked before anything is unpacked."""
    too_large = BadFile(f"{name} is too large: the limit is {limits.PIXELS // 10**6} megapixels.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if (size := opened.width * opened.height) > limits.PIXELS:
                raise too_large
            picture = _on_white(ImageOps.exif_transpose(opened) or opened)
    except Image.DecompressionBombError:
        raise too_large from None
    except BadFile:
        raise
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadFile(f"{name} is not a whole PNG, JPEG or WebP picture.") from None
    return np.asarray(picture.reduce(math.ceil(math.sqrt(size / _WORKING_PIXELS))), np.int16)


def _on_white(picture: Image.Image) -> Image.Image:
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    white = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
