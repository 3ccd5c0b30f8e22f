import csv
import sys

import pytest

from wordsieve import Game, grade

FINE = "def get_best_guess(words):\n    return words[0]\n"
FAULTY = {
    "raises.py": ("    return 1 / 0", "line 2) raised ZeroDivisionError"),
    "hangs.py": ("    while True: pass", "line 2) was still running after 3 s"),
    "exits.py": ("    __import__('os')._exit(0)", "line 2) raised SystemExit"),
    "reads.py": ("    return input()", "line 2) raised EOFError"),
    "crashes.py": ("    __import__('os').abort()", "crashed Python"),
} | (
    {"eats.py": ("    return 'a' * 2**32", "line 2) raised MemoryError")}
    if sys.platform == "linux"
    else {}
)
CARELESS = """
def apply_guess(words, guess, result):
    greys = {letter for letter, tile in zip(guess, result) if tile == "B"}
    return [w for w in words if wordsieve.score(guess, w) == result and not greys & set(w)]
"""


@pytest.fixture
def folder(tmp_path, write):
    (tmp_path / "class/bo").mkdir(parents=True)
    write("words", "apple\ncrane\ngeese\nsheep\nslate\n")
    write("class/bo/player.py", f"print('hello')\n{FINE}")
    return tmp_path / "class"


def test_each_faulty_strategy_gets_its_row_and_the_others_are_graded(cli, write, folder):
    for name, (line, _) in FAULTY.items():
        write(f"class/{name}", f"def get_best_guess(words):\n{line}\n")
    ran = cli(
        "evaluate --answers words --compare class --timeout 3 --json --csv o.csv --plot o.svg"
    )
    rows = ran.json["strategies"]
    assert (ran.status, rows["bo/player.py"]["wins"], rows["bo/player.py"]["error"]) == (2, 5, None)
    assert "player.py, line 1" in rows["bo/player.py"]["remarks"]
    assert [name for name, (_, cause) in FAULTY.items() if cause not in rows[name]["error"]] == []
    with (folder.parent / "o.csv").open() as file:
        assert len(list(csv.DictReader(file))) == len(FAULTY) + 1


def test_a_wrong_apply_guess_is_shown_its_first_wrong_case(cli, write, folder):
    write("class/ann.py", f"import wordsieve\n{FINE}{CARELESS}")
    write("class/cy.py", f"from wordsieve import apply_guess\n{FINE}")
    fault = "for apple:BYBBY: it dropped 'sheep', which does give BYBBY"
    rows = cli("evaluate --answers words --compare class --json").json["strategies"]
    assert (fault in rows["ann.py"]["remarks"], rows["cy.py"]["remarks"]) == (True, None)
    assert fault in cli("evaluate --answers words --strategy class/ann.py").err


def test_hangman_and_one_strategy_with_a_time_limit(cli, write, folder):
    write("class/bo/player.py", "def get_best_guess(words):\n    return words[0]\n")
    write("class/slow.py", "while True: pass\n")
    ran = cli("hangman evaluate --dictionary words --closed --compare class --timeout 2 --json")
    assert (ran.status, ran.json["strategies"]["bo/player.py"]["games"]) == (2, 5)
    assert "line 1" in cli("evaluate --answers words --strategy class/slow.py --timeout 1").err


def test_the_leaderboard_fits_and_knows_the_optimum(cli, write, folder, monkeypatch):
    write(f"class/{'long' * 15}.py", FINE)
    monkeypatch.setenv("COLUMNS", "80")
    assert (
        cli("evaluate --words classic --compare class").out.count(
            "2,257   4.3495  0.0218    +0.9283"
        )
        == 2
    )
    (row, _) = grade(Game("classic"), folder, ["crane", "vivid"]).leaderboard()
    assert (row["games"], row["from_optimum"]) == (2, None)
