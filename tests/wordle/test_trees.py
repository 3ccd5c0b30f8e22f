import pytest
from helpers import after

from wordsieve import (
    BadFile,
    Game,
    Player,
    WordLists,
    evaluate,
    load_tree,
    optimize,
    save_tree,
    verify,
)

GAME = Game(WordLists(["bat", "cat", "hat", "tab"], ["chi"]))

SELBY = """\
bat BGG1 cat BGG2 hat GGG3
             GGG2
    GGG1
    YGY1 tab GGG2
"""

# As release 0.1.0 wrote it. This text must never change.
VERSION_1 = """\
{
"format": "wordsieve-tree",
"version": 1,
"words": "own",
"mode": "normal",
"max_guesses": 6,
"clues": [],
"tree": {"guess": "bat", "wins": true, "then": {
  "BGG": {"guess": "cat", "wins": true, "then": {
    "BGG": {"guess": "hat", "wins": true}}},
  "YGY": {"guess": "tab", "wins": true}}}
}
"""


@pytest.mark.parametrize("text", [SELBY, VERSION_1, "\ufeff" + SELBY.upper().replace("\n", "\r\n")])
def test_stored_trees_open(write, text):
    outlook = verify(load_tree(write("tree", text)), GAME.start()).outlook
    assert (outlook.total_guesses, outlook.worst_case) == (8, 3)


def test_what_is_written(write, tmp_path):
    tree = load_tree(write("tree", VERSION_1))
    for name in ("t.json", "t.tree", "t.dot"):
        save_tree(tree, tmp_path / name)
    assert (tmp_path / "t.json").read_text() == VERSION_1
    assert sorted((tmp_path / "t.tree").read_text().split()) == sorted(SELBY.split())
    assert (tmp_path / "t.dot").read_text().count("->") == 3


@pytest.mark.parametrize("name", ["t.json", "t.tree"])
@pytest.mark.parametrize("clues", ["", "aeiou:ybbbb"])
def test_a_saved_tree_verifies_and_is_followed(tmp_path, name, clues):
    game = Game("classic", mode="hard")
    position = after(game, clues)
    optimum = optimize(position, opener="clans" if clues else "salet", objective="wins")
    save_tree(optimum.tree, tmp_path / name)
    tree = load_tree(tmp_path / name)
    assert sorted(tree.plays) == list(optimum.tree.plays)
    assert (
        Player(follow=tree).advise(position).best.expected_guesses == optimum.best.average_guesses
    )
    assert verify(tree, after(Game("classic", mode="hard", max_guesses=0), clues)).valid
    if not clues:
        assert evaluate(game, Player("random", follow=tree)).total_guesses == 8122


@pytest.mark.parametrize(
    ("text", "game", "line", "fault"),
    [
        (SELBY.replace("YGY1", "YGB1"), GAME, 4, "'bat' gets YGY from 'tab', not YGB"),
        (SELBY.replace("cat", "zzz"), GAME, 1, "'zzz' is not a legal word"),
        (SELBY.replace("    YGY1", "cat BGY1"), GAME, 4, "an earlier line plays 'bat'"),
        (SELBY.replace(" tab GGG2", ""), GAME, 4, "stops at bat:YGY"),
        (SELBY.replace("    GGG1\n", ""), GAME, None, "never finds 'bat'"),
        (SELBY, Game(GAME.words, max_guesses=2), 1, "'hat' takes 3 guesses"),
        ("bat BGG1 chi GBB2 cat GGG3", Game(GAME.words, mode="hard"), 1, "breaks hard mode"),
        (VERSION_1.replace('"hat"', '"tab"'), GAME, 10, "gets YGY from 'tab'"),
        (VERSION_1.replace('"cat"', '"zzz"'), GAME, 9, "'zzz' is not a legal word"),
    ],
)
def test_the_first_wrong_line_is_named(write, text, game, line, fault):
    verdict = verify(load_tree(write("tree", text)), game.start())
    assert (verdict.valid, verdict.line) == (False, line)
    assert fault in verdict.fault


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("bat BGG2 cat GGG3", "line 1 has 'BGG2' out of turn"),
        ("GGG1", "out of turn"),
        ("bat cat", "line 1 has 'cat'"),
        (VERSION_1[:-20], "not valid JSON"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "version '2'"),
        (VERSION_1.replace('"YGY"', '"BGG"'), "a key twice"),
        (VERSION_1.replace('"tab"', "7"), "line 11 has no proper 'guess'"),
        ('{"a":' * 5000, "nested too deeply"),
        ("digraph {}", "Graphviz"),
    ],
    ids=lambda text: text[:20],
)
def test_files_that_are_not_trees(write, text, message):
    with pytest.raises(BadFile, match=message):
        load_tree(write("tree", text))
