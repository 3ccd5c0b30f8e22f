"""A guess has one score, whoever asks for it."""

import random
from typing import get_args

import pytest
from helpers import after

from wordsieve import Game, Player, WordLists, boards, evaluate, review
from wordsieve.wordle.game import Mode

TODAY = WordLists.bundled("nyt")
PAST = TODAY.with_past(random.Random(0).sample(TODAY.answers[:2000], 1200))


def is_sorted(rows):
    return [row.score for row in rows] == sorted(row.score for row in rows)


@pytest.mark.parametrize(
    "lists", [TODAY, PAST, WordLists.bundled("classic")], ids=["today", "past", "classic"]
)
@pytest.mark.parametrize("mode", get_args(Mode))
def test_the_table_consider_and_review_agree(lists, mode):
    game, player, draw = Game(lists, mode=mode), Player(), random.Random(mode)
    goal, position, rows = draw.choice(lists.answers[:2000]), game.start(), []
    while not position.is_solved:
        table = player.advise(position).suggestions
        assert is_sorted(table)
        row = table[0] if position.clues else table[-1]  # the last row takes play out of the book
        if position.clues:
            assert player.guess(position) == row.word
            other = draw.choice(table)
            assert player.consider(position, other.word).best.score == other.score
        rows.append((row, table[0]))
        position = position.after(row.word, game.feedback(row.word, goal))
    turns = review(game, [row.word for row, _ in rows]).turns
    assert [turn.score for turn in turns] == [row.score for row, _ in rows]
    assert [turn.cost for turn in turns] == pytest.approx([r.score - b.score for r, b in rows])
    assert {turn.skill for turn in turns[1:]} <= {99}


def test_the_score_is_over_every_word_that_fits_with_a_price_for_losing():
    others = dict.fromkeys(["cat", "hat", "mat"], 0.01)
    game = Game(WordLists(["bat"], others, guarded=True), max_guesses=2)
    row = Player().consider(game.start(), "bat").best
    assert row.loss_probability == pytest.approx(0.02 / 1.03)
    assert row.score == pytest.approx((1 + 0.01 * (2 + 3 + 4) + 150 * 0.02) / 1.03)
    assert (row.expected_guesses, row.win_probability) == (1, 1)


def test_a_score_is_what_playing_on_achieves():
    position = after(Game(), "crane:bbyby petal:bgbgb")
    best, lengths = Player().advise(position).best, {}
    for goal in position.fitting:
        at = position
        while not at.is_solved:
            at = at.after(guess := Player().guess(at), at.game.feedback(guess, goal))
        lengths[goal] = len(at.clues) - 2
    assert best.score == pytest.approx(sum(position.chance(w) * n for w, n in lengths.items()))


@pytest.mark.parametrize("objective", ["average", "wins", "worst-case"])
def test_a_longer_table_agrees_with_a_short_one(objective):
    position, player = after(Game(mode="hard"), "crane:bbbgy"), Player(objective=objective)
    short, long = (player.advise(position, top).suggestions for top in (5, 8))
    assert (len(short), len(long), is_sorted(long), long[0]) == (5, 8, True, short[0])
    assert player.consider(position, long[-1].word).best.score == long[-1].score


@pytest.mark.parametrize("clues", ["crane:bbyby", "slate:bbbbb", "adieu:ybbyb"])
def test_hard_mode_has_five_suggestions(clues):
    assert len(Player().advise(after(Game(mode="hard"), clues)).suggestions) == 5


def test_one_step_strategies_have_no_score():
    best = Player("entropy").advise(after(Game(), "crane:bbyby")).best
    assert (best.score, best.loss_probability) == (None, None)


def test_playing_for_wins_loses_no_word_of_the_hardest_families():
    goals = [w for w in TODAY.legal if w.endswith(("es", "ills", "ests", "acks", "ells"))]
    assert len(goals) > 800
    assert evaluate(Game(), Player(objective="wins"), goals).lost == []


def test_lists_far_from_the_books_do_not_borrow_its_opener():
    classic = WordLists.bundled("classic")
    six = Game(classic.without(classic.answers[6:])).start()
    advice = Player().advise(six)
    assert (advice.proven, advice.best.word in six.candidates) == (True, True)
    assert Player().guess(Game(classic.without(["cigar"])).start()) == "salet"


def test_several_boards_agree_too():
    game, player, goals = boards.Game("classic", 2), Player(), ["vivid", "moist"]
    position = game.start().against("crane", goals)
    table = boards.advise(position, player, 7)
    assert is_sorted(table)
    assert [boards.consider(position, player, row.word) for row in table] == list(table)
    played = boards.run(game, player, goals).guesses
    assert {turn.skill for turn in boards.review(game, played, goals).turns} == {99}
    first, second = boards.review(game, ["crane", table[3].word], goals).turns
    assert second.cost == pytest.approx(table[3].score - table[0].score)
    assert first.score == pytest.approx(7930 / 2315)
