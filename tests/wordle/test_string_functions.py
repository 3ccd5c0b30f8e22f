import pytest
from helpers import python
from hypothesis import given, strategies as st

import wordsieve


@st.composite
def word_lists(draw):
    length = draw(st.integers(2, 15))
    return draw(st.lists(st.text("abcéж7", min_size=length, max_size=length), min_size=2))


@given(word_lists())
def test_the_goal_survives_apply_guess(words):
    guess, goal = words[0], words[-1]
    feedback = wordsieve.score(guess, goal)
    left = wordsieve.apply_guess(words, guess, feedback)
    assert goal in left
    assert left is not words
    assert all(wordsieve.score(guess, word) == feedback for word in left)


def test_words_come_back_as_they_were_spelled():
    assert wordsieve.apply_guess(["ASSET", "crane"], "sease", "yyyyb") == ["ASSET"]
    assert wordsieve.get_best_guess(["Jumpy", "Bumpy"]) == "Bumpy"


def test_get_best_guess_wins_with_survivors_only():
    words = list(wordsieve.WordLists.bundled("classic").answers[::5])
    goal = words[100]
    for _ in range(5):
        guess = wordsieve.get_best_guess(words)
        assert guess in words
        words = wordsieve.apply_guess(words, guess, wordsieve.score(guess, goal))
    assert guess == goal


@pytest.mark.parametrize("words", [[], ["ab", "abc"]])
def test_get_best_guess_refuses_a_bad_list(words):
    with pytest.raises(ValueError, match=r"empty|letters"):
        wordsieve.get_best_guess(words)


def test_importing_does_not_import_numba():
    ran = python("-c", "import sys, wordsieve.cli.main; print('numpy' in sys.modules)")
    assert ran.stdout == "False\n"


def test_every_public_name_exists():
    assert [name for name in wordsieve.__all__ if not hasattr(wordsieve, name)] == []
