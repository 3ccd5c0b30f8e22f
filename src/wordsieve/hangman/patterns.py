"""Patterns as people write them: `_ a _ _ a _`, `?a??a?`, `-a--a-`, or just `6`."""

import re
from collections.abc import Container
from typing import NamedTuple

from wordsieve.errors import quoted
from wordsieve.words.dictionary import BLANK

_MARKS = "?.-*–—•·□"  # which people also use for a blank
_LENGTHS = re.compile(r"\(?[1-9]\d?(?:[ ,/+-]+[1-9]\d?)*\)?")
_WORD_GAP = re.compile(r"\s*[/|]\s*|\s{2,}")


class Reading(NamedTuple):
    pattern: str  # with _ for each blank, and one space between words
    notice: str = ""  # if the text could have meant something else


def read_pattern(text: str, words: Container[str]) -> Reading:
    """`words` are those known. Among them, a hyphen or a full stop is only punctuation."""
    typed = text = text.strip()
    if _LENGTHS.fullmatch(text):
        lengths = re.split(r"[ ,/+]+", text.strip("()"))
        return Reading(" ".join(re.sub(r"\d+", lambda n: BLANK * int(n[0]), n) for n in lengths))
    text = _closed_up(text.replace("…", "...").replace("—", "--" if "-" in text else "—"))
    mark = max(_MARKS, key=text.count)
    if BLANK in text and re.search(r"\*|[.?]\w", text):
        return Reading(text, "This pattern has _ for its blanks, so other signs are punctuation.")
    if BLANK in text or mark not in text or _is_finished(text, words):
        return Reading(text)
    text = text.replace(mark, BLANK)
    return Reading(text, f"Read {quoted(typed)} as {quoted(text)}, with {mark} for a blank.")


def read_update(text: str, pattern: str) -> str:
    """A later state of `pattern`, which settles where the words end and which signs are blanks."""
    tiles = re.sub(r"\s" if "/" in pattern else r"[\s/|]", "", text.replace("…", "..."))
    if len(tiles) != len(pattern.replace(" ", "")):
        return text
    new = iter(tiles)
    pairs = ((old, old if old == " " else next(new)) for old in pattern)
    return "".join(BLANK if old == BLANK and tile in _MARKS else tile for old, tile in pairs)


def _closed_up(text: str) -> str:
    """Tiles may be typed apart, and then a wider gap or a slash ends a word."""
    words = [word.split() for word in _WORD_GAP.split(text)]
    if max(map(len, words)) > 1 and all(len(tile) == 1 for word in words for tile in word):
        return " ".join("".join(word) for word in words if word)
    return " ".join(word for word in text.split() if word != "/")


def _is_finished(text: str, words: Container[str]) -> bool:
    """As well-known is, or a sentence with its full stop."""
    runs = re.split(r"(?<=\w)-(?=\w)|[,:;.?!]? ", text.lower().rstrip("!"))
    runs[-1] = re.sub(r"[.?]$", "", runs[-1])
    return len(runs) > 1 and all(run in words for run in runs)
