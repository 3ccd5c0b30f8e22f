"""Strategy trees as files, in the format that the extension names."""

from pathlib import Path

from wordsieve.errors import BadFile, WordsieveError, quoted
from wordsieve.support.files import FileName, check_writable, read_text, write_atomically
from wordsieve.wordle.trees.formats import graphviz, json_tree, page, selby
from wordsieve.wordle.trees.tree import Tree

_WRITERS = {
    ".json": json_tree.write,
    ".tree": selby.write,
    ".dot": graphviz.write,
    ".html": page.write,
}


def load_tree(path: FileName) -> Tree:
    """Read a tree in our JSON or in Alex Selby's text format, whatever the file is called."""
    text = read_text(path)
    try:
        if text.lstrip().startswith(("digraph", "<!doctype")):
            raise BadFile(
                "it is a Graphviz picture or a page, and only .json and .tree files can be read."
            )
        return json_tree.read(text) if text.lstrip().startswith("{") else selby.read(text)
    except WordsieveError as error:
        raise BadFile(f"{quoted(path)} is not a strategy tree: {error}") from None


def save_tree(tree: Tree, path: FileName) -> None:
    """Write a tree as .json, .tree (Selby's format), .dot (Graphviz) or .html (a page)."""
    check_tree_file(path)
    write_atomically(path, _WRITERS[Path(path).suffix.lower()](tree).encode())


def check_tree_file(path: FileName) -> None:
    if Path(path).suffix.lower() not in _WRITERS:
        endings = ".json, .tree, .dot or .html"
        raise BadFile(f"Cannot write {quoted(path)}: a tree's name ends in {endings}.")
    check_writable(path)
