import pytest

from wordsieve import Game, WordLists, review

GAME = Game(WordLists(["fight", "light", "might", "night", "sight"], ["films", "queue"]))


def test_cost_skill_and_luck_follow_their_definitions():
    first, second, third = review(GAME, ["queue", "films", "might"]).turns
    assert (first.best, first.cost, first.skill, first.luck, first.remaining) == (
        "films",
        1,
        0,
        50,
        5,
    )
    assert (second.cost, second.skill, second.luck, second.exact) == (0, 99, 50, True)
    assert (third.cost, third.skill, third.remaining) == (0, 99, 1)


def test_a_lucky_hit():
    (turn,) = review(GAME, ["fight"]).turns
    assert (turn.cost, turn.skill, turn.luck) == (pytest.approx(0.6), 39, 90)


def test_the_cost_of_a_classic_opener_is_exact():
    judged = review(Game("classic"), ["raise", "cloth"], "vivid")
    assert (judged.turns[0].best, judged.turns[0].exact, judged.won) == ("salet", True, False)
    assert judged.turns[0].cost == pytest.approx((8014 - 7920) / 2315)
    assert judged.program.turns[-1].guess == "vivid"


def test_the_work_of_a_review_is_bounded():
    turns = review(Game("classic"), ["qajaq"] * 5 + ["tried", "rider"]).turns
    assert [turn.skill is None for turn in turns] == [False] * 2 + [True] * 4 + [False]
