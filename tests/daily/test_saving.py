"""Which answer and which day a reviewed game gets. No false game may be saved."""

import io
from datetime import date, timedelta

import pytest

from wordsieve import score
from wordsieve.daily import Journal

WORDS = ["tarse", "colin", "might", "fight", "wight", "bight"]
SIX, TODAY = " ".join(WORDS), date.today()
LOST = " ".join(f"{word}:{score(word, 'dight')}" for word in WORDS)


def saved():
    return [(game.day, game.answer, game.won) for game in Journal().games()]


def test_six_bare_words_are_saved_only_with_their_answer(cli):
    assert "If you lost, add --answer" in cli(f"review {SIX}").err
    ran = cli(f"review {SIX} --save")
    assert (ran.status, "--answer bight if you won" in ran.err, saved()) == (2, True, [])
    assert cli(f"review {SIX} --save --answer bight").status == 0
    assert saved() == [(TODAY, "bight", True)]


@pytest.mark.parametrize(
    ("typed", "games"),
    [("yes\n", [(TODAY, "bight", True)]), ("no\nxx\ndight\n", [(TODAY, "dight", False)]), ("", [])],
)
def test_a_terminal_is_asked(cli, monkeypatch, typed, games):
    class Terminal(io.TextIOWrapper):
        def isatty(self):
            return True

    monkeypatch.setattr(io, "TextIOWrapper", Terminal)
    assert "Was bight the answer?" in cli(f"review {SIX} --save", typed).err
    assert saved() == games


@pytest.mark.parametrize("guesses", [SIX, LOST])
@pytest.mark.parametrize("back", [0, 30])
def test_the_known_answer_of_the_day_is_used(cli, guesses, back):
    cli(f"past add dight --date {(day := TODAY - timedelta(back))}")
    assert cli(f"review {guesses} --save{f' --date {day}' * bool(back)}").status == 0
    assert saved() == [(day, "dight", False)]


def test_the_answer_is_held_to_the_colours(cli):
    assert "not won" in cli(f"review {LOST} --save").err
    for wrong in ("bight", "vivid"):
        assert cli(f"review {LOST} --save --answer {wrong}").status == 1
    assert saved() == []


@pytest.mark.parametrize(("back", "counts_as"), [(7, 7), (8, 0), (900, 0)])
def test_a_repeat_is_todays_game_whether_it_is_saved_or_not(cli, back, counts_as):
    cli(f"past add petal --date {TODAY - timedelta(back)}")
    cli("past add metal --date yesterday")
    day = str(TODAY - timedelta(counts_as))
    shown = cli("review tarse petal --json").json
    assert shown == cli(f"review tarse petal --date {day} --json").json
    assert cli("review tarse petal --save --json").json == shown | {"date": day}
