"""Reading a user's file as a Wordle list, a Hangman dictionary or a list of phrases."""

import itertools
import logging
import re
from collections import Counter
from collections.abc import Sequence

from wordsieve.errors import BadFile, BadWord, quoted
from wordsieve.support.files import FileName
from wordsieve.support.wording import counted
from wordsieve.words.alphabets import Alphabet
from wordsieve.words.reading.entries import read_entries, read_lines, word_entries
from wordsieve.words.reading.phrases import phrase_entries
from wordsieve.words.reading.rows import Entry, fault_at
from wordsieve.words.spelling import LONGEST_ENTRY, normalise, parse_word

log = logging.getLogger(__name__)

_ENTRY = re.compile(r"[^\W_](?:[^\x00-\x1f\x7f-\x9f_]*)")


def read_words(
    path: FileName, length: int | None = None, alphabet: Alphabet | None = None
) -> dict[str, float]:
    """The words of a file with their weights (1 where none is given), in the file's order.

    With `length`, words of other lengths are skipped; without it, they are an error.
    """
    entries = read_entries(path)
    spell = alphabet.spell if alphabet else normalise
    if length:
        entries = _of_length(path, entries, [len(spell(e.text)) == length for e in entries])
    usual = Counter(len(spell(entry.text)) for entry in entries[:100]).most_common(1)
    words = []
    for line, text, _ in entries:
        try:
            words.append(parse_word(spell(text), usual[0][0] if 1 < usual[0][0] < 16 else None))
        except BadWord as error:
            raise fault_at(path, line, error) from None
    return _weighed(path, entries, words, f"words of {length} letters" if length else "words")


def _of_length(path: FileName, entries: list[Entry], fitting: list[bool]) -> list[Entry]:
    """What a system dictionary holds beside its words is skipped too: names and possessives."""
    kept = list(itertools.compress(entries, fitting))
    _notice_skipped(path, len(entries) - len(kept), "word", " of another length")
    if len(kept) < len(entries):
        plain = [entry for entry in kept if not re.search("['’.&/-]", entry.text)]
        _notice_skipped(path, len(kept) - len(plain), "word", " with punctuation")
        kept = [entry for entry in plain if not entry.text[0].isupper() or entry.weight]
        if 2 * len(kept) <= len(plain):  # so many capitals are a style, and mark no names
            return plain
        _notice_skipped(path, len(plain) - len(kept), "name", " with a capital")
    return kept


def read_dictionary(path: FileName, alphabet: Alphabet) -> dict[str, float]:
    """Words of any length, which may hold an apostrophe or a hyphen."""
    return _as_dictionary(path, read_entries(path), alphabet)


def _as_dictionary(path: FileName, entries: list[Entry], alphabet: Alphabet) -> dict[str, float]:
    kept = [
        entry
        for entry in entries
        if len(entry.text) <= LONGEST_ENTRY
        and (entry.text.isalpha() or (_ENTRY.fullmatch(entry.text) and entry.text[0].isalpha()))
    ]
    _notice_skipped(path, len(entries) - len(kept), "item", " that cannot be a word")
    lines = len({entry.line for entry in entries})
    if 1 < lines < len(entries) < 4 * lines:  # more like phrases than like running text
        log.warning("%s: took each word of a line on its own, and not as a phrase.", quoted(path))
    words = alphabet.spell("\n".join(entry.text for entry in kept)).split("\n") if kept else []
    return _weighed(path, kept, words, "words")


def read_phrases(path: FileName, alphabet: Alphabet) -> dict[str, float]:
    """A phrase on each line. A file of single words, weighted or not, is read as a dictionary."""
    lines = read_lines(path)
    entries = phrase_entries(path, lines)
    if entries is None:
        return _as_dictionary(path, word_entries(path, lines), alphabet)
    phrases = [" ".join(alphabet.spell(entry.text).split()) for entry in entries]
    return _weighed(path, entries, phrases, "phrases")


def _weighed(
    path: FileName, entries: Sequence[Entry], words: Sequence[str], wanted: str
) -> dict[str, float]:
    weights: dict[str, float] = {}
    written: dict[str, float] = {}
    for (line, text, weight), word in zip(entries, words, strict=True):
        if weight is None:
            weights.setdefault(word, 1.0)
        elif text not in written:  # Essen and essen are two entries, but one word
            written[text] = weight
            weights[word] = weight if weights.get(word) == weight else weights.get(word, 0) + weight
        elif written[text] != weight:
            raise fault_at(path, line, f"{quoted(word)} already has the weight {written[text]:g}.")
    if not weights:
        raise BadFile(f"{quoted(path)} holds no {wanted}.")
    if written and (bare := sum(entry.weight is None for entry in entries)):
        log.warning("%s: took the weight 1 for %s.", quoted(path), counted(bare, "word"))
    _notice_skipped(path, len(words) - len(weights), "repeated word")
    return weights


def _notice_skipped(path: FileName, count: int, noun: str, which: str = "") -> None:
    if count:
        log.warning("%s: skipped %s%s.", quoted(path), counted(count, noun), which)
