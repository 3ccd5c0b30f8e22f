"""A picture file as an array of pixels."""

import contextlib
import io
import math
import re
import struct
import sys
import warnings

import numpy as np

from wordsieve.errors import BadFile, missing_extra
from wordsieve.support import limits
from wordsieve.support.arrays import Array

_WORKING_PIXELS = 4_000_000  # a larger picture is reduced, and its tiles are still large enough
_PLAIN = re.compile(rb"P6 (\d{1,6}) (\d{1,6}) 255\n")  # a PPM, in which a browser gives its pixels
_DAMAGE = (OSError, ValueError, TypeError, SyntaxError, EOFError, struct.error)  # as Pillow says it


def pixels_of(data: bytes, name: str) -> Array:
    """By row, column and channel. The size is checked before anything is unpacked."""
    too_large = BadFile(f"{name} is too large: the limit is {limits.PIXELS // 10**6} megapixels.")
    damaged = BadFile(f"{name} is not a whole PNG, JPEG or WebP picture.")
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        raise BadFile(
            f"{name} is a HEIC picture: save it as PNG or JPEG first. On an iPhone, do that in "
            "Files with Quick Actions, Convert Image; on a Mac, export it from Preview."
        )
    if plain := _PLAIN.match(data):
        if (size := int(plain[1]) * int(plain[2])) > limits.PIXELS:
            raise too_large
        if len(data) - plain.end() != 3 * size or size > _WORKING_PIXELS:
            raise damaged
        flat = np.frombuffer(data, np.uint8, offset=plain.end())
        return flat.reshape(int(plain[2]), int(plain[1]), 3).astype(np.int16)
    try:
        from PIL import Image, ImageOps
    except ImportError:
        is_browser = sys.platform == "emscripten"  # which has already failed to decode it
        raise (damaged if is_browser else missing_extra("A screenshot", "screenshot")) from None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            opened = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if (size := opened.width * opened.height) > limits.PIXELS:
                raise too_large
            opened.load()
            with contextlib.suppress(*_DAMAGE):  # damaged EXIF leaves the pixels sound
                ImageOps.exif_transpose(opened, in_place=True)
            if opened.has_transparency_data:
                white = Image.new("RGBA", opened.size, "white")
                picture = Image.alpha_composite(white, opened.convert("RGBA")).convert("RGB")
            else:
                picture = opened.convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except BadFile:
        raise
    except _DAMAGE:
        raise damaged from None
    return np.asarray(picture.reduce(math.ceil(math.sqrt(size / _WORKING_PIXELS))), np.int16)
