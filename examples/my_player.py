"""A Wordle strategy to start from. Score it: make evaluate strategy=examples/my_player.py"""

from collections import Counter


def get_best_guess(words: list[str]) -> str:
    """Of the words that still fit, the one whose letters are in most of the others."""
    holders = Counter(letter for word in words for letter in set(word))

    def commonness(word: str) -> int:
        return sum(holders[letter] for letter in set(word))

    return max(words, key=commonness)
