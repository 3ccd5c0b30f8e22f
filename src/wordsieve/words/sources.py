"""The bundled files of words. Frequencies are on the Zipf scale."""

import functools
from pathlib import Path


def bundled_lines(name: str) -> list[str]:
    text = (Path(__file__).parent / "data" / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def english_frequencies(name: str = "english.txt") -> dict[str, float]:
    """Each line of the file has a frequency, and then every word that has it."""
    frequencies: dict[str, float] = {}
    for zipf, *words in map(str.split, bundled_lines(name)):
        frequencies |= dict.fromkeys(words, float(zipf))
    return frequencies


@functools.cache
def offensive_words(language: str) -> frozenset[str]:
    """Obscenities and slurs. Each line of the file has a language's code, and then its words."""
    lines = (line for line in bundled_lines("offensive.txt") if line.startswith(f"{language} "))
    return frozenset(word for line in lines for word in line.split()[1:])
