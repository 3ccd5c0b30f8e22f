"""Whatever the parsers are given, only the project's own errors come out."""

import gzip
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

import wordsieve
from wordsieve import Game, WordLists, WordsieveError, hangman
from wordsieve.wordle.feedback import split_clue

LISTS = WordLists(["bat", "cat", "mät"])
GAME, DICTIONARY = Game(LISTS), hangman.Dictionary(["bat", "cat", "it's", "mät"])
TREE = {"format": "wordsieve-tree", "version": 1, "tree": {"guess": "bat", "wins": True}}
PIECES = [
    *"\n\n\r\t ,;:=#\"'[]{}|.-_%\0\ufeff\u0301İß²🟩🟨⬛",
    *["bat", "cat", "Word", "weight", "total", "1", "0", "2,5", "1e999", "nan", "٣", "9" * 30],
    *["BGG1", "GGG2", "bgg", "Wordle 1 2/6*", "X/6", ":green_square:", "March 3", '["bat",', "]"],
]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)
KEYS = st.sampled_from(["guess", "wins", "then", "BGG", "word", "count", "tree", "clues", "mode"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(PIECES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
HEADER = st.dictionaries(st.sampled_from([*TREE, "words", "clues", "max_guesses", "mode"]), JSON)
DOCUMENT = TEXT | JSON.map(json.dumps) | HEADER.map(lambda changes: json.dumps(TREE | changes))
CONTENT = st.one_of(
    DOCUMENT.map(str.encode),
    DOCUMENT.map(str.encode),
    DOCUMENT.map(lambda text: text.encode("utf-16")[:-1]),
    DOCUMENT.map(lambda text: gzip.compress(text.encode(), mtime=0)[:-3]),
    st.binary(max_size=30),
)

READERS = {
    "answers": WordLists.from_files,
    "answers of a length": lambda path: WordLists.from_files(path, length=3, accents="fold"),
    "past": LISTS.with_past_file,
    "dictionary": lambda path: hangman.Dictionary.from_file(path).shapes,
    "goals": lambda path: list(
        map(hangman.Game(DICTIONARY).parse_goal, DICTIONARY.read_goals(path))
    ),
    "tree": lambda path: wordsieve.verify(wordsieve.load_tree(path), GAME.start()),
}
PARSERS = {
    "clue": lambda text: wordsieve.replay(GAME, [split_clue(text)]),
    "share": lambda text: wordsieve.parse_share(text, 3),
    "pattern": lambda text: hangman.Game(DICTIONARY).position(text, text[::3]).candidates,
    "letter": lambda text: hangman.Game(DICTIONARY).start("__'_").after(text),
}


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=300)
@given(content=CONTENT)
def test_files(name, content):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "file").write_bytes(content)
        check(READERS[name], Path(folder, "file"))


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=300)
@given(text=TEXT)
def test_typed_text(name, text):
    check(PARSERS[name], text)


def check(parse, given):
    try:
        parse(given)
    except WordsieveError as error:
        assert str(error).isprintable()
        assert str(error).endswith(".")
