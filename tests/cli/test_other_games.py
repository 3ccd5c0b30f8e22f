from pathlib import Path

import pytest

from wordsieve import Game

JOTTO = Path(__file__).parents[2] / "examples/jotto.py"
GAMES = {  # with a guess and a goal
    "mastermind --colours 4": ("1122", "3412"),
    "bulls-and-cows --length 3 --colours 6": ("012", "531"),
    "nerdle --length 6": ("4*7=28", "7+3=10"),
}


@pytest.mark.parametrize("game", GAMES)
def test_every_command(cli, write, game):
    (guess, goal), name = GAMES[game], f"--game {game} --json"
    write("first.py", "def get_best_guess(words):\n    return words[0]")
    played = cli(f"play {name} --goal {goal}", typed=f"{guess}\n{goal}\n").json
    assert (played["won"], played["review"]["answer"]) == (True, goal)
    clue = f"{guess}:{played['feedback'][0]}"
    assert goal in cli(f"solve {name} {clue}").json["candidates"]
    assert cli(f"review {name} {clue} {goal}").json["won"]
    assert cli(f"run {name} {goal} --strategy first.py").json["guesses"][-1] == goal
    assert cli(f"rank {name} --top 1").json["guesses"][0]["buckets"] > 5
    total = cli(f"optimize {name} --tree t.json").json["total_guesses"]
    assert cli("verify t.json --json").json["total_guesses"] == total
    assert cli(f"evaluate {name} --follow t.json").json["total_guesses"] == total
    assert cli(f"evaluate {name} --strategy first.py").json["total_guesses"] > total


@pytest.mark.parametrize("game", ["mastermind", "bulls-and-cows", "nerdle", "primel"])
def test_the_opener_is_in_the_book(cli, game):
    advice = cli(f"solve --game {game} --json").json
    totals = {"mastermind": 5625, "bulls-and-cows": 26274, "nerdle": 53512, "primel": 29025}
    average = totals[game] / len(Game(game).words.answers)
    assert advice["suggestions"][0]["expected_guesses"] <= average + 1e-9


@pytest.mark.parametrize(
    "line",
    [
        "solve --hard",
        "solve --boards 2",
        "solve --screenshot picture.png",
        "play --host adversarial",
        "optimize --colours 3 --tree t.tree",
    ],
)
def test_what_needs_tiles_is_refused(cli, write, line):
    write("picture.png", "")
    ran = cli(f"{line} --game mastermind")
    assert (ran.status, "tiles" in ran.err) == (2, True)


def test_a_rule_from_a_file(cli, write):
    write("words", "fight\nlight\ncrane\nnacre\nslate")
    game = f"--answers words --rule {JOTTO}"
    assert cli(f"solve {game} crane:5 --json").json["candidates"] == ["nacre"]
    assert cli(f"optimize {game} --tree t.json").status == cli(f"verify t.json {game}").status == 0
    assert "--rule" in cli("verify t.json --answers words").err
    write("faulty.py", "def feedback(guess, answer):\n    return guess[9]")
    ran = cli("evaluate --answers words --rule faulty.py")
    assert (ran.status, "The rule (faulty.py, line 2) raised IndexError" in ran.err) == (2, True)
