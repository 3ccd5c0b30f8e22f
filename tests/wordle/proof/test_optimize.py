import random
from string import ascii_lowercase

import pytest
from helpers import after, python

from wordsieve import BadOption, Game, NoStrategy, Player, WordLists, evaluate, optimize, verify
from wordsieve.kernels.table import new_table
from wordsieve.support.workers import Workers
from wordsieve.wordle.search.kernel.state import INFINITE
from wordsieve.wordle.search.problem import Problem
from wordsieve.wordle.search.searcher import Searcher

CLASSIC = WordLists.bundled("classic")
LLS = [word for word in WordLists.bundled("nyt").legal if word.endswith("lls")]


def searched(position, table_bytes):
    """The cost of a position on one thread, and the nodes that it took."""
    with Workers(1) as workers:
        problem = Problem(position, position.candidates, workers)
        searcher = Searcher(problem, workers.stop, 32 << 20)
        searcher.use(new_table(table_bytes))
        searcher.look_at(problem.root)
        return searcher.solve(problem.root, INFINITE)[0], searcher.nodes


@pytest.mark.parametrize(
    ("mode", "opener", "total"),
    [
        ("normal", "salet", 7920),
        ("normal", "reast", 7923),
        ("normal", "crate", 7926),
        ("normal", "trace", 7926),
        ("normal", "raise", 8014),
        ("hard", "salet", 8122),
        ("hard", "least", 8127),
        ("hard", "reast", 8134),
    ],
)
def test_published_totals(mode, opener, total):
    position = Game(CLASSIC, mode=mode).start()
    optimum = optimize(position, opener=opener)
    assert (optimum.best.total_guesses, optimum.proven) == (total, True)
    assert verify(optimum.tree, position).outlook == optimum.best


@pytest.mark.slow
def test_the_best_openers_of_all():
    ranking = optimize(Game(CLASSIC).start(), top=4).ranking
    totals = {each.opener: each.total_guesses for each in ranking}
    assert totals == {"salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926}


@pytest.mark.parametrize(("mode", "pinned"), [("normal", (542, 27)), ("hard", (558, 154))])
def test_the_node_count_is_pinned(mode, pinned):
    """A change here is a change in pruning: make sure that it was meant."""
    assert searched(after(Game(CLASSIC, mode=mode), "adieu:bbbyb"), 8 << 20) == pinned


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_tiny_table_changes_no_total(mode):
    position = after(Game(CLASSIC, mode=mode), "adieu:bbbgb")
    roomy, tiny = searched(position, 8 << 20), searched(position, 64)
    assert tiny[0] == roomy[0]
    assert tiny[1] > roomy[1]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_threads_change_nothing(mode):
    position = Game(WordLists(CLASSIC.answers[::9], CLASSIC.legal[::15]), mode=mode).start()
    first, *others = (optimize(position, top=3, jobs=jobs) for jobs in (1, 2, 5))
    assert others == [first, first]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_order_of_the_words_changes_no_total(mode):
    """The lists sort their words, so another order takes another alphabet: a cipher."""
    totals, orders = set(), set()
    for seed in range(3):
        letters = "".join(random.Random(seed).sample(ascii_lowercase, 26))
        cipher = str.maketrans(ascii_lowercase, letters)
        words = CLASSIC.answers[::9], CLASSIC.legal[::15]
        lists = WordLists(*([word.translate(cipher) for word in each] for each in words))
        ranking = optimize(Game(lists, mode=mode).start(), top=3).ranking
        totals.add(tuple(each.total_guesses for each in ranking))
        orders.add(" ".join(lists.legal).translate(str.maketrans(letters, ascii_lowercase)))
    assert (len(orders), len(totals)) == (3, 1)


def test_equal_totals_rank_by_worst_case():
    position = Game(WordLists(["bumpy", "dumpy", "jumpy"], CLASSIC.legal)).start()
    best = Player().advise(position).best
    assert (best.expected_guesses, best.worst_case, best.is_candidate) == (2, 2, False)
    for opener, worst_case in (("jibed", 2), ("jumpy", 3)):
        outlook = optimize(position, opener=opener).best
        assert (outlook.total_guesses, outlook.worst_case) == (6, worst_case)


def test_a_family_that_cannot_be_won_is_played_for_the_most_wins():
    game = Game(WordLists([word for word in LLS if word[1] == "i"]))
    with pytest.raises(NoStrategy, match="within 6 guesses"):
        optimize(game.start())
    assert optimize(game.start(), objective="wins").best.win_probability == pytest.approx(6 / 19)
    assert evaluate(game, Player()).wins == 6


def test_a_sequence_of_openers():
    tree = optimize(Game(CLASSIC).start(), opener=["salet", "courd"]).tree
    assert {play[1].guess for play in tree.plays if len(play) > 2} == {"courd"}


def test_bounded_effort_is_repeatable_and_not_called_proven():
    position = after(Game(CLASSIC), "qajaq:bbbbb")
    advice = Player(effort=0.2, jobs=1).advise(position, 2)
    assert not advice.proven
    assert Player(effort=0.2, jobs=2).advise(position, 2) == advice
    assert Player(effort=0.2).guess(position) == advice.best.word
    assert not optimize(position, effort=0.2).proven


def test_rounded_weights_are_not_called_proven():
    optimum = optimize(Game(WordLists({"aa": 1 / 3, "ab": 1e30, "bb": 1})).start())
    assert (optimum.best.opener, optimum.proven) == ("ab", False)


def test_too_little_memory_is_refused():
    with pytest.raises(BadOption, match="needs 287 MB"):
        optimize(Game(CLASSIC).start(), memory=100)


def test_the_search_works_from_a_warm_cache():
    optimize(after(Game(CLASSIC), "salet:bbbbb"), top=2)
    ran = python("-m", "wordsieve", "optimize", "--words", "classic", "--opener", "salet")
    assert ("7,920" in ran.stdout, ran.stderr) == (True, "")
