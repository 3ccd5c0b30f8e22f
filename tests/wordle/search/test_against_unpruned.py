import random

import pytest
from helpers import random_words
from unpruned import costs_by_opener, small_game

from wordsieve import Game, NoStrategy, Player, WordLists, evaluate, optimize, score, verify


def figures(position, outlook):
    weight = sum(map(position.game.words.weight, position.candidates))
    return round(weight * (1 - outlook.win_probability), 6), outlook.total_guesses


def least_worst_cases(position, costs):
    """For each opener that loses nothing, the tightest limit that leaves its cost unchanged."""
    worst = {}
    for left in range(1, len(position.candidates) + 1):
        if len(worst) < sum(lost == 0 for lost, _ in costs.values()):
            tighter = costs_by_opener(position, left)
            worst = {g: left for g in costs if tighter[g] == costs[g] and not costs[g][0]} | worst
    return worst


@pytest.mark.parametrize("seed", range(160))
def test_every_opener_has_its_true_cost(seed):
    position = small_game(seed).start()
    if seed % 5 == 0 and position.guesses_left != 1:
        guess, goal = position.game.words.legal[-1], position.candidates[0]
        position = position.after(guess, score(guess, goal)) if guess != goal else position
    costs = costs_by_opener(position, position.guesses_left)
    ranking = optimize(position, objective="wins", top=6).ranking
    assert [figures(position, each) for each in ranking] == [costs[each.opener] for each in ranking]
    assert [costs[each.opener] for each in ranking] == sorted(costs.values())[: len(ranking)]
    assert len(ranking) == min(6, len(costs)) or len(position.candidates) == 1

    opener = max(costs)
    assert (
        figures(position, optimize(position, objective="wins", opener=opener).best) == costs[opener]
    )

    advice = Player().advise(position)
    assert advice.proven
    assert [costs[each.word] for each in advice.suggestions] == [
        costs[each.opener] for each in ranking[:5]
    ]

    if min(costs.values())[0]:
        with pytest.raises(NoStrategy):
            optimize(position)
    else:
        optimum = optimize(position)
        assert optimum.proven
        assert verify(optimum.tree, position).outlook == optimum.best == ranking[0]


@pytest.mark.parametrize("seed", range(300, 340))
def test_equal_totals_rank_by_worst_case_and_then_by_the_lists(seed):
    game = small_game(seed)
    position = Game(game.words, mode=game.mode, max_guesses=0).start()
    costs = costs_by_opener(position, None)
    worst = least_worst_cases(position, costs)
    expected = [(word, worst[word]) for word in sorted(costs, key=lambda g: (costs[g], worst[g]))]
    assert [(s.word, s.worst_case) for s in Player().advise(position).suggestions] == expected[:5]
    assert [(o.opener, o.worst_case) for o in optimize(position, top=5).ranking] == expected[:5]


@pytest.mark.parametrize("seed", range(400, 430))
def test_the_smallest_worst_case(seed):
    game = small_game(seed)
    position = Game(game.words, mode=game.mode, max_guesses=0).start()
    least = (min(costs_by_opener(position, left).values()) for left in range(1, 20))
    expected = next((left, total) for left, (lost, total) in enumerate(least, 1) if not lost)
    best = optimize(position, objective="worst-case").best
    assert (best.worst_case, best.total_guesses) == expected
    assert Player(objective="worst-case").advise(position).best.worst_case == expected[0]


@pytest.mark.parametrize("seed", range(500, 530))
def test_the_player_achieves_the_optimum(seed):
    game = small_game(seed)
    result, weight = evaluate(game, Player()), game.words.weight
    total = sum(weight(goal) * len(guesses) for goal, guesses in result.guesses.items())
    expected = min(costs_by_opener(game.start(), game.max_guesses).values())
    assert (sum(map(weight, result.lost)), total) == expected


@pytest.mark.parametrize("seed", [0, 1, 6])
def test_ranking_all_openers_agrees_with_searching_each_alone(seed):
    draw = random.Random(seed)
    words = random_words(draw, 700, 4 + seed % 2 * 2, "abcdefghijklmnopqrstuvwx")
    weights = {word: draw.randint(1, 9) if seed > 5 else 1 for word in words[::2]}
    position = Game(WordLists(weights, words[::9]), max_guesses=0).start()
    ranking = optimize(position, top=40).ranking
    each_alone = sorted(optimize(position, opener=word).best.total_guesses for word in words[::18])
    assert ranking[0].total_guesses <= each_alone[0]
    listed = {each.opener for each in ranking}
    for word in set(words[::18]) - listed:
        assert optimize(position, opener=word).best.total_guesses >= ranking[-1].total_guesses
