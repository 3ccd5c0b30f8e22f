"""A picture file as an array of pixels."""

import contextlib
import io
import math
import struct
import warnings

import numpy as np
from PIL import Image, ImageOps

from wordsieve.errors import BadFile
from wordsieve.support import limits
from wordsieve.support.arrays import Array

_WORKING_PIXELS = 4_000_000  # a larger picture is reduced, and its tiles are still large enough
_DAMAGE = (OSError, ValueError, TypeError, SyntaxError, EOFError, struct.error)  # as Pillow says it


def pixels_of(data: bytes, name: str) -> Array:
    """By row, column and channel. The size is checked before anything is unpacked."""
    too_large = BadFile(f"{name} is too large: the limit is {limits.PIXELS // 10**6} megapixels.")
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        raise BadFile(
            f"{name} is a HEIC picture: save it as PNG or JPEG first. On an iPhone, do that in "
            "Files with Quick Actions, Convert Image; on a Mac, export it from Preview."
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if (size := opened.width * opened.height) > limits.PIXELS:
                raise too_large
            opened.load()
            with contextlib.suppress(*_DAMAGE):  # damaged EXIF leaves the pixels sound
                ImageOps.exif_transpose(opened, in_place=True)
            picture = _on_white(opened)
    except Image.DecompressionBombError:
        raise too_large from None
    except BadFile:
        raise
    except _DAMAGE:
        raise BadFile(f"{name} is not a whole PNG, JPEG or WebP picture.") from None
    return np.asarray(picture.reduce(math.ceil(math.sqrt(size / _WORKING_PIXELS))), np.int16)


def _on_white(picture: Image.Image) -> Image.Image:
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    white = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(white, picture.convert("RGBA")).convert("RGB")
