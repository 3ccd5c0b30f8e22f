"""Strategy trees as files, in the format that the extension names."""

import json
import re
from pathlib import Path

from wordsieve.errors import BadFile, WordsieveError, quoted
from wordsieve.support.arguments import checked
from wordsieve.support.files import FileName, check_writable, read_text, write_atomically
from wordsieve.wordle.trees.formats import pictures
from wordsieve.wordle.trees.formats.json_formats import decode, read_json, read_olson, write_json
from wordsieve.wordle.trees.formats.text_formats import (
    read_games,
    read_selby,
    write_games,
    write_selby,
)
from wordsieve.wordle.trees.tree import Tree

_WRITERS = {
    ".json": write_json,
    ".tree": write_selby,
    ".csv": write_games,
    ".dot": pictures.write_graph,
    ".html": pictures.write_page,
}


def load_tree(path: FileName, *, encoding: str | None = None) -> Tree:
    """Read a tree in any format of docs/trees.md, whatever the file is called."""
    text = read_text(path, encoding)
    try:
        return _read(text)
    except json.JSONDecodeError as error:
        fault = f"line {error.lineno} is not valid JSON."
    except RecursionError:
        fault = "it is nested too deeply."
    except WordsieveError as error:
        fault = str(error)
    raise BadFile(f"{quoted(path)} is not a strategy tree: {fault}")


def _read(text: str) -> Tree:
    if text.lstrip().startswith(("digraph", "<!doctype")):
        raise BadFile("it is a Graphviz picture or a page, which cannot be read back.")
    if found := re.match(r"(\s*)(?:export default)?(\s*\{.*)", text, re.DOTALL):
        root = decode(found[1] + found[2].rstrip().removesuffix(";"))
        return read_olson(root) if "guess" in root else read_json(root)
    first = next(filter(None, (line.partition("#")[0].strip() for line in text.splitlines())), "")
    is_selbys = re.search(r"[^\s,;] +[^\s,;]|\b[GYBgyb]{2,}\d", first)
    return read_selby(text) if is_selbys else read_games(text)


@checked
def save_tree(tree: Tree, path: FileName) -> None:
    """Write a tree as .json, .tree (Selby's format), .csv, .dot (Graphviz) or .html (a page)."""
    check_tree_file(path, has_tiles=not tree.rule)
    write_atomically(path, _WRITERS[Path(path).suffix.lower()](tree).encode())


def check_tree_file(path: FileName, *, has_tiles: bool = True) -> None:
    if not has_tiles and Path(path).suffix.lower() != ".json":
        raise BadFile(f"Cannot write {quoted(path)}: only .json holds a game without tiles.")
    if Path(path).suffix.lower() not in _WRITERS:
        endings = ".json, .tree, .csv, .dot or .html"
        raise BadFile(f"Cannot write {quoted(path)}: a tree's name ends in {endings}.")
    check_writable(path)
