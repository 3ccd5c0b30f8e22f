import random
from dataclasses import replace

import pytest

from wordsieve import Game, Host, Player, WordLists, run
from wordsieve.wordle.host import reply


def test_a_published_game():
    host, left = Host(Game("classic"), "adversarial"), []
    for guess in ("agile", "snort", "dumpy", "chuck"):
        host.guess(guess)
        left.append(len(host.position.candidates))
    assert (left, host.position.is_solved) == ([263, 14, 1, 1], True)


@pytest.mark.parametrize(
    ("words", "feedback"), [(["ac", "ba"], "YY"), (["ba", "ca"], "YB"), (["ca", "bc"], "BY")]
)
def test_ties(words, feedback):
    assert Host(Game(WordLists(words, ["ab"])), "adversarial").guess("ab").feedback == feedback


def test_four_guesses_are_the_fewest_on_the_classic_lists():
    game, player = Game("classic"), Player(host="adversarial")
    advice = player.advise(game.start())
    assert (len(advice.route), advice.proven) == (4, True)
    assert len(run(game, player).turns) == 4


def wins_within(position, turns):
    if len(position.candidates) == 1 or turns < 2:
        return len(position.candidates) <= turns
    game = position.game
    legal = (w for w in game.words.legal if not any(game.broken_rule(w, c) for c in position.clues))
    return any(wins_within(reply(position, word), turns - 1) for word in legal)


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra-hard"])
@pytest.mark.parametrize("seed", range(8))
def test_against_trying_everything(seed, mode):
    draw = random.Random(seed)
    words = ["".join(draw.choices("abcdefgh", k=3)) for _ in range(24)]
    start = Game(WordLists(words[:18], words), mode=mode).start()
    advice = Player(host="adversarial").advise(start)
    assert advice.proven
    assert not wins_within(start, len(advice.route) - 1)
    host = Host(replace(start.game, max_guesses=0), "adversarial")
    assert [host.guess(word) for word in advice.route][-1].is_win
