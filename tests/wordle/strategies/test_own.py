import functools
import random
import re
import sys
import threading
from collections import Counter

import pytest
from helpers import after

import wordsieve
from wordsieve import Game, Player, StrategyError, boards, by_buckets, evaluate, run

CLASSIC = Game("classic")
SMALL = Game(CLASSIC.words.answers[::20])


def get_best_guess(words):
    return words[-1]


def last_candidate(position):
    return position.candidates[-1]


class Last(Player):
    def guess(self, position):
        return position.candidates[-1]


class Callable:
    def __call__(self, position):
        return position.candidates[-1]


def plainly(game, goal):
    words, guesses = list(game.words.answers), []
    while goal not in guesses:
        guesses.append(words[-1])
        words = wordsieve.apply_guess(words, words[-1], wordsieve.score(words[-1], goal))
    return tuple(guesses)


OWN = [get_best_guess, functools.partial(get_best_guess), last_candidate, Callable(), Last(), Last]


@pytest.mark.parametrize("player", [Last(), *map(Player, OWN)], ids=range(7))
def test_every_form_of_strategy_is_what_gets_played(player):
    expected = {goal: plainly(SMALL, goal) for goal in SMALL.words.answers}
    assert evaluate(SMALL, player).guesses == expected
    assert evaluate(SMALL, player, each_game=True).guesses == expected
    assert tuple(turn.guess for turn in run(SMALL, player, "aback").turns) == expected["aback"]
    assert player.advise(SMALL.start()).best.word == SMALL.words.answers[-1]
    several, goals = boards.Game(SMALL.words, 2), SMALL.words.answers[:2]
    assert boards.run(several, player, goals).guesses[0] == SMALL.words.answers[-1]
    assert boards.advise(several.start(), player)[0].word == SMALL.words.answers[-1]


def test_a_subclass_can_consult_our_advice():
    class Second(Player):
        def guess(self, position):
            return self.advise(position, 2).suggestions[-1].word

    class Watching(Player):
        def guess(self, position):
            return super().guess(position)

    position = after(CLASSIC, "crane:bbyby")
    ours = Player().advise(position)
    assert (
        Second().guess(position) == Second().advise(position).best.word == ours.suggestions[1].word
    )
    assert Watching().advise(position) == ours
    assert evaluate(SMALL, Watching()) == evaluate(SMALL, Player())


def test_games_share_calls_which_are_on_the_callers_thread():
    asked = Counter()

    def counting(position):
        asked[position.clues, threading.current_thread()] += 1
        return position.candidates[0]

    evaluate(CLASSIC, Player(counting))
    assert asked.total() < len(asked) + 250
    assert {thread for _, thread in asked} == {threading.current_thread()}


def test_each_game_asks_afresh_even_for_a_repeated_goal():
    draw = random.Random(1)
    for player in (Player(lambda position: draw.choice(position.candidates)), Player("random")):
        result = evaluate(SMALL, player, ["aback"] * 30, each_game=True)
        assert len({row["words"].split()[0] for row in result}) > 15
        assert result.total_guesses == sum(len(row["words"].split()) for row in result)


def test_a_strategy_with_a_generator_of_its_own_is_found_out_and_has_no_tree():
    draw = random.Random(1)
    result = evaluate(SMALL, Player(lambda position: draw.choice(position.candidates)))
    assert len({words[0] for words in result.guesses.values()}) > 15
    with pytest.raises(wordsieve.NoAnswer, match="no tree"):
        _ = result.tree


def test_a_formula_plays_as_our_own_does_and_sees_every_legal_guess():
    sizes = set()

    @by_buckets
    def information(guess):
        sizes.add(len(guess.entropy))
        return guess.entropy

    assert evaluate(CLASSIC, Player(information)) == evaluate(CLASSIC, Player("entropy"))
    assert (sizes, information(CLASSIC.start())) == ({12972}, "soare")


def test_a_formula_gets_the_figures_of_rank():
    position, seen = after(Game(mode="hard"), "crane:bbyby"), []
    by_buckets(lambda guess: seen.append(guess) or guess.max)(position)
    rows = {row["word"]: row for row in wordsieve.rank(position)}
    for name in ("entropy", "buckets", "min", "mean", "max", "singletons", "is_candidate"):
        assert getattr(seen[0], name).tolist() == [rows[word][name] for word in seen[0].words]
    assert seen[0].probability.tolist() == [position.probabilities.get(w, 0) for w in seen[0].words]


def raises(position):
    return wordsieve.apply_guess([], "crane", "nonsense") if position.clues else "crane"


def leaves(position):
    sys.exit(0)


@pytest.mark.parametrize(
    ("strategy", "said"),
    [
        (raises, rf"line {raises.__code__.co_firstlineno + 1}\) raised BadFeedback after crane:"),
        (leaves, "raised SystemExit at the first guess"),
        (lambda position: None, "returned None, and not a word"),
        (lambda position: position.candidates, r"returned \('aback', .*, and not a word"),
        (lambda position: "", "0 letters"),
        (lambda position: "zzzzz", "'zzzzz' is not a legal word"),
        (
            lambda position: "moist" if position.clues else "crane",
            "after crane:.* breaks hard mode",
        ),
        (by_buckets(lambda guess: 1), "a number for each of the 12,972 guesses"),
        (by_buckets(lambda guess: guess.max * float("nan")), "a number for each"),
        (by_buckets(lambda guess: guess.words), "a number for each"),
        (by_buckets(lambda guess: guess.size), "raised AttributeError"),
    ],
    ids=range(11),
)
def test_a_fault_names_the_file_the_line_and_the_position(strategy, said):
    with pytest.raises(StrategyError, match=rf"{re.escape(__file__)}, .*{said}"):
        evaluate(Game("classic", mode="hard"), Player(strategy))


@pytest.mark.parametrize(("limit", "guesses"), [(6, 11), (0, 11), (30, 30), (500, 100)])
@pytest.mark.parametrize("each_game", [False, True])
def test_a_strategy_that_never_wins_is_stopped_and_loses(limit, guesses, each_game):
    game, stubborn = Game(SMALL.words, max_guesses=limit), Player(lambda position: "aback")
    result = evaluate(game, stubborn, each_game=each_game)
    assert (result.wins, result.distribution) == (1, {1: 1, guesses: result.games - 1})
    assert result.stopped == result.lost
    assert [play[-1].guess for play in evaluate(game, stubborn).tree.plays] == ["aback"]
    played = run(game, stubborn, goal := game.words.answers[1])
    assert (played.goal, played.won, len(played.turns)) == (goal, False, guesses)
    assert boards.evaluate(boards.Game(game.words, 2), stubborn, [("aback", goal)]).wins == 0


def test_a_strategy_learns_nothing_of_the_goal():
    def seen_before_any_clue(goal):
        seen = []
        evaluate(SMALL, Player(lambda at: seen.append(dict(vars(at))) or at.candidates[0]), [goal])
        return seen[0]

    assert seen_before_any_clue("aback") == seen_before_any_clue(SMALL.words.answers[5])
