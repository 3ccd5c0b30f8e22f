import csv
from pathlib import Path

import pytest
from helpers import untimed

ENTROPY = "--words classic --strategy entropy"


def test_score(cli):
    assert cli("score dodge foody") == (0, "YGBBB\n", "")
    assert cli("score dodge foody --json").json == {"feedback": "YGBBB"}


def test_solve(cli):
    result = cli(f"solve sease=11110 {ENTROPY} --json").json
    assert result["candidates"] == ["asset", "essay"]
    assert result["suggestions"][0]["word"] == "asset"
    assert result["suggestions"][0]["entropy"] == 1
    assert result["proven"] is False
    assert "Play asset" in cli(f"solve sease:yyyyb {ENTROPY}").out


def test_solve_without_a_terminal_gives_the_opening(cli):
    assert "Play soare" in cli(f"solve {ENTROPY}").out


def test_an_unknown_guess_is_accepted_with_a_notice(cli):
    ran = cli(f"solve aeiou:ybbbb {ENTROPY}")
    assert ran.status == 0
    assert "'aeiou' is not on our list" in ran.err


def test_falling_back_on_other_legal_words(cli):
    ran = cli(f"solve slate:bbbyg chirp:bbbgb {ENTROPY} --json")
    assert (ran.status, ran.json["candidates"]) == (0, ["metre", "outre"])
    assert "No likely answer fits" in ran.err


def test_run(cli):
    result = cli(f"run vivid {ENTROPY} --json").json
    assert (result["guesses"][-1], result["feedback"][-1], result["won"]) == (
        "vivid",
        "GGGGG",
        True,
    )
    assert sum(turn["bits_gained"] for turn in result["turns"]) == pytest.approx(11.1768, abs=1e-4)
    assert "bits expected" in cli(f"run vivid {ENTROPY}").out


def test_evaluate_own_weighted_lists(cli, write):
    write("a", "aa 6\nab 3\n=a 1\n")
    result = cli("evaluate --answers a --strategy positional --max-guesses 2 --csv out --json").json
    assert (result["games"], result["total_guesses"], result["lost"]) == (3, 5, [])
    assert result["expected_guesses"] == pytest.approx(1.4)
    rows = list(csv.reader(Path("out").read_text().splitlines()))
    assert rows[-1] == ["positional", "'=a", "2", "True", "aa =a"]


def test_evaluate_compares_on_the_same_goals(cli):
    line = "experiment --words classic --compare entropy,random --count 30 --json"
    drawn = cli(line)
    assert [each["games"] for each in drawn.json["strategies"].values()] == [30, 30]
    assert f"--seed {drawn.json['seed']}" in drawn.err
    again = cli(f"{line} --seed {drawn.json['seed']} --jobs 1")
    assert untimed(again.json) == untimed(drawn.json)


def test_evaluate_shows_the_lost_words(cli):
    shown = cli(f"evaluate {ENTROPY} --goals - --max-guesses 2", typed="vivid\n").out
    assert "Lost: vivid" in shown
    assert "0.00%" in shown


def test_play_costs_no_turn_for_an_illegal_word(cli, write):
    write("a", "vivid\n")
    write("g", "crane\n")
    ran = cli("play --answers a --guesses g --seed 1 --json", typed="zzzzz\nabc\ncrane\nvivid\n")
    assert (ran.json["guesses"], ran.json["won"]) == (["crane", "vivid"], True)
    assert "'zzzzz' is not a legal word" in ran.err


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("score four crane", "'four' has 4 letters"),
        ("score a b", "'b' has 1 letter"),
        ("solve cranes:bbyby", "'cranes' has 6 letters"),
        ("solve cr4ne:bbyby", "contains '4'"),
        ("solve crane:bbqby", "contains 'q'"),
        ("solve crane:bby", "3 tiles"),
        ("solve crane", "'crane' is not a clue"),
        ("solve crane:ggggg slate:bbgbg", "after the game was won"),
        ("solve --hard cecum:gbybb candy:gbbbb", "must contain 'c' 2 times"),
        ("solve --hard --ultra-hard", "do not go together"),
        ("solve --strategy best", "'best'"),
        ("solve --words klingon", "'klingon'"),
        ("solve --length 6", "not 6"),
        ("solve --opener zzzzz", "'zzzzz'"),
        ("solve --guesses g", "needs --answers"),
        ("solve --answers a --words nyt", "do not go together"),
        ("solve --answers missing.txt", "'missing.txt': no such file"),
        ("solve --frobnicate", "--frobnicate"),
        ("run zzzzz", "The goal 'zzzzz' is not a legal word"),
        ("run", "GOAL"),
        ("review", "Give the guesses"),
        ("review crane zzzzz", "zzzzz"),
        ("solve --past missing", "missing"),
        ("optimize --tree t.txt", "ends in .json, .tree, .csv, .dot or .html"),
        ("optimize --memory lots", "lots"),
        ("optimize --opener salet --top 2", "do not go together"),
        ("optimize --objective luck", "luck"),
        ("solve --effort 0", "--effort"),
        ("verify missing.tree", "missing.tree"),
        ("evaluate --count 0", "'--count': 0 is not in the range"),
        ("evaluate --count many", "'many'"),
        ("evaluate --jobs 0", "--jobs"),
        ("evaluate --max-guesses -1", "-1"),
        ("evaluate --csv nowhere/out.csv", "'nowhere/out.csv'"),
    ],
)
def test_bad_input_gets_one_sentence(cli, line, named):
    ran = cli(line)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert named in ran.err


def test_contradictory_clues_name_corrections(cli):
    ran = cli("solve crane:ggggy --json")
    assert (ran.status, ran.json["candidates"]) == (1, [])
    assert ran.json["corrections"][0]["changes"] == [{"row": 1, "tile": 5, "feedback": "B"}]
    assert "row 1, tile 5 was probably grey" in ran.err


def test_hints_name_no_word(cli):
    ran = cli("solve sease:yyyyb --words classic --hint --json")
    assert ran.json["remaining"] == 2
    assert "asset" not in ran.out


def test_past_answers_rank_lower(cli, write):
    write("past", "Jan 5, 2024 #930 ASSET\n")
    assert cli("solve sease:yyyyb --past past --json").json["candidates"][0] == "essay"


def test_review_with_a_shared_grid(cli, write):
    write("share", "Wordle 1,234 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    turns = cli("review crane horse --words classic --share share --json").json["turns"]
    assert [(turn["feedback"], turn["best"]) for turn in turns[:1]] == [("BYBBG", "salet")]
    assert cli("review slate horse --share share").status == 1
    assert "crane" in cli("review --answer horse --share share --json").json["turns"][0]["likely"]


def test_play_names_the_broken_rule_and_ends_with_a_review(cli, write):
    write("a", "vivid\n")
    write("g", "livid\ncrane\n")
    ran = cli("play --answers a --guesses g --hard --seed 1", typed="livid\ncrane\n?\nvivid\n")
    assert "letter 2 must be 'i'" in ran.err
    for shown in ("[I]", "1 candidate left.", "You won in 2", "Wordsieve 2/6*", "skill"):
        assert shown in ran.out


def test_huge_numbers_are_harmless(cli, write):
    write("a", "bat\ncat\nhat\ntab\n")
    for effort in ("1e300", "1e-9"):
        ran = cli(
            f"solve --answers a --max-guesses {10**30} --top {10**30} --effort {effort} --json"
        )
        assert ran.json["suggestions"][0]["expected_guesses"] == 2
