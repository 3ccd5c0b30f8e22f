"""The commands in the README and the docs work. Their Python examples run as doctests."""

import json
import re
import shlex
import shutil
from pathlib import Path

import matplotlib
import pytest

from wordsieve.cli.main import commands

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
ENDLESS = re.compile(r"wordsieve serve|--scheduler|# .*\b(?:minutes?|hours?)\b")
GRID = "⬛⬛⬛⬛⬛\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩\n"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_and_links_of_a_page(cli, write, page):
    text = page.read_text(encoding="utf-8")
    write("used.txt", "cigar\nrebut\n")
    write("grid.txt", GRID)
    shutil.copytree(ROOT / "examples", "examples")
    for block in re.findall(r"```sh\n(.*?)```", text, re.DOTALL):
        for line in re.findall(r"^wordsieve .*", block, re.MULTILINE):
            words = shlex.split(line, comments=True)[1:]
            if ENDLESS.search(line):  # only its options are checked
                assert commands.get_command(None, words[0]).make_context(words[0], words[1:]).params
            else:
                assert cli(words, GRID if "--share" in words else "").status == 0, line
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]+))?\)", text):
        linked = page.parent / target if target else page
        assert linked.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in linked.read_text("utf-8").lower()


def test_the_notebook():
    matplotlib.use("agg")
    cells, names = json.loads((ROOT / "examples/openers.ipynb").read_text("utf-8"))["cells"], {}
    for cell in cells:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    assert (names["pairs"].proven, names["best"].proven, names["verdict"].valid) == (True,) * 3
    assert len(names["pyplot"].get_fignums()) == 3
    names["pyplot"].close("all")
