"""The formats that are only written: a picture for Graphviz, and a page that needs no server."""

import json
from pathlib import Path

from wordsieve.wordle.trees.formats.json_formats import write_json
from wordsieve.wordle.trees.tree import Play, Tree


def write_page(tree: Tree) -> str:
    template = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    return template.replace("STRATEGY", write_json(tree).replace("<", "\\u003c"))


def write_graph(tree: Tree) -> str:
    """A guess that can win is filled green."""
    lines = ["digraph strategy {", "  rankdir=LR;", "  node [shape=box];"]
    winning = {play[:-1] for play in tree.plays}
    numbers: dict[Play, int] = {}
    for play in tree.plays:
        for turn in range(len(tree.clues), len(play)):
            if play[:turn] in numbers:
                continue
            number = numbers[play[:turn]] = len(numbers)
            style = ", style=filled, fillcolor=palegreen" * (play[:turn] in winning)
            label = json.dumps(play[turn].guess, ensure_ascii=False)
            lines.append(f"  {number} [label={label}{style}];")
            if turn > len(tree.clues):
                parent = numbers[play[: turn - 1]]
                lines.append(f'  {parent} -> {number} [label="{play[turn - 1].feedback}"];')
    return "\n".join([*lines, "}\n"])
