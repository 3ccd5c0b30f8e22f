"""Rebuild the weights of today's game. docs/data.md gives the method.

Needs wordfreq from PyPI, and Debian's scowl package, installed or unpacked.
"""

import argparse
import math
import shutil
from importlib.metadata import version
from pathlib import Path

from wordfreq import zipf_frequency

DATA = Path(__file__).resolve().parent.parent / "src/wordsieve/words/data"

MASS = 125  # of all the other words together, where each classic answer weighs 1
LIGHTEST, HEAVIEST = 0.001, 0.6
MIDDLING_ZIPF, STEEPNESS = 2.0, 2.5
# By the smallest SCOWL list that has the word in lower case. This is what tells a word from a
# name or a brand, which are frequent too.
BY_DICTIONARY_SIZE = {50: 1.0, 60: 0.5, 70: 0.12, 80: 0.04}
IN_NO_DICTIONARY = 0.025
PLURAL, PAST_TENSE = 0.003, 0.02


def words_in(name: str) -> list[str]:
    return (DATA / name).read_text(encoding="utf-8").splitlines()[1:]


def dictionary_sizes(scowl: Path) -> dict[str, int]:
    sizes: dict[str, int] = {}
    paths = [p for kind in ("english", "american") for p in scowl.glob(f"{kind}-words.*")]
    for path in sorted(paths, key=lambda path: int(path.suffix[1:])):
        for word in path.read_text(encoding="utf-8", errors="replace").split():
            sizes.setdefault(word, int(path.suffix[1:]))
    return sizes


def form(word: str, sizes: dict[str, int]) -> float:
    """Plain plurals and past tenses are those whose stem is at least about as well known."""

    def has_stem(*stems: str) -> bool:
        return any(sizes.get(stem, 999) <= max(sizes.get(word, 95), 55) for stem in stems)

    if word.endswith("s") and not word.endswith("ss"):
        stems = [word[:-1], word[:-2], word[:-3] + "y"] if word.endswith("es") else [word[:-1]]
        return PLURAL if has_stem(*stems) or word not in sizes else 1
    if word.endswith("ed") and has_stem(word[:-1], word[:-2], word[:-3], word[:-3] + "y"):
        return PAST_TENSE
    return 1


def appeal(word: str, sizes: dict[str, int]) -> float:
    zipf = zipf_frequency(word, "en", wordlist="large")
    familiar = 1 / (1 + math.exp(STEEPNESS * (MIDDLING_ZIPF - zipf)))
    fits = (factor for size, factor in BY_DICTIONARY_SIZE.items() if sizes.get(word, 999) <= size)
    return familiar * next(fits, IN_NO_DICTIONARY) * form(word, sizes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path("/"), help="where scowl is unpacked")
    share = parser.parse_args().root / "usr/share"
    sizes = dictionary_sizes(share / "dict/scowl")
    if not sizes:
        parser.error(f"There are no SCOWL lists under {share}.")
    others = sorted(set(words_in("nyt-guesses.txt")) - set(words_in("classic-answers.txt")))
    appeals = {word: appeal(word, sizes) for word in others}
    scale = MASS / sum(appeals.values())
    weights = {word: round(min(each * scale, HEAVIEST), 3) for word, each in appeals.items()}
    lines = [
        f"# Derived from wordfreq {version('wordfreq')} (CC BY-SA 4.0) and SCOWL 2020.12.07: see "
        "LICENSE-wordfreq.txt and LICENSE-scowl.txt.",
        *(f"{word} {weight:g}" for word, weight in weights.items() if weight > LIGHTEST),
    ]
    (DATA / "nyt-weights.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    shutil.copyfile(share / "doc/scowl/copyright", DATA / "LICENSE-scowl.txt")
    print(f"nyt-weights.txt: {len(lines) - 1:,} words")


if __name__ == "__main__":
    main()
