"""The options for files, and the tree formats of other programs."""

import pytest


def test_column_weights_and_encoding(cli, write):
    write("list", "имя;шанс;код\nкот;3;7\nкит;1;9\n".encode("cp866"))
    options = "--column имя --weights шанс --encoding cp866 --json"
    assert cli(f"solve --answers list {options}").json["probabilities"] == {
        "кот": 0.75,
        "кит": 0.25,
    }
    advice = cli(f"hangman solve к_т --closed --dictionary list {options}").json
    assert advice["probabilities"] == {"кот": 0.75, "кит": 0.25}


def test_a_column_for_the_answers_leaves_other_files_to_the_rules(cli, write):
    write("list", "x = {picks: ['bat', 'cat'], extra: ['hat']}")
    write("past", "date,answer\n2022-01-01,bat\n")
    assert cli("solve --answers list --column picks --past past --json").json["candidates"] == [
        "cat",
        "bat",
    ]


@pytest.mark.parametrize(
    "tree",
    [
        "bat\nbat,cat\nbat,cat,hat\n",
        "\ufeffBAT,,\r\nBAT, CAT,\r\nBAT,CAT,HAT\r\n",
        "sep=;\nbat\nbat;cat\nbat;cat;hat\n",
        '{"guess": "bat", "map": {"022": {"guess": "cat", "map": {"022": "hat"}}}}',
        '\nexport default {"guess":"bat","map":{"222":"bat","022":{"guess":"cat","depth":1,'
        '"map":{"222":"cat","022":"hat"}}}};\n',
    ],
)
def test_other_programs_trees(cli, write, tree):
    write("list", "bat\ncat\nhat\n"), write("tree", tree)
    assert cli("verify tree --answers list --json").json["total_guesses"] == 6
    assert cli("run hat --answers list --follow tree --json").json["guesses"] == [
        "bat",
        "cat",
        "hat",
    ]


def test_a_wrong_game_is_named_by_its_line(cli, write):
    write("list", "bat\ncat\nhat\n"), write("tree", "bat\nbat,cat\nbat,hat\n")
    verdict = cli("verify tree --answers list --json").json
    assert (verdict["valid"], verdict["line"]) == (False, 3)


@pytest.mark.parametrize("ending", ["json", "tree", "csv"])
def test_a_tree_records_past_answers_and_accents(cli, write, ending):
    write("list", "thé\nété\nles\ntel\n=tu\n"), write("past", "les\n")
    made = cli(f"optimize --answers list --past past --accents fold --tree t.{ending} --json").json
    verdict = cli(f"verify t.{ending} --answers list --json").json
    assert verdict["total_guesses"] == made["total_guesses"] != int(made["total_guesses"])


def test_a_csv_tree_is_a_game_on_each_line(cli, write, tmp_path):
    write("list", "bat\n=at\n")
    cli("optimize --answers list --opener bat --tree t.csv")
    assert sorted((tmp_path / "t.csv").read_text().splitlines()) == ["bat", "bat,'=at"]


@pytest.mark.parametrize("clue", ["qqqqq:ggggg", "crane:ggggg --reject crane"])
def test_ranking_after_a_win_with_a_word_that_we_lack(cli, clue):
    result = cli(f"rank {clue}")
    assert (result.status, "already won" in result.err) == (1, True)


@pytest.mark.parametrize("ending", ["json", "tree", "csv"])
def test_a_tree_records_the_days_of_its_past_answers(cli, write, ending):
    write("past", "2021-06-19 metal\n2025-04-21 fetal\npetal\n")
    made = cli(f"optimize crane:bbyby --past past --tree t.{ending} --json").json
    verdict = cli(f"verify t.{ending} crane:bbyby --json").json
    assert verdict["total_guesses"] == made["total_guesses"]
