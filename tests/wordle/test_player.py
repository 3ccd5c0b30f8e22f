"""The default player on the bundled lists, and the book that it opens with."""

from typing import get_args

import pytest
from helpers import after

from wordsieve import Game, Player, WordLists, evaluate, optimize, run
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import Mode
from wordsieve.wordle.strategies import book
from wordsieve.wordle.strategies.optimal import Analysis, Optimal


def page(position):
    return book.look_up(Optimal("average", 1), position.game, position.clues)


@pytest.mark.parametrize("mode", get_args(Mode))
@pytest.mark.parametrize("words", ["classic", "nyt"])
def test_the_book_is_up_to_date(words, mode):
    """Some of its pages are searched again. If this fails, run tools/build_book.py."""
    start, search = Game(words, mode=mode).start(), Optimal("average", book.EFFORT)
    buckets = start.buckets(page(start).best.word).values()
    replies = [each for each in buckets if 10 <= len(each.fitting) <= 40][::12]
    assert len(replies) > 3
    with Workers() as workers:
        for position in replies:
            assert page(position) == Analysis(search, position, workers).table()


def test_the_book_is_for_these_words_and_rules_only():
    classic = WordLists.bundled("classic")
    assert page(Game(WordLists(classic.answers[::-1], classic.legal)).start())
    assert not page(Game(WordLists(classic.answers[1:], classic.legal)).start())
    assert not page(Game(classic, max_guesses=5).start())


def test_the_book_agrees_with_the_search():
    position = after(Game("classic"), "salet:bbbbb")
    from_book = [(s.word, s.expected_guesses) for s in page(position).suggestions[:5]]
    assert from_book == [(o.opener, o.average_guesses) for o in optimize(position, top=5).ranking]


@pytest.mark.parametrize(("mode", "total", "most"), [("normal", 7920, 5), ("hard", 8122, 6)])
def test_the_classic_game_is_played_optimally(mode, total, most):
    result = evaluate(Game("classic", mode=mode), Player())
    assert (result.total_guesses, max(result.distribution)) == (total, most)


@pytest.mark.parametrize("goal", ["foody", "guano", "balsa", "kazoo", "loris", "kefir"])
def test_answers_beyond_the_classic_list_are_won(goal):
    assert run(Game(), Player(), goal).won


def test_the_player_guards_against_unlikely_words():
    others = dict.fromkeys(["cat", "hat", "mat", "chm"], 0.01)
    guarded, plain = (
        Game(WordLists(["bat"], others, guarded=g), max_guesses=2) for g in (True, False)
    )
    advice = Player().advise(guarded.start())
    assert (advice.best.word, advice.best.expected_guesses, advice.proven) == ("chm", 2, False)
    assert Player().guess(plain.start()) == "bat"


def test_used_answers_choose_among_the_books_openers():
    game = Game(WordLists.bundled("nyt").with_past(["cigar"]))
    advice = Player().advise(game.start())
    assert {row.word for row in advice.suggestions} <= {
        row.word for row in page(Game().start()).suggestions
    }
    assert (advice.best.score > 3, advice.proven) == (True, False)
