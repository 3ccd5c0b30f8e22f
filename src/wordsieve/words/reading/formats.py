"""Recognising a file's format."""

import re
from collections.abc import Collection

from wordsieve.errors import BadFile, quoted
from wordsieve.support.files import FileName, count_lines, read_text
from wordsieve.support.limits import FILE_BYTES, WORDS_IN_A_FILE
from wordsieve.words.reading import arrays, lines
from wordsieve.words.reading.table import Row, Table

# Invisible characters, and Markdown's fences.
_NOISE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]|```\w*")
_GROUPING_SPACE = re.compile(r"[\xa0\u202f](?<=\d.)(?=\d{3}\b)")
_ARRAYS = re.compile(
    r"""\A(?:\s*(?://|#).*\n){0,20}\s*[\[{]\s*["'\[\]{}]"""
    r"""|^[^\n"'#/]{0,99}(?:=|export default)[^\n"']{0,40}[\[({]"""
    r"""(?=[^"']*["'])""",
    re.MULTILINE,
)
_HUNSPELL = re.compile(r"\d+\s*\n(?:.*\n){0,999}?[^\W\d]+/\w")
_STEM = re.compile(r"[^\s/#]+")


def read_tables(
    path: FileName, encoding: str | None, names: Collection[str], phrases: bool | None
) -> list[Table]:
    """Only JSON and source code can hold several. `names` are headings that the user gave."""
    text = _GROUPING_SPACE.sub("", _NOISE.sub("", read_text(path, encoding)))
    lines_or_cells = count_lines(text), sum(map(text.count, ",;\t|")) // 2
    if max(lines_or_cells) > WORDS_IN_A_FILE or text.count(" ") > FILE_BYTES // 6:
        raise BadFile(f"{quoted(path)} is too long: the limit is {WORDS_IN_A_FILE:,} words.")
    if re.match(r"(?i)\s*(?:\{\\rtf|<[!?]?\w+[ >])", text):
        raise BadFile(f"{quoted(path)} is rich text, HTML or XML: save it as plain text.")
    if _ARRAYS.search(text[:20_000]):
        return arrays.parse(path, text)
    if _HUNSPELL.match(text):
        stems = enumerate(map(_STEM.match, text.splitlines()), start=1)
        rows = [Row(line, [stem[0]]) for line, stem in stems if stem]
        return [Table(rows[1:], origin="from Hunspell's stems, without their other forms")]
    return [lines.parse(path, text, names, phrases)]
