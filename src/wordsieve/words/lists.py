"""The two lists that define a game: its answers and its legal guesses."""

import math
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from types import MappingProxyType

from wordsieve.errors import BadFile, BadOption, BadWord, quoted
from wordsieve.files import FileName
from wordsieve.words.past import read_past
from wordsieve.words.reader import read_words
from wordsieve.words.sources import bundled_lines
from wordsieve.words.spelling import parse_word, parse_words

BUNDLED = ("nyt", "classic")

# In today's game a classic answer weighs 1. docs/data.md gives the reasons for these.
_LIKELY, _LIGHTEST = 0.01, 0.001
_USED = 0.075  # what a used answer's weight is multiplied by, at most
_UNUSED_SHARE, _REPEAT_SHARE, _NEW_SHARE = 0.81, 0.11, 0.08  # of recent days
_FEWEST_UNUSED = 100

Words = Iterable[str] | Mapping[str, float]


class WordLists:
    """The answers and the other legal words, each with weights if given as a mapping.

    `answers` and `legal` are kept heaviest first and then by the alphabet, answers before the
    rest: the order in which ties are broken everywhere. With `guarded`, the other words' weights
    are on the answers' scale, and the strategy `optimal` avoids losing to them too.
    """

    name = "own"  # or that of a bundled list
    origin: "WordLists | None" = None  # the lists that these are a small change to

    def __init__(self, answers: Words, guesses: Words = (), *, guarded: bool = False) -> None:
        likely = _as_mapping(answers)
        if not likely:
            raise BadWord("The list of answers is empty.")
        self.length = len(parse_word(next(iter(likely))))
        self.guarded = guarded
        self._answers = _checked(likely, self.length)
        weights = _checked(_as_mapping(guesses), self.length) | self._answers
        by_weight = sorted(sorted(weights), key=weights.__getitem__, reverse=True)
        self.answers = tuple(word for word in by_weight if word in self._answers)
        self.legal = self.answers + tuple(word for word in by_weight if word not in self._answers)
        self.weights: Mapping[str, float] = MappingProxyType(weights)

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

    def with_past(self, used: Iterable[str]) -> "WordLists":
        """These lists, with the answers that were already used made lighter."""
        past = set(parse_words(list(used), self.length)) & self.weights.keys()
        if self.name == "nyt":
            weights = _todays_weights(self.weights, past)
        else:
            weights = dict(self.weights) | {
                w: float(f"{self.weights[w] * _USED:.12g}") for w in past
            }
        return self._changed(weights, guarded=self.guarded)

    def with_past_file(self, path: FileName) -> "WordLists":
        """`with_past` for the words in a file, which may have dates and numbers beside them."""
        return self.with_past(read_past(path, self, self.length))

    def without(self, rejected: Iterable[str]) -> "WordLists":
        """These lists, less some words."""
        gone = set(parse_words(list(rejected), self.length))
        weights = {word: weight for word, weight in self.weights.items() if word not in gone}
        return self._changed(weights, guarded=self.guarded) if gone else self

    def unguarded(self) -> "WordLists":
        """These lists, for a player who minds the likely answers alone."""
        return self._changed(self.weights, guarded=False) if self.guarded else self

    def _changed(self, weights: Mapping[str, float], *, guarded: bool) -> "WordLists":
        answers = {word: weights[word] for word in self.answers if word in weights}
        lists = WordLists(answers, weights, guarded=guarded)
        lists.name, lists.origin = self.name, self.origin or self
        return lists

    def is_answer(self, word: str) -> bool:
        return word in self._answers

    def weight(self, word: str) -> float:
        return self.weights.get(word, 1.0)

    @cached_property
    def is_weighted(self) -> bool:
        return len(set(self._answers.values())) > 1

    @cached_property
    def alphabet(self) -> frozenset[str]:
        return frozenset("".join(self.legal))

    def __contains__(self, word: object) -> bool:
        return word in self.weights

    def __repr__(self) -> str:
        return f"<WordLists: {len(self.answers):,} answers, {len(self.legal):,} legal words>"


def _todays_weights(weights: Mapping[str, float], past: set[str]) -> dict[str, float]:
    """As the classic answers run out, repeats and new words keep to their share of the days."""
    unused = max(sum(w == 1 for word, w in weights.items() if word not in past), _FEWEST_UNUSED)
    new = {word: weight for word, weight in weights.items() if weight < 1 and word not in past}

    def scaled(group: dict[str, float], share: float, most: float) -> dict[str, float]:
        factor = min(unused * share / _UNUSED_SHARE / (math.fsum(group.values()) or 1), most)
        return {word: max(round(weight * factor, 3), _LIGHTEST) for word, weight in group.items()}

    repeats = {word: weights[word] for word in past}
    return dict(weights) | scaled(new, _NEW_SHARE, 1) | scaled(repeats, _REPEAT_SHARE, _USED)


def _as_mapping(words: Words) -> Mapping[str, float]:
    return words if isinstance(words, Mapping) else dict.fromkeys(words, 1.0)


def _checked(given: Mapping[str, float], length: int) -> dict[str, float]:
    weights = dict(zip(parse_words(given, length), map(float, given.values()), strict=True))
    for word, weight in weights.items():
        if not 0 < weight < math.inf:
            raise BadWord(f"The weight of {quoted(word)} must be positive, not {weight:g}.")
    return weights


@cache
def _bundled(name: str) -> WordLists:
    answers, legal = (
        dict.fromkeys(bundled_lines("classic-answers.txt"), 1.0),
        bundled_lines(f"{name}-guesses.txt"),
    )
    if name == "classic":
        lists = WordLists(answers, legal)
    else:
        others = {
            word: float(weight) for word, weight in map(str.split, bundled_lines("nyt-weights.txt"))
        }
        answers |= {word: weight for word, weight in others.items() if weight >= _LIKELY}
        lists = WordLists(answers, dict.fromkeys(legal, _LIGHTEST) | others, guarded=True)
    lists.name = name
    return lists
