"""Jotto's rule: wordsieve run vivid --rule examples/jotto.py --words classic --max-guesses 0"""

from collections import Counter


def feedback(guess: str, answer: str) -> int:
    """How many letters the two words share."""
    return (Counter(guess) & Counter(answer)).total()
