"""What a tree records only where it applies. The text formats keep these in comments."""

import re
from dataclasses import replace
from typing import Any

from wordsieve.errors import BadFile
from wordsieve.wordle.trees.tree import Tree
from wordsieve.words.alphabets import Alphabet

FOREIGN_EDITION = 2  # of a tree that names none, in a format that edition 1 did not have
KINDS = {"edition": int, "language": str, "accents": str, "past": list}
_EDITION = re.compile(r"^# edition (\d{1,4})\b", re.MULTILINE)
_NOTE = re.compile(r"^# --(language|accents|past) (\S[^\r\n,]*)", re.MULTILINE)


def notes_of(tree: Tree) -> dict[str, Any]:
    return {name: value for name in KINDS if (value := getattr(tree, name))}


def with_notes(tree: Tree, notes: dict[str, Any]) -> Tree:
    Alphabet.of(notes.get("language"), notes.get("accents"))  # which refuses what it does not know
    if not all(isinstance(word, str) for word in notes.get("past", ())):
        raise BadFile("its past answers are not all words.")
    notes = notes | {"past": tuple(notes.get("past", ()))}
    return replace(tree, **notes)


def comments(tree: Tree) -> list[str]:
    notes = notes_of(tree)
    edition = [f"# edition {notes.pop('edition')}"] if tree.edition else []
    return edition + [
        f"# --{name} {' '.join(v) if name == 'past' else v}" for name, v in notes.items()
    ]


def in_comments(text: str) -> dict[str, Any]:
    notes = {name: v.split() if name == "past" else v.strip() for name, v in _NOTE.findall(text)}
    return notes | ({"edition": int(edition[1])} if (edition := _EDITION.search(text)) else {})
