import random

import pytest

import wordsieve
from wordsieve import Game, Player, WordLists, boards, explain, hangman, letters, rank

START = Game("classic").start()


def test_the_published_table():
    rows = {each.word: each for each in rank(START).guesses}
    for word, *figures in [
        ("abaca", 3.16, 38, 1, 60.92, 993, 3),
        ("chizz", 2.90, 34, 1, 68.09, 1112, 3),
        ("qajaq", 1.89, 18, 1, 128.61, 1369, 3),
        ("zizit", 2.60, 28, 1, 82.68, 1170, 3),
        ("soare", 5.89, 127, 1, 18.23, 183, 22),
    ]:
        assert [round(figure, 2) for figure in list(vars(rows[word]).values())[1:7]] == figures
    fewest = rank(START, "singletons", reverse=True, top=5).guesses
    assert [each.word for each in fewest if each.singletons <= 3] == [
        "abaca",
        "chizz",
        "qajaq",
        "zizit",
    ]
    assert [b.words[0] for b in explain(START, "qajaq").singletons] == ["enjoy", "major", "rajah"]


@pytest.mark.parametrize("length", [3, 6, 11])
def test_every_figure_follows_from_the_rules(length):
    draw = random.Random(length)
    words = ["".join(draw.choices("abcd", k=length)) for _ in range(40)]
    position = Game(WordLists({w: draw.randint(1, 5) for w in words[:25]}, words)).start()
    for row in rank(position).guesses:
        explained = explain(position, row.word)
        sizes = [len(bucket.words) for bucket in explained.buckets]
        greens, yellows = (
            sum(b.probability * b.feedback.count(tile) for b in explained.buckets) for tile in "GY"
        )
        assert (row.min, row.max, row.singletons) == (min(sizes), max(sizes), sizes.count(1))
        assert (row.entropy, row.expected_remaining, row.greens, row.yellows) == pytest.approx(
            (explained.entropy, explained.expected_remaining, greens, yellows)
        )


def test_a_fixed_opening():
    explained = explain(START, ["salet", "courd"])
    bucket = next(each for each in explained.buckets if "vivid" in each.words)
    assert bucket.words == START.after("salet", "bbbbb").after("courd", "bbbbg").candidates
    assert bucket.feedback == "BBBBB,BBBBG"


def test_letters():
    first = letters(Game(WordLists({"aab": 1, "bca": 3})).start()).letters[0]
    assert (first.letter, first.words, first.count) == ("a", 2, 3)
    assert first.positions == (0.25, 0.25, 0.75)
    assert (first.green, first.yellow, first.grey) == pytest.approx((5 / 12, 7 / 12, 0))


def test_notebooks_get_words_as_text():
    game = Game(WordLists(["<b>", "<i>", "a&b"]))
    start, player = game.start(), Player()
    for result in (
        start.after("<b>", "gbg"),
        rank(start),
        explain(start, "<b>"),
        player.advise(start),
        wordsieve.run(game, player, "<i>"),
        wordsieve.review(game, ["<i>"]),
        boards.run(boards.Game(game.words, 2), player, ["<b>", "<i>"]),
        hangman.run(hangman.Game(), hangman.Player(), "<i>"),
    ):
        assert "&lt;" in result._repr_html_()
        assert "<i>" not in result._repr_html_()
