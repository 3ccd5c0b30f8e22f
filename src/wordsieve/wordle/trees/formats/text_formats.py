"""Trees as text: a game on each line, and Alex Selby's format, which leaves repeats blank.

salet,courd,nymph               salet BBBBB1 courd BBBBB2 nymph GGGGG3
salet,courd,nymph,pygmy                                         BGYYB3 pygmy GGGGG4
"""

import csv
import io
import re
from dataclasses import replace
from typing import Any

from wordsieve.errors import BadFile, WordsieveError, quoted
from wordsieve.support import limits
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import feedback_for
from wordsieve.wordle.trees.formats.notes import FOREIGN_EDITION, comments, in_comments, with_notes
from wordsieve.wordle.trees.tree import Play, Tree
from wordsieve.words.alphabets import Alphabet
from wordsieve.words.bundled import NAMES
from wordsieve.words.spelling import normalise, parse_word

_FORMULA = tuple("=+-@")  # what a spreadsheet would run, unless an apostrophe comes first
_NO_GAME = re.compile(r'#.*|^```.*|^"?sep=.*')
_FEEDBACK = re.compile(r"([GYB]{2,15})([1-9][0-9]{0,3})", re.IGNORECASE)


def write_games(tree: Tree) -> str:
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


def read_games(text: str) -> Tree:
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


def write_selby(tree: Tree) -> str:
    lines = comments(tree)
    previous: list[str] = []
    for play in tree.plays:
        fields = [f for turn, c in enumerate(play, 1) for f in (c.guess, f"{c.feedback}{turn}")]
        shared = 0
        while shared < len(previous) and fields[shared] == previous[shared]:
            shared += 1
        lines.append(" ".join([" " * len(field) for field in fields[:shared]] + fields[shared:]))
        previous = fields
    return "\n".join(lines) + "\n"


def read_selby(text: str) -> Tree:
    plays: list[Play] = []
    lines = []
    for number, line in enumerate(text.splitlines(), start=1):
        if fields := line.partition("#")[0].split():
            plays.append(_play(fields, plays[-1] if plays else (), number))
            limits.check(len(plays[-1]), limits.CLUES, "guesses in a game")
            lines.append(number)
    if not plays:
        raise BadFile("it is empty.")
    return with_notes(Tree(tuple(plays), tuple(lines)), in_comments(text))


def _play(fields: list[str], previous: Play, number: int) -> Play:
    """The numbers on the feedback say which turn a line starts at, so columns do not matter."""
    repeats_guess = len(fields) % 2 == 1
    pairs = ["", *fields] if repeats_guess else fields
    play: list[Clue] = []
    for word, marked in zip(pairs[::2], pairs[1::2], strict=True):
        found = _FEEDBACK.fullmatch(marked)
        if not found:
            raise BadFile(f"line {number} has {quoted(marked)} for feedback such as BYBBG1.")
        before = int(found[2]) - 1
        if not play and before + repeats_guess <= len(previous):
            play = list(previous[:before])
        if before != len(play) or not (word or before < len(previous)):
            raise BadFile(f"line {number} has {quoted(marked)} out of turn.")
        play.append(Clue(normalise(word) or previous[before].guess, found[1].upper()))
    return tuple(play)
