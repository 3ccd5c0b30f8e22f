"""The two lists that define a game: its answers and its legal guesses."""

import math
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from importlib import resources
from types import MappingProxyType

from wordsieve.errors import BadFile, BadOption, BadWord, quoted
from wordsieve.files import FileName
from wordsieve.words.reader import read_words
from wordsieve.words.spelling import parse_word, parse_words

BUNDLED = ("nyt", "classic")


class WordLists:
    """Answers, with weights if given as a mapping, and the other words that may be guessed.

    `answers` and `legal` are kept heaviest first and then by the alphabet, answers before the
    rest: the order in which ties are broken everywhere.
    """

    name = "own"  # or that of a bundled list

    def __init__(
        self, answers: Iterable[str] | Mapping[str, float], guesses: Iterable[str] = ()
    ) -> None:
        given = answers if isinstance(answers, Mapping) else dict.fromkeys(answers, 1.0)
        if not given:
            raise BadWord("The list of answers is empty.")
        self.length = len(parse_word(next(iter(given))))
        weights = dict(
            zip(parse_words(given, self.length), map(float, given.values()), strict=True)
        )
        for word, weight in weights.items():
            if not 0 < weight < math.inf:
                raise BadWord(f"The weight of {quoted(word)} must be positive, not {weight:g}.")
        others = dict.fromkeys(
            w for w in parse_words(list(guesses), self.length) if w not in weights
        )
        self.answers = tuple(sorted(sorted(weights), key=weights.__getitem__, reverse=True))
        self.weights: Mapping[str, float] = MappingProxyType({w: weights[w] for w in self.answers})
        self.legal = self.answers + tuple(sorted(others))

    @staticmethod
    def bundled(name: str) -> "WordLists":
        """`nyt` for today's game, or `classic` for the original lists."""
        if name not in BUNDLED:
            raise BadOption(f"There is no word list {quoted(name)}: choose {' or '.join(BUNDLED)}.")
        return _bundled(name)

    @classmethod
    def from_files(
        cls, answers: FileName, guesses: FileName | None = None, *, length: int | None = None
    ) -> "WordLists":
        """Read word files. With `length`, words of other lengths are skipped."""
        weights = read_words(answers, length)
        others = {} if guesses is None else read_words(guesses, length)
        try:
            return cls(weights, others)
        except BadWord as error:
            raise BadFile(f"{quoted(guesses)}: {error}") from None

    def weight(self, word: str) -> float:
        """Words without a weight count only when no other is left, and then equally."""
        return self.weights.get(word, 1.0)

    @cached_property
    def is_weighted(self) -> bool:
        return len(set(self.weights.values())) > 1

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.legal))

    def __contains__(self, word: object) -> bool:
        return word in self._legal

    @cached_property
    def _legal(self) -> frozenset[str]:
        return frozenset(self.legal)

    def __repr__(self) -> str:
        return f"<WordLists: {len(self.answers):,} answers, {len(self.legal):,} legal words>"


@cache
def _bundled(name: str) -> WordLists:
    lists = WordLists(_data("classic-answers.txt"), _data(f"{name}-guesses.txt"))
    lists.name = name
    return lists


def _data(name: str) -> list[str]:
    text = (resources.files("wordsieve.words") / "data" / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]
