"""Where words come from: the bundled files, and wordfreq. Frequencies are on the Zipf scale."""

import functools
import re
import unicodedata
from collections import Counter
from pathlib import Path

from wordsieve.errors import BadOption, missing_extra, quoted

_MOST_WORDS = 100_000  # rarer ones are mostly names, typing errors and other languages
_NO_ALPHABET = {"bn", "hi", "ja", "ko", "ta", "zh"}  # scripts with no one character for each tile
# wordfreq's lists hold foreign words too. Where a language is not here, its usual script decides.
_LETTERS = {
    "de": "äöü",
    "es": "áéíñóúü",
    "fr": "àâæçèéêëîïôœùûüÿ",
    "it": "àèéìíòóùú",
    "nl": "áèéëíïóöúü",
    "pt": "àáâãçéêíóôõúü",
    "tr": "âçîöûüğış",
}


def bundled_lines(name: str) -> list[str]:
    text = (Path(__file__).parent / "data" / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def english_frequencies() -> dict[str, float]:
    """Each line of the file has a frequency, and then every word that has it."""
    frequencies: dict[str, float] = {}
    for zipf, *words in map(str.split, bundled_lines("english.txt")):
        frequencies |= dict.fromkeys(words, float(zipf))
    return frequencies


@functools.lru_cache(2)
def language_frequencies(code: str) -> dict[str, float]:
    """The commonest words that are written in the language's own letters, commonest first."""
    try:
        import wordfreq
    except ImportError:
        raise missing_extra("Another language", "languages") from None
    known = sorted(wordfreq.available_languages().keys() - _NO_ALPHABET)
    if code not in known:
        raise BadOption(f"There are no words for {quoted(code)}: choose from {', '.join(known)}.")
    bands = wordfreq.get_frequency_list(code)  # a band for each hundredth of a power of ten
    letters = _letters(code, "".join(word for band in bands[:500] for word in band))
    frequencies: dict[str, float] = {}
    for number, band in enumerate(bands):
        words = (re.sub("σ$", "ς", word) for word in filter(letters.issuperset, band))
        frequencies |= dict.fromkeys(words, round(9 - number / 100, 2))
        if len(frequencies) >= _MOST_WORDS:
            break
    return frequencies


def _letters(code: str, sample: str) -> set[str]:
    if code in _LETTERS:
        latin = set("abcdefghijklmnopqrstuvwxyz") - set("qwx" if code == "tr" else "")
        return latin.union(_LETTERS[code])
    counts = Counter(filter(str.isalpha, sample))
    script = unicodedata.name(counts.most_common(1)[0][0]).split()[0]
    return {letter for letter in counts if unicodedata.name(letter, "").startswith(script)}
