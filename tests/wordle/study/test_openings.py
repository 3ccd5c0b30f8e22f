import itertools
import random

import numpy as np
import pytest
from helpers import random_words

from wordsieve import (
    BadOption,
    Game,
    WordLists,
    explain,
    feedback_matrix,
    hardest,
    optimize,
    rank_openings,
    score,
)


def small_game(seed, weighted):
    draw = random.Random(seed)
    words = random_words(draw, 60, 3, "abcdefghij")
    return Game(WordLists({w: draw.randint(1, 9) if weighted else 1 for w in words[:40]}, words))


def merit(sort, found):
    sizes = [len(bucket.words) for bucket in found.buckets]
    figures = {"entropy": -found.entropy, "expected_remaining": found.expected_remaining}
    return (figures | {"buckets": -len(sizes), "singletons": -sizes.count(1), "max": max(sizes)})[
        sort
    ]


@pytest.mark.parametrize("weighted", [False, True])
def test_the_best_pairs_are_those_of_trying_all(weighted):
    start = small_game(1, weighted).start()
    every = [explain(start, pair) for pair in itertools.combinations(start.game.words.legal, 2)]
    for sort in ("entropy", "buckets", "singletons", "max", "expected_remaining"):
        found = rank_openings(start, 2, sort, top=7)
        ours = [merit(sort, explain(start, each.words)) for each in found.guesses]
        assert ours == pytest.approx(sorted(merit(sort, each) for each in every)[:7]), sort
        assert found.proven


def test_triples_are_not_called_proven(cli, write):
    write("words", "\n".join(small_game(2, False).words.legal))
    found = cli("rank --answers words --together 3 --top 2 --json").json
    assert (found["proven"], [len(set(each["words"])) for each in found["guesses"]]) == (
        False,
        [3, 3],
    )
    assert "Not proven" in cli("rank --answers words --together 3").out
    with pytest.raises(BadOption, match="hard mode"):
        rank_openings(Game("classic", mode="hard").start())


@pytest.mark.slow
def test_the_best_classic_pair():
    (best,) = rank_openings(Game("classic").start(), top=1).guesses
    assert (best.words, round(best.entropy, 3)) == (("soare", "clint"), 9.633)


def test_ones_own_openers_side_by_side(cli):
    rows = cli("rank --words classic --only adieu,crane --json").json["guesses"]
    assert [(r["word"], r["place"], round(r["from_best"], 2)) for r in rows] == [
        ("crane", 31, 0.14),
        ("adieu", 3136, 1.01),
    ]
    rows = optimize(Game("classic").start(), only=["trace", "reast"]).rows()
    assert [(r["total_guesses"], round(r["from_best"] * 2315)) for r in rows] == [
        (7923, 3),
        (7926, 6),
    ]
    assert cli("rank --only xxxxx").status == 2


def test_the_hardest_answers_do_not_depend_on_the_alphabet():
    family = [f"{letter}ight" for letter in "flmnrst"]
    game = Game(WordLists([*family, "crane", "vivid", "pouch"]), max_guesses=0)
    found = hardest(game, 10, openers=10).hardest
    assert {each.word for each in found[:5]} <= set(family)
    in_order = [each.word for each in found if each.word in family]
    assert in_order != sorted(family, reverse=True)


def test_the_matrix_has_every_feedback():
    game = Game(WordLists(["geese", "eerie", "sheep"], ["crane"]))
    matrix = feedback_matrix(game)
    assert [[matrix.labels[code] for code in row] for row in matrix] == [
        [score(guess, answer) for answer in matrix.answers] for guess in matrix.guesses
    ]
    assert (matrix.shape, type(matrix[0]), type(matrix + 1)) == ((4, 3), np.ndarray, np.ndarray)
