"""Alex Selby's text format: a line for each answer, with what it shares with the last left blank.

salet BBBBB1 courd BBBBB2 nymph GGGGG3
                                BGYYB3 pygmy GGGGG4
"""

import re

from wordsieve.errors import BadFile, quoted
from wordsieve.support import limits
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.trees.formats.notes import comments, in_comments, with_notes
from wordsieve.wordle.trees.tree import Play, Tree
from wordsieve.words.spelling import normalise

_FEEDBACK = re.compile(r"([GYB]{2,15})([1-9][0-9]{0,3})", re.IGNORECASE)


def write(tree: Tree) -> str:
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


def read(text: str) -> Tree:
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
