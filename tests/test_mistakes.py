"""A programmer's mistake gets a sentence that names it."""

import pandas
import pytest

import wordsieve
from wordsieve import Game, Player, WordLists, WordsieveError, boards, hangman

GAME = Game(["bat", "cat", "hat"], max_guesses=2)


class OtherRules(Game):
    def feedback(self, guess, answer):
        return "BBB"


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: wordsieve.score(None, "vivid"), "must be text, not None"),
        (lambda: wordsieve.score("vivid", 12345), "must be text, not 12345"),
        (lambda: wordsieve.apply_guess([None], "cat", "bbb"), "must be text"),
        (lambda: GAME.start().after(None, "bbb"), "must be text"),
        (lambda: wordsieve.optimize(GAME), r"needs a Position, not a Game: use game.start\(\)"),
        (lambda: Player().advise(position=GAME), "needs a Position"),
        (lambda: wordsieve.evaluate(GAME, "entropy"), r"not 'entropy': use Player\(name\)"),
        (lambda: boards.run(GAME, Player(), ["bat"]), "needs a boards.Game, not a Game"),
        (lambda: hangman.run(hangman.Game(["bat"]), Player(), "bat"), "needs a hangman.Player"),
        (lambda: WordLists(pandas.Series(["bat", None])), "must be text"),
        (lambda: WordLists(pandas.DataFrame({"word": ["bat"]})), "not as DataFrame"),
        (lambda: WordLists({"bat": "heavy"}), "must be positive"),
        (lambda: OtherRules(["bat"]), "OtherRules has its own feedback"),
        (lambda: wordsieve.share_text(GAME.start().after("bat", "bgg")), "not finished"),
    ],
)
def test_it_is_named(mistake, said):
    with pytest.raises(WordsieveError, match=said):
        mistake()


@pytest.mark.parametrize("kind", [WordLists, hangman.Dictionary])
def test_a_series_holds_words_or_their_weights(kind):
    words = pandas.Series(["bat", "cat", "cat"])
    assert kind(words).weights == {"bat": 1, "cat": 1}
    assert kind(words.value_counts()).weights == {"bat": 1, "cat": 2}
