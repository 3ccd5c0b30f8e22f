"""The search against a recursion that prunes nothing."""

import functools
import random
from collections import defaultdict

import pytest

from wordsieve.hangman import Dictionary, Game, Host, Player, evaluate, run
from wordsieve.hangman.search import solver


def buckets(words, letter):
    found = defaultdict(list)
    for word in words:
        found[tuple(tile == letter for tile in word)].append(word)
    return [(not any(places), tuple(bucket)) for places, bucket in found.items()]


def unpruned(weights, objective):
    @functools.cache
    def cost(words, lives):
        if objective == "wins" and lives == 0:
            return sum(map(weights.get, words))
        splits = [buckets(words, letter) for letter in set("".join(words))]
        return min((after(split, lives) for split in splits if len(split) > 1), default=0)

    def after(split, lives):
        if objective == "worst-case":
            return max(miss + cost(words, 0) for miss, words in split)
        if objective == "misses":
            return sum(miss * sum(map(weights.get, ws)) + cost(ws, 0) for miss, ws in split)
        return sum(cost(words, lives - miss) for miss, words in split)

    return cost


def small_dictionary(seed):
    draw = random.Random(seed)
    length, letters = draw.randint(2, 4), "abcdefghi"[: draw.randint(4, 9)]
    words = ["".join(draw.choices(letters, k=length)) for _ in range(draw.randint(2, 40))]
    return {word: draw.randint(1, 9) if seed % 2 else 1 for word in words}


@pytest.mark.parametrize("objective", ["wins", "misses", "worst-case"])
@pytest.mark.parametrize("seed", range(40))
def test_the_search_is_exact(seed, objective):
    weights, lives = small_dictionary(seed), 1 + seed % 3
    game = Game(Dictionary(weights), lives, closed=True)
    result = evaluate(game, Player(objective=objective, effort=None if seed % 4 < 2 else 1))
    found = {
        "wins": sum(map(weights.get, result.lost)),
        "misses": sum(weights[word] * misses for word, misses in result.misses.items()),
        "worst-case": result.worst_misses,
    }
    assert found[objective] == unpruned(weights, objective)(tuple(weights), lives)
    assert result.proven


@pytest.mark.parametrize("objective", ["wins", "misses"])
@pytest.mark.parametrize("seed", range(20))
def test_threads_prove_what_one_does(seed, objective, monkeypatch):
    game = Game(Dictionary(small_dictionary(seed)), 1 + seed % 3, closed=True)
    player = Player(objective=objective, effort=None, jobs=3)
    alone = evaluate(game, player)
    monkeypatch.setattr(solver, "_MANY", 2)
    shared = evaluate(game, player)
    assert (shared.misses, shared.proven) == (alone.misses, True)


def test_a_larger_budget_is_the_same_in_one_game_as_in_many():
    words = list(Dictionary.bundled().of_length(4))[:1500]
    game, player = Game(Dictionary(words), closed=True), Player(effort=0.02)
    misses = evaluate(game, player).misses
    assert all(run(game, player, word).misses == misses[word] for word in words[::30])


@pytest.mark.parametrize("closed", [True, False])
@pytest.mark.parametrize("strategy", ["optimal", "likeliest", "entropy"])
@pytest.mark.parametrize("seed", range(4))
def test_many_games_are_played_as_one_is(seed, strategy, closed):
    game = Game(Dictionary(small_dictionary(seed)), 2, closed)
    player = Player(strategy, effort=1e-5)
    result = evaluate(game, player)
    assert result.misses == {word: run(game, player, word).misses for word in result.goals}


@pytest.mark.parametrize("strategy", ["optimal", "likeliest", "entropy"])
@pytest.mark.parametrize("seed", range(8))
def test_the_swapping_host_forces_the_minimax_misses(seed, strategy):
    weights = small_dictionary(seed)
    host = Host(Game(Dictionary(weights), lives=0), "adversarial", seed=1)
    while not host.is_over:
        host.guess(Player(strategy).guess(host.position))
    assert host.pattern == host.goal in weights
    assert len(host.position.wrong) >= unpruned(weights, "worst-case")(tuple(weights), 0)


def test_the_swapping_host_gives_up_the_largest_bucket_for_a_harder_one():
    easy, hard = ["bcd", "cdb", "dbc", "bdc", "cbd"], ["xya", "xza", "xwa", "xva"]
    host = Host(Game(Dictionary(easy + hard)), "adversarial", seed=1)
    assert host.guess("a")
    assert host.goal in hard


def test_the_likeliest_letter_is_not_always_the_best():
    game = Game(Dictionary(["bid", "bob", "cad", "cog", "tot"]), lives=2, closed=True)
    best, likeliest = (Player(name).advise(game.start("___")) for name in ("optimal", "likeliest"))
    assert (best.letter, best.win_probability, best.proven) == ("c", 0.8, True)
    assert (likeliest.letter, likeliest.proven) == ("o", False)
    assert likeliest.win_probability == pytest.approx(0.6)


def test_a_search_that_is_cut_short_is_not_proven():
    game = Game(closed=True)
    assert not Player(effort=0.01).advise(game.start("____")).proven
    assert not Player().advise(Game().position("hang___")).proven
