"""Our own format, described in docs/trees.md. Every later release must read every version."""

import itertools
import json
from collections.abc import Iterator, Sequence
from typing import get_args

from wordsieve.errors import BadFile, quoted
from wordsieve.support import limits
from wordsieve.wordle.feedback import Clue, parse_feedback, split_clue
from wordsieve.wordle.game import Mode
from wordsieve.wordle.trees.formats.json_lines import Object, field
from wordsieve.wordle.trees.formats.notes import KINDS, notes_of, with_notes
from wordsieve.wordle.trees.tree import Play, Tree
from wordsieve.words.spelling import parse_word

FORMAT, VERSION = "wordsieve-tree", 1


def write(tree: Tree) -> str:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "words": tree.words,
        **notes_of(tree),
        "mode": tree.mode,
        "max_guesses": tree.max_guesses,
        "clues": [str(clue) for clue in tree.clues],
    }
    fields = "".join(f"{_text(key)}: {_text(value)},\n" for key, value in header.items())
    return f'{{\n{fields}"tree": {_node(sorted(tree.plays), len(tree.clues), "")}\n}}\n'


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _node(plays: Sequence[Play], turn: int, indent: str) -> str:
    """A line for each guess, so that a fault's line number says where it is."""
    wins = any(play[turn].is_win for play in plays)
    text = f'{{"guess": {_text(plays[0][turn].guess)}, "wins": {_text(wins)}'
    going_on = (play for play in plays if not play[turn].is_win)
    branches = [
        f'\n{indent}  "{feedback}": {_node(list(group), turn + 1, indent + "  ")}'
        for feedback, group in itertools.groupby(going_on, lambda play: play[turn].feedback)
    ]
    return text + (f', "then": {{{",".join(branches)}}}' if branches else "") + "}"


def read(header: Object) -> Tree:
    if header.get("format") != FORMAT:
        raise BadFile(f'it lacks "format": "{FORMAT}".')
    if header.get("version") != VERSION:
        version = quoted(header.get("version"))
        raise BadFile(f"it has version {version}, and this Wordsieve reads version {VERSION}.")
    clues = tuple(map(_clue, field(header, "clues", list, [])))
    plays, lines = zip(*_plays(field(header, "tree", dict), clues), strict=True)
    mode = header.get("mode")
    if mode not in (None, *get_args(Mode)):
        raise BadFile(f"there is no mode {quoted(mode)}.")
    words, limit = field(header, "words", str | None), field(header, "max_guesses", int | None)
    notes = {name: field(header, name, kind) for name, kind in KINDS.items() if header.get(name)}
    return with_notes(Tree(plays, lines, clues, words, mode, limit), notes)


def _clue(text: object) -> Clue:
    guess, feedback = split_clue(str(text))
    return Clue(word := parse_word(guess), parse_feedback(feedback, len(word)))


def _plays(node: Object, before: Play) -> Iterator[tuple[Play, int]]:
    """Each play, with the line of the guess that ends it."""
    limits.check(len(before) + 1, limits.CLUES, "guesses in a game")
    guess, branches = parse_word(field(node, "guess", str)), field(node, "then", dict, {})
    if field(node, "wins", bool, False) or not branches:
        yield (*before, Clue(guess, "G" * len(guess))), node.line
    for feedback in branches:
        clue = Clue(guess, parse_feedback(feedback, len(feedback)))
        yield from _plays(field(branches, feedback, dict), (*before, clue))
