import pytest
from helpers import after

from wordsieve import Game, WordLists, hints, reason, score

IGHT = Game(WordLists(["fight", "light", "might", "night", "sight"])).start()


@pytest.mark.parametrize(
    ("guess", "expected"),
    [
        ("films", "can't win, but tells the five -IGHT words apart"),
        ("fight", "can win, and leaves at most 4 of the 5 candidates"),
        ("queue", "can't win, and tells no words apart"),
    ],
)
def test_reasons(guess, expected):
    assert reason(IGHT, guess) == expected


def test_hints_grow_stronger():
    assert hints(IGHT.after("fight", "bgggg")) == [
        "4 candidates left.",
        "The answer probably has no repeated letter.",
        "A useful letter to try is L.",
    ]


def test_no_hint_completes_the_word():
    position = after(Game(WordLists(["fight", "light"])), f"fight:{score('fight', 'light')}")
    assert not any("try" in hint for hint in hints(position))
