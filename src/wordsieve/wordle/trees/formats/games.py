"""A game on each line: its guesses with commas between, ending with the answer.

salet,courd,nymph
salet,courd,nymph,pygmy
"""

import csv
import io
import re
from dataclasses import replace
from typing import Any

from wordsieve.errors import BadFile, WordsieveError
from wordsieve.support import limits
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import feedback_for
from wordsieve.wordle.trees.formats.notes import FOREIGN_EDITION, comments, in_comments, with_notes
from wordsieve.wordle.trees.tree import Tree
from wordsieve.words.alphabets import Alphabet
from wordsieve.words.bundled import NAMES
from wordsieve.words.spelling import parse_word

_FORMULA = tuple("=+-@")  # what a spreadsheet would run, unless an apostrophe comes first
_NO_GAME = re.compile(r'#.*|^```.*|^"?sep=.*')


def write(tree: Tree) -> str:
    rows = (
        [f"'{word}" if word.startswith(_FORMULA) else word for word, _ in play]
        for play in tree.plays
    )
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    games, noted = text.getvalue(), tree
    if tree.edition == FOREIGN_EDITION:
        noted = replace(noted, edition=None)
    if not games.isascii() and tree.words not in (None, "own"):  # feedback depends on the language
        noted = replace(noted, language="en" if tree.words in NAMES else tree.words)
    whole = "".join(f"{line}\n" for line in comments(noted)) + games
    return whole if whole.isascii() else f"\ufeff{whole}"


def read(text: str) -> Tree:
    notes: dict[str, Any] = {"edition": FOREIGN_EDITION} | in_comments(text)
    alphabet = Alphabet.of(notes.get("language"), notes.get("accents"))
    mark, plays, length = max(",;\t", key=text.count), {}, None
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            cells = next(
                csv.reader([_NO_GAME.sub("", line)], delimiter=mark, skipinitialspace=True)
            )
            if words := [cell.strip().removeprefix("'") for cell in cells if cell.strip()]:
                limits.check(len(words), limits.CLUES, "guesses in a game")
                length = length or len(parse_word(words[0]))
                words = [parse_word(word, length) for word in words]
                answer = alphabet.fold(words[-1])
                plays[number] = tuple(
                    Clue(w, feedback_for(alphabet.fold(w), answer)) for w in words
                )
        except (WordsieveError, csv.Error) as error:
            raise BadFile(f"line {number}: {error}") from None
    if not plays:
        raise BadFile("it is empty.")
    return with_notes(Tree(tuple(plays.values()), tuple(plays)), notes)
