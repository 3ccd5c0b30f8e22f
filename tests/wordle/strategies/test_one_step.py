import math
import random

import pytest
from helpers import after, random_words, split

from wordsieve import Game, Player, WordLists, evaluate, run, score
from wordsieve.wordle.strategies.one_step import one_step_strategies

STRATEGIES = one_step_strategies()
CLASSIC = WordLists.bundled("classic")


def plain_merit(strategy, guess, chances):
    buckets = split(guess, chances).values()
    shares = [sum(chances[word] for word in bucket) for bucket in buckets]
    if strategy in ("positional", "letters") and guess not in chances:
        return -math.inf
    return {
        "entropy": -sum(share * math.log2(share) for share in shares),
        "minimax": -max(map(len, buckets)),
        "expected-size": -sum(s * len(b) for s, b in zip(shares, buckets, strict=True)),
        "most-parts": len(buckets),
        "positional": sum(p * score(guess, word).count("G") for word, p in chances.items()),
        "letters": sum(p * len(set(guess) & set(word)) for word, p in chances.items()),
    }[strategy]


@pytest.mark.parametrize("strategy", sorted(STRATEGIES.keys() - {"random"}))
@pytest.mark.parametrize("seed", range(8))
def test_strategies_equal_their_definitions_ties_included(strategy, seed):
    draw = random.Random(seed)
    answers = random_words(draw, draw.choice([4, 9, 40]), 4, "abcdef")
    weights = {word: draw.choice([1, 2, 5]) if seed % 2 else 1 for word in answers}
    position = Game(WordLists(weights, random_words(draw, 60, 4, "abcdefg"))).start()

    def rank(word):
        merit = round(plain_merit(strategy, word, position.probabilities), 9)
        return -merit, word not in weights, -weights.get(word, 0), word

    expected = sorted(position.game.words.legal, key=rank)[:3]
    assert [s.word for s in Player(strategy).advise(position, 3).suggestions] == expected
    assert Player(strategy).guess(position) == expected[0]


@pytest.mark.parametrize(
    ("answers", "guesses", "average", "lost"),
    [
        (CLASSIC.answers, (), 3.50, 0),
        (CLASSIC.answers, CLASSIC.legal, 3.47, 0),
        (CLASSIC.legal, (), 4.09, 25),
    ],
    ids=["2315/2315", "2315/12972", "12972/12972"],
)
def test_entropy_results(answers, guesses, average, lost):
    result = evaluate(Game(WordLists(answers, guesses)), Player("entropy"))
    assert result.games == len(answers)
    assert result.average_guesses <= average
    assert len(result.lost) <= lost


def test_entropy_on_the_classic_answers_without_knowing_them():
    result = evaluate(Game(WordLists(CLASSIC.legal)), Player("entropy"), CLASSIC.answers)
    assert result.average_guesses <= 3.97
    assert result.lost == []


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra-hard"])
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_evaluate_plays_the_games_that_run_does(strategy, mode):
    game = Game(WordLists(CLASSIC.answers[::12], CLASSIC.legal[::20]), mode=mode)
    player = Player(strategy, seed=3)
    result = evaluate(game, player, game.words.legal[::40])
    for goal in result.goals:
        assert tuple(turn.guess for turn in run(game, player, goal).turns) == result.guesses[goal]


def test_openers_are_played_while_hard_mode_allows():
    player = Player("entropy", opener=("crane", "moist"))
    assert player.guess(after(Game("classic"), "crane:bbyby")) == "moist"
    assert player.guess(after(Game("classic", mode="hard"), "crane:bbyby")) != "moist"


def test_a_lost_game_is_played_to_its_end():
    game = Game(WordLists(["aa", "ab", "ac"]), max_guesses=2)
    result = evaluate(game, Player("entropy"))
    assert (result.lost, result.distribution) == (["ac"], {1: 1, 2: 1, 3: 1})
