"""Our own format, described in docs/trees.md. Every later release must read every version."""

import bisect
import itertools
import json
import json.decoder
import json.scanner
import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from wordsieve.errors import BadFile, quoted
from wordsieve.support import limits
from wordsieve.wordle.feedback import Clue, parse_feedback, split_clue
from wordsieve.wordle.game import Mode
from wordsieve.wordle.trees.tree import Play, Tree
from wordsieve.words.spelling import parse_word

FORMAT, VERSION = "wordsieve-tree", 1


def write(tree: Tree) -> str:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "words": tree.words,
        **({"edition": tree.edition} if tree.edition else {}),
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


class _Object(dict[str, Any]):
    line: int


def read(text: str) -> Tree:
    try:
        header = _decode(text)
        if header.get("format") != FORMAT:
            raise BadFile(f'it lacks "format": "{FORMAT}".')
        if header.get("version") != VERSION:
            version = quoted(header.get("version"))
            raise BadFile(f"it has version {version}, and this Wordsieve reads version {VERSION}.")
        clues = tuple(map(_clue, _field(header, "clues", list, [])))
        found = list(_plays(_field(header, "tree", dict), clues))
    except json.JSONDecodeError as error:
        raise BadFile(f"line {error.lineno} is not valid JSON.") from None
    except RecursionError:
        raise BadFile("it is nested too deeply.") from None
    mode = header.get("mode")
    if mode not in (None, *get_args(Mode)):
        raise BadFile(f"there is no mode {quoted(mode)}.")
    plays, lines = zip(*found, strict=True)
    words, limit = _field(header, "words", str | None), _field(header, "max_guesses", int | None)
    return Tree(plays, lines, clues, words, mode, limit, _field(header, "edition", int | None))


def _decode(text: str) -> _Object:
    """`json.loads`, with each object knowing its line, and no key allowed twice."""
    breaks = [found.start() for found in re.finditer("\r\n|\r|\n", text)]
    decoder: Any = json.JSONDecoder(
        object_pairs_hook=list, parse_int=lambda digits: int(digits[:20])
    )
    parse = decoder.parse_object

    def parse_object(place: tuple[str, int], *rest: Any) -> tuple[_Object, int]:
        pairs, end = parse(place, *rest)
        found = _Object(pairs)
        found.line = bisect.bisect_left(breaks, place[1]) + 1
        if len(found) < len(pairs):
            raise BadFile(f"the object at line {found.line} has a key twice.")
        return found, end

    decoder.parse_object = parse_object
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    header: _Object = decoder.decode(text)
    return header


def _field(holder: _Object, key: str, kind: Any, default: object = None) -> Any:
    value = holder.get(key, default)
    if not isinstance(value, kind):
        raise BadFile(f"the object at line {holder.line} has no proper {quoted(key)}.")
    return value


def _clue(text: object) -> Clue:
    guess, feedback = split_clue(str(text))
    return Clue(word := parse_word(guess), parse_feedback(feedback, len(word)))


def _plays(node: _Object, before: Play) -> Iterator[tuple[Play, int]]:
    """Each play, with the line of the guess that ends it."""
    limits.check(len(before) + 1, limits.CLUES, "guesses in a game")
    guess, branches = parse_word(_field(node, "guess", str)), _field(node, "then", dict, {})
    if _field(node, "wins", bool, False) or not branches:
        yield (*before, Clue(guess, "G" * len(guess))), node.line
    for feedback in branches:
        clue = Clue(guess, parse_feedback(feedback, len(feedback)))
        yield from _plays(_field(branches, feedback, dict), (*before, clue))
