"""Rebuild what Hangman's guesser knows beyond the dictionary: names, places, brands and slang.

Needs wordfreq from PyPI, and Debian's scowl package. Run build_dictionary.py first.
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path

from build_dictionary import write_frequencies
from wordfreq import top_n_list, zipf_frequency

from wordsieve.words.sources import english_frequencies, offensive_words

COMMONEST = 100_000  # of wordfreq's words
LARGEST_SIZE, COMMON_SIZE = 95, 60  # of SCOWL's lists of names
# What is added to the Zipf frequency. A friend sets a name more often than anyone writes it, while
# what no list of names has is often an abbreviation or a typing error.
FOR_A_COMMON_NAME, FOR_A_NAME, FOR_ANY_OTHER = 0.3, -0.3, -1.0
RAREST = 0.5
SPELLING = re.compile(r"(?=.*[aeiouy])(?:[a-zéèñöü]{2,20}|[a-z]+'(?!s$)[a-z]+)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path("/"), help="where scowl is unpacked")
    scowl = parser.parse_args().root / "usr/share/dict/scowl"
    lists = [*scowl.glob("*-upper.*"), *scowl.glob("*-proper-names.*")]
    if not lists:
        parser.error(f"There are no SCOWL lists in {scowl}.")
    sizes: dict[str, int] = {}
    for path in sorted(lists, key=lambda path: int(path.suffix[1:])):
        for name in path.read_text(encoding="utf-8", errors="replace").split():
            if not name.isupper():
                sizes.setdefault(name.lower(), int(path.suffix[1:]))
    ordinary, bands = english_frequencies(), defaultdict(list)
    words = {*top_n_list("en", COMMONEST, "large"), *(n for n in sizes if sizes[n] <= COMMON_SIZE)}
    for word in sorted(filter(SPELLING.fullmatch, words - offensive_words("en"))):
        is_common = sizes.get(word, LARGEST_SIZE) <= COMMON_SIZE
        more = FOR_A_COMMON_NAME if is_common else FOR_A_NAME if word in sizes else FOR_ANY_OTHER
        zipf = max(round(zipf_frequency(word, "en", wordlist="large") + more, 1), RAREST)
        # An ordinary word is listed again only if it is much commoner as a name.
        if word not in ordinary or (
            word in sizes and zipf > ordinary[word] + FOR_A_COMMON_NAME + 0.1
        ):
            bands[zipf].append(word)
    write_frequencies("names.txt", bands)


if __name__ == "__main__":
    main()
