"""Screenshots that the tests draw themselves."""

import io
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from wordsieve import score

_FOLDER = Path(matplotlib.get_data_path(), "fonts/ttf")
FONTS = {
    "dejavu": _FOLDER / "DejaVuSans-Bold.ttf",
    "mono": _FOLDER / "DejaVuSansMono.ttf",
    "stix": _FOLDER / "STIXGeneralBol.ttf",
    "computer modern": _FOLDER / "cmss10.ttf",
    "aileron": None,  # Pillow's own
}
# The page, then green, yellow and grey tiles, their ink, an outline, a key and other text.
PALETTES = {
    "light": "#ffffff #6aaa64 #c9b458 #787c7e #ffffff #d3d6da #d3d6da #000000",
    "dark": "#121213 #538d4e #b59f3b #3a3a3c #f8f8f8 #3a3a3c #818384 #f8f8f8",
    "light contrast": "#ffffff #f5793a #85c0f9 #787c7e #ffffff #d3d6da #d3d6da #000000",
    "dark contrast": "#121213 #f5793a #85c0f9 #3a3a3c #f8f8f8 #565758 #818384 #f8f8f8",
    "slate": "#0f172a #22c55e #eab308 #334155 #ffffff #475569 #475569 #ffffff",
    "pastel": "#fbfcff #79b851 #f3c237 #a4aec4 #ffffff #dee1e9 #dce1ed #393e4c",
    "dark ink": "#f4efe6 #8fd694 #ffd966 #c4c4c4 #202020 #b0a890 #e0d8c8 #202020",
}
SCREENS = {"phone": (6.2, 13), "desktop": (26, 14), "crop": (5.6, 6.8)}  # in tiles


def clues_of(*guesses, answer=None):
    return [f"{guess}:{score(guess, answer or guesses[-1])}" for guess in guesses]


def draw(clues, typed="", *, palette="light", font="dejavu", screen="phone", tile=56, **style):
    """`style` may have a corner `radius`, a `gap`, `lower` case, and a `filled` empty tile."""
    page, green, yellow, grey, ink, outline, key, text = PALETTES[palette].split()
    big, length = 2 * tile, len(clues[0].split(":")[0]) if clues else 5  # drawn large, then reduced
    pitch, radius = big * (1 + style.get("gap", 0.08)), style.get("radius", 0) * big
    width, height = (round(big * side) for side in SCREENS[screen])
    width += round((length - 5) * pitch)
    picture = Image.new("RGB", (width, height), page)
    pen, path = ImageDraw.Draw(picture), FONTS.get(font, font)

    def write(x, y, words, colour, size):
        face = ImageFont.truetype(path, size) if path else ImageFont.load_default(size)
        pen.text((x, y), words if style.get("lower") else words.upper(), colour, face, "mm")

    left = (width - (length - 1) * pitch - big) / 2
    top = 0.15 * big if screen == "crop" else 1.6 * big
    rows = [clue.split(":") for clue in clues] + [(typed, "")] + [("", "")] * 5
    for number, (word, feedback) in enumerate(rows[:6]):
        for place in range(length):
            x, y = left + place * pitch, top + number * pitch
            box = x, y, x + big, y + big
            if feedback:
                fill = {"G": green, "Y": yellow, "B": grey}[feedback[place]]
                pen.rounded_rectangle(box, radius, fill)
            elif style.get("filled"):
                pen.rounded_rectangle(box, radius, style["filled"])
            else:
                pen.rounded_rectangle(box, radius, None, outline, max(big // 28, 2))
            colour = ink if feedback else text
            write(x + big / 2, y + big / 2, word[place : place + 1], colour, round(0.55 * big))
    if screen != "crop":
        write(width / 2, 0.6 * big, "Word game", text, round(0.5 * big))
        known = {a: b for word, tiles in rows for a, b in zip(word, tiles, strict=False)}
        for number, letters in enumerate(["qwertyuiop", "asdfghjkl", "zxcvbnm"]):
            for place, letter in enumerate(letters):
                x = width / 2 + (place - len(letters) / 2) * 0.6 * big
                y = height - (3.3 - number) * big
                fill = {"G": green, "Y": yellow, "B": grey}.get(known.get(letter), key)
                pen.rounded_rectangle((x, y, x + 0.52 * big, y + 0.85 * big), big / 14, fill)
                write(x + 0.26 * big, y + 0.42 * big, letter, text, round(0.3 * big))
    return picture.reduce(2)


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
