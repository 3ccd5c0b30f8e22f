"""A web page of one file that follows a tree, with no server."""

from pathlib import Path

from wordsieve.wordle.trees.formats import json_tree
from wordsieve.wordle.trees.tree import Tree


def write(tree: Tree) -> str:
    template = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    return template.replace("STRATEGY", json_tree.write(tree).replace("<", "\\u003c"))
