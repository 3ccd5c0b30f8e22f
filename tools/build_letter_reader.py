"""Retrain the network that reads the letters of a screenshot. It takes a few minutes.

It sees only letters drawn here, in the open fonts of the Debian packages below, and never a real
screenshot. It also needs scikit-learn from PyPI, and the extra `screenshot`.
"""

import io
import random
import re
import string
import subprocess
import warnings
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from sklearn.neural_network import MLPClassifier

from wordsieve.daily.screenshots.letters import MODEL, glyph_of

PACKAGES = [
    "fonts-cantarell",
    "fonts-comic-neue",
    "fonts-crosextra-caladea",
    "fonts-crosextra-carlito",
    "fonts-dejavu-core",
    "fonts-firacode",
    "fonts-inter",
    "fonts-jetbrains-mono",
    "fonts-lato",
    "fonts-league-spartan",
    "fonts-liberation",
    "fonts-open-sans",
    "fonts-quicksand",
    "fonts-roboto-slab",
    "fonts-roboto-unhinted",
    "fonts-urw-base35",
]
UNUSUAL = re.compile(r"(?i)italic|oblique|thin|hair|light|symbol|D050|Z003|alternates")
SIGNS = "#%&*+=?@<>~^34789"  # none is like a letter
SAMPLES_PER_PACKAGE, HIDDEN = 9000, 192
SIDE = 96  # of a tile, as it is drawn


def fonts_of(package: str) -> list[str]:
    files = subprocess.check_output(["dpkg", "-L", package], text=True).splitlines()
    return sorted(f for f in files if f.endswith((".ttf", ".otf")) and not UNUSUAL.search(f))


def draw_tile(text: str, font: ImageFont.FreeTypeFont, draw: random.Random) -> np.ndarray | None:
    """The glyph of a tile that was squeezed, shrunk and compressed, as screenshots are."""
    fill, ink = draw.choice([(58, 248), (120, 255), (170, 255), (195, 255), (150, 0), (220, 20)])
    tile = Image.new("L", (SIDE, SIDE), fill)
    centre = SIDE / 2 + draw.uniform(-2, 2), SIDE / 2 + draw.uniform(-2, 2)
    bolder = draw.choice([0, 0, 0, 1, 2])
    ImageDraw.Draw(tile).text(centre, text, ink, font, "mm", stroke_width=bolder)
    height = round(16 * 2 ** draw.uniform(0, 2.3))
    size = round(height * draw.uniform(0.85, 1.15)), height
    tile = tile.resize(size, draw.choice([Image.Resampling.BILINEAR, Image.Resampling.LANCZOS]))
    tile.save(file := io.BytesIO(), "JPEG", quality=draw.randint(25, 100))
    return glyph_of(np.asarray(Image.open(file).convert("RGB"), np.int16), np.full(3, fill))


def samples(package: str) -> list[tuple[np.ndarray, int]]:
    """Capitals are the usual. What is no letter is a sign, or several letters, as in a message."""
    draw, letters = random.Random(package), string.ascii_uppercase + string.ascii_lowercase
    fonts = [ImageFont.truetype(file, 52) for file in fonts_of(package)]
    small = [font.font_variant(size=24) for font in fonts]
    found = []
    for _ in range(SAMPLES_PER_PACKAGE):
        label, font = draw.choices(range(53), [3] * 26 + [1] * 26 + [8])[0], draw.choice(fonts)
        if label < len(letters):
            text = letters[label]
        elif draw.random() < 0.5:
            text = draw.choice(SIGNS)
        else:
            text, font = "".join(draw.choices(letters, k=draw.randint(2, 4))), draw.choice(small)
        if (glyph := draw_tile(text, font, draw)) is not None:
            found.append((glyph, label))
    return found


def main() -> None:
    with ProcessPoolExecutor() as pool:
        drawn = [sample for each in pool.map(samples, PACKAGES) for sample in each]
    glyphs, labels = map(np.array, zip(*drawn, strict=True))
    network = MLPClassifier([HIDDEN], alpha=0.02, batch_size=256, max_iter=30, random_state=0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # that it stopped at max_iter
        network.fit(glyphs, labels)
    names = "first", "second", "first_bias", "second_bias"
    weights = (each.astype(np.float16) for each in (*network.coefs_, *network.intercepts_))
    np.savez_compressed(MODEL, **dict(zip(names, weights, strict=True)))
    print(f"{len(labels):,} glyphs, {network.score(glyphs, labels):.2%} of them right")


if __name__ == "__main__":
    main()
