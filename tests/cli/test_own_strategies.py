import statistics
import sys
from pathlib import Path

import pytest
from helpers import python

EXAMPLES = Path(__file__).parents[2] / "examples"
MINE = """\
import random
import wordsieve

def get_best_guess(words):
    print("thinking")
    return words[-1]

def first(position):
    return position.candidates[0]

def anything(position):
    return random.choice(position.candidates)

def letter(position):
    return position.untried[0]

class Mine(wordsieve.Player):
    def guess(self, position):
        return position.candidates[1 % len(position.candidates)]
"""


@pytest.fixture(autouse=True)
def files(write, monkeypatch):
    monkeypatch.setattr("sys.path", sys.path.copy())
    write("mine.py", MINE)
    write("words", "bid\nbob\ncad\ncog\ntot\n")


@pytest.mark.parametrize(
    ("strategy", "word"),
    [("mine.py", "tot"), ("mine.py:first", "bid"), ("mine:first", "bid"), ("mine.py:Mine", "bob")],
)
def test_solve_run_and_evaluate_play_it(cli, strategy, word):
    options = f"--answers words --strategy {strategy} --json"
    assert cli(f"solve {options}").json["suggestions"][0]["word"] == word
    assert cli(f"run cad {options}").json["guesses"][0] == word
    total = cli(f"evaluate {options} --tree tree.json").json["total_guesses"]
    verdict = cli("verify tree.json --answers words --json").json
    assert (verdict["opener"], verdict["total_guesses"]) == (word, total)


def test_the_hangman_commands_play_it(cli):
    options = "--dictionary words --strategy mine.py:letter --json"
    assert cli(f"hangman solve ___ {options}").json["letter"] == "a"
    assert cli(f"hangman run cad {options}").json["letters"] == list("abcd")
    ran = cli("hangman evaluate --dictionary words --compare optimal,mine.py:letter --plot a.svg")
    assert "against optimal" in ran.out
    assert "mine.py:letter: 10.000 on average" in Path("a.svg").read_text("utf-8")


def test_whatever_is_called_get_best_guess_gets_the_words(cli, write):
    write("alias.py", "get_best_guess = max\n")
    assert cli("run cad --answers words --strategy alias.py --json").json["guesses"][0] == "tot"


def test_compare_pairs_the_games(cli):
    line = "evaluate --words classic --count 200 --seed 1 --compare entropy --compare mine.py"
    (difference,) = cli(f"{line} --json --csv games.csv").json["differences"]
    rows = [row.split(",") for row in Path("games.csv").read_text().splitlines()[1:]]
    assert [row[1] for row in rows[:200]] == [row[1] for row in rows[200:]]
    each = [int(b[2]) - int(a[2]) for a, b in zip(rows[:200], rows[200:], strict=True)]
    mean, error = statistics.mean(each), statistics.stdev(each) / 200**0.5
    assert (difference["difference"], difference["standard_error"]) == pytest.approx((mean, error))
    assert f"{mean:+.4f} ± {error:.4f}" in cli(line).out


def test_a_seed_repeats_a_strategy_that_draws(cli):
    line = "evaluate --words classic --count 50 --each-game --strategy mine.py:anything --json"
    first = cli(line).json
    assert cli(f"{line} --seed {first['seed']}").json == first


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (
            "def get_best_guess(words):\n\n    return words[9]\n",
            "(bad.py, line 3) raised IndexError",
        ),
        ("\ndef get_best_guess(words):\n    pass\n", "(bad.py, line 2) gave a bad answer at the"),
        ("def get_best_guess():\n    pass\n", "(bad.py, line 1) raised TypeError"),
        ("\ndef get_best_guess(words)\n", "(bad.py, line 2) raised SyntaxError as it was loaded"),
        ("\n\nimport missing\n", "(bad.py, line 3) raised ModuleNotFoundError"),
        ("raise SystemExit\n", "raised SystemExit"),
        ("raise ValueError('\\x1b[2J\\nmore')\n", "\\x1b[2J\\nmore"),
        ("get_best_guess = 'crane'\n", "has no function called get_best_guess"),
    ],
    ids=range(8),
)
def test_a_broken_strategy_gets_one_sentence(cli, write, source, said):
    write("bad.py", source)
    ran = cli("evaluate --answers words --strategy bad.py")
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert said in ran.err


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--strategy none.py", "Cannot read 'none.py'"),
        ("--strategy no.such:thing", "no module 'no.such'"),
        ("--strategy mine", "no strategy 'mine'"),
        ("--tree t.json --each-game", "do not go together"),
        ("--tree t.json --compare entropy,minimax", "do not go together"),
    ],
)
def test_refusals(cli, options, said):
    ran = cli(f"evaluate --answers words {options}")
    assert (ran.status, said in ran.err) == (2, True)


def test_the_examples_score_as_the_docs_say(cli):
    paths = [str(EXAMPLES / name) for name in ("my_player.py", "better_player.py")]
    ran = cli(
        ["evaluate", "--words", "classic", "--compare", ",".join(["entropy", *paths]), "--json"]
    )
    page = (EXAMPLES.parent / "docs/strategies.md").read_text("utf-8")
    assert all(f"{each['average_guesses']:.4f}" in page for each in ran.json["strategies"].values())
    better = ran.json["differences"][1]
    assert better["difference"] < -2 * better["standard_error"]


def test_a_repeated_option_is_never_dropped_silently(cli):
    line = "run vivid --words classic --opener crane --opener moist --json"
    assert cli(line).json["guesses"][:2] == ["crane", "moist"]
    assert "--words was given more than once" in cli(f"{line} --words=classic").err


@pytest.mark.parametrize(
    "line",
    [
        "letters",
        "explain salet",
        "solve",
        "solve tarse:bbbbb",
        "evaluate --strategy letters --count 5",
    ],
)
def test_what_needs_no_kernel_imports_no_numba(line):
    ran = python("-X", "importtime", "-m", "wordsieve", *line.split(), "--json")
    assert (ran.returncode, "click" in ran.stderr, "numba" in ran.stderr) == (0, True, False)


@pytest.mark.parametrize("early", [True, False])
def test_each_strategy_has_its_own_modules_and_random_numbers(cli, tmp_path, early):
    importing = "from tools import choice"
    for folder, choice in (("x", "min"), ("y", "__import__('random').choice")):
        (tmp_path / folder / "tools").mkdir(parents=True)
        (tmp_path / folder / "tools/__init__.py").write_text("from .inner import choice")
        (tmp_path / folder / "tools/inner.py").write_text(f"choice = {choice}")
        (tmp_path / folder / "player.py").write_text(
            f"{importing * early}\ndef get_best_guess(words):\n    {importing * (not early)}\n"
            "    return choice(words)"
        )
    line = "evaluate --words classic --count 30 --seed 1 --json"
    together = cli(f"{line} --compare y/player.py,x/player.py,./y/player.py").json["strategies"]
    alone = {name: cli(f"{line} --strategy {name}").json for name in together}
    for name, figures in alone.items():
        assert figures.items() <= (together[name] | {"seed": 1}).items()
    assert alone["x/player.py"] != alone["y/player.py"]


COUNTING = """
turn = 0

def wordle(position):
    global turn
    turn = turn + 1 if position.clues else 0
    return position.candidates[-(turn == 3)]

def listed(position):
    global turn
    turn = turn + 1 if position.clues else 0
    return ([position.candidates[0]] * 20)[turn]

def hangman(position):
    global turn
    turn = turn + 1 if len(position.untried) < 26 else 0
    return position.untried[-(turn % 2)]
"""


@pytest.mark.parametrize(
    "line",
    [
        "evaluate --words classic --strategy counting.py:wordle",
        "evaluate --words classic --strategy counting.py:listed",
        "evaluate --words classic --strategy mine.py:anything",
        "evaluate --words classic --boards 2 --strategy counting.py:wordle",
        "hangman evaluate --closed --length 4 --strategy counting.py:hangman",
    ],
)
def test_the_figures_are_those_of_separate_games(cli, write, line):
    write("counting.py", COUNTING)
    line += " --count 100 --seed 1 --json"
    assert cli(line).json == cli(f"{line} --each-game").json


@pytest.mark.parametrize("command", ["evaluate", "run cad", "solve"])
def test_a_seed_is_reported_only_for_a_strategy_that_draws(cli, command):
    line = f"{command} --answers words --json --strategy mine.py:"
    first = cli(f"{line}anything")
    assert f"--seed {first.json['seed']}" in first.err
    assert cli(f"{line}anything --seed {first.json['seed']}").json == first.json
    assert "seed" not in cli(f"{line}first").json
