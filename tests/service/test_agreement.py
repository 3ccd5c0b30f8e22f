"""The page and the commands give the same answers, and so does a program with no threads."""

import itertools
import json
import random
import threading
from datetime import date, timedelta

import pytest

from wordsieve import Game, score
from wordsieve.daily import Journal, PastAnswer
from wordsieve.service import solving
from wordsieve.service.requests import Visit
from wordsieve.service.routes import ROUTES, answer

ANSWERS = Game("classic").words.answers
OPTIONS = {
    "familiar": (True, "--familiar"),
    "objective": ("wins", "--objective wins"),
    "mode": ("hard", "--hard"),
    "reject": (["hotel", "world"], "--reject hotel,world"),
    "lacks": ("z", "--lacks z"),
    "past": (True, "--saved-past"),
}
MIXES = [mix for size in range(len(OPTIONS) + 1) for mix in itertools.combinations(OPTIONS, size)]


def ask(path, request):
    reply = answer(ROUTES, "POST", path, {}, json.dumps(request).encode(), Visit(date.today()))
    return json.loads(json.dumps(reply))


@pytest.fixture
def both(cli):
    """The page's reply and the command's, for some options."""
    Journal().add(
        *(PastAnswer(w, date.today() - timedelta(9 + n)) for n, w in enumerate(ANSWERS[::9]))
    )

    def run(path, request, line, mix):
        flags = " ".join(OPTIONS[name][1] for name in mix) + " --no-past" * ("past" not in mix)
        return ask(path, request | {name: OPTIONS[name][0] for name in mix}), cli(
            f"{line} {flags} --json"
        )

    return run


def seeded_game(seed):
    """A goal with an opener that finds at least two of its letters, which keeps the test quick."""
    draw = random.Random(seed)
    pairs = iter(lambda: (draw.choice(["crane", "slate", "audio"]), draw.choice(ANSWERS)), None)
    return next((a, b) for a, b in pairs if score(a, b).count("B") in (2, 3) and "z" not in b)


@pytest.mark.slow
@pytest.mark.parametrize("mix", MIXES, ids="+".join)
def test_solve(both, mix):
    guess, goal = seeded_game(MIXES.index(mix))
    clue = {"guess": guess, "feedback": score(guess, goal)}
    line = f"solve {guess}:{clue['feedback']}"
    page, command = both("solve", {"clues": [clue], "thorough": True}, line, mix)
    assert (page["suggestions"], page["proven"]) == (
        command.json["suggestions"],
        command.json["proven"],
    )
    assert all(notice["text"] in command.err for notice in page["notices"])


def test_a_slow_search_keeps_its_options(both):
    request = {"clues": [{"guess": "crane", "feedback": "bbyby"}]}
    page, command = both("solve", request, "solve crane:bbyby", ["objective"])
    assert page["suggestions"][0] == command.json["suggestions"][0]
    assert (page["final"], page["suggestions"][0]["loss_probability"]) == (True, 0)


@pytest.mark.parametrize("mix", [(), ("familiar", "mode"), ("reject", "past")], ids="+".join)
def test_review(both, mix):
    guesses = seeded_game(len(mix))
    page, command = both("review", {"guesses": guesses}, f"review {' '.join(guesses)}", mix)
    assert page["review"] == command.json
    assert None not in [turn["skill"] for turn in page["review"]["turns"]]


@pytest.mark.parametrize(
    ("path", "request_"),
    [
        ("solve", {"clues": [{"guess": "adieu", "feedback": "bbbyb"}], "thorough": True}),
        (
            "solve",
            {
                "clues": [{"guess": "qajaq", "feedback": "bbbbb"}],
                "words": "classic",
                "thorough": True,
            },
        ),
        ("solve", {"clues": [{"guess": "crane", "feedback": ["bbyby", "gbbbb"]}], "boards": 2}),
        ("rank", {"words": "classic"}),
        ("hangman/solve", {"pattern": "_a__a_", "wrong": "et"}),
        ("hangman/solve", {"pattern": "_a__", "closed": True}),
    ],
)
def test_one_thread_gives_the_same(monkeypatch, path, request_):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    threaded = ask(path, request_)
    solving.solution.cache_clear()
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert ask(path, request_) == threaded


def test_a_notice_carries_its_facts():
    clues = [{"guess": "crane", "feedback": "bbbbb"}, {"guess": "jolts", "feedback": "ggbbg"}]
    unlikely, slip = ask("solve", {"clues": clues})["notices"]
    assert (unlikely["kind"], unlikely["weight"]) == ("only-unlikely-words", "warning")
    assert f"row {slip['data']['row']}, tile {slip['data']['tile']}" in slip["text"]
    hidden = ask("solve", {"clues": clues, "hint": True})
    assert slip["data"]["words"][0] not in json.dumps(hidden)


def test_a_reply_says_where_each_board_was_won():
    rows = [("crane", ["ggggg", "bbbbb"]), ("moist", ["bbbbb", "ggggg"])]
    clues = [{"guess": guess, "feedback": feedback} for guess, feedback in rows]
    reply = ask("solve", {"boards": 2, "clues": clues})
    assert (reply["solved"], [board["won_in"] for board in reply["boards"]]) == (True, [1, 2])
