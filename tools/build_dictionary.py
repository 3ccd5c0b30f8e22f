"""Rebuild the English dictionary: SCOWL says what is a word, and wordfreq how common it is.

The words that are too rare for it go into a file of their own, for Hangman's letter model.

Needs wordfreq from PyPI, and Debian's scowl package, installed or unpacked.
"""

import argparse
import re
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path

from wordfreq import zipf_frequency

DATA = Path(__file__).resolve().parent.parent / "src/wordsieve/words/data"

LARGEST_SIZE = 70  # of SCOWL's lists; beyond it words are obscure
COMMON_SIZE = 50  # what a larger list adds must be in use, and is rarer than its spelling suggests
RAREST = 1.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path("/"), help="where scowl is unpacked")
    scowl = parser.parse_args().root / "usr/share/dict/scowl"
    lists = [
        path
        for spelling in ("english", "american", "british", "variant_1")
        for kind in ("words", "contractions")
        for path in scowl.glob(f"{spelling}-{kind}.*")
    ]
    if not lists:
        parser.error(f"There are no SCOWL lists in {scowl}.")
    sizes = {"i": 10}  # SCOWL has it among the capitals
    for path in sorted(lists, key=lambda path: int(path.suffix[1:])):
        for word in path.read_text(encoding="utf-8", errors="replace").split():
            sizes.setdefault(re.sub("^I'", "i'", word), int(path.suffix[1:]))
    bands, obscure = defaultdict(list), []
    for word, size in sorted(sizes.items()):
        if size > LARGEST_SIZE or not re.fullmatch(r"[ai]|[a-zà-ÿ]{2,}|[a-z]+'[a-z]+", word):
            continue
        zipf = zipf_frequency(word, "en", wordlist="large")
        if zipf >= 2 or ("'" not in word and (zipf or size <= 60)):
            bands[max(round(zipf - (size > COMMON_SIZE), 1), RAREST)].append(word)
        elif re.fullmatch("[a-z]+", word):
            obscure.append(word)
    write_frequencies("english.txt", bands)
    write_frequencies("obscure.txt", {0: obscure})


def write_frequencies(name: str, bands: dict[float, list[str]]) -> None:
    """The credits, then a line for each Zipf frequency with its words, the commonest first."""
    lines = [
        f"# Derived from wordfreq {version('wordfreq')} (CC BY-SA 4.0) and SCOWL 2020.12.07: see "
        "LICENSE-wordfreq.txt and LICENSE-scowl.txt.",
        *(f"{zipf:.1f} {' '.join(bands[zipf])}" for zipf in sorted(bands, reverse=True)),
    ]
    (DATA / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    print(f"{name}: {sum(map(len, bands.values())):,} words")


if __name__ == "__main__":
    main()
