"""`score`, `apply_guess` and `get_best_guess`, for programs that need only strings and lists."""

from collections.abc import Iterable

from wordsieve.wordle.feedback import Feedback, parse_feedback
from wordsieve.wordle.game import Game, feedback_for
from wordsieve.words.alphabets import Accents
from wordsieve.words.lists import WordLists
from wordsieve.words.spelling import normalise, parse_word


def score(
    guess: str, answer: str, *, language: str | None = None, accents: Accents | None = None
) -> str:
    """The feedback that `guess` gets: G, Y or B for each letter."""
    lists = WordLists([answer], language=language, accents=accents)
    return Game(lists).feedback(lists.parse(guess), lists.answers[0])


def apply_guess(words: Iterable[str], guess: str, feedback: Feedback) -> list[str]:
    """A new list of the words that fit the clue, spelled and ordered as they were given."""
    guess = parse_word(guess)
    feedback = parse_feedback(feedback, len(guess))
    return [word for word in words if feedback_for(guess, parse_word(word, len(guess))) == feedback]


def get_best_guess(words: Iterable[str]) -> str:
    """The best of `words` to guess, if every later guess is also a word that still fits."""
    from wordsieve.wordle.player import Player  # late, to keep `import wordsieve` quick

    spelled = {normalise(word): word for word in words}
    game = Game(WordLists(spelled.keys()), mode="ultra-hard", max_guesses=0)
    return spelled[Player().guess(game.start())]
