"""The two lists that define a game: its answers and its legal guesses."""

import logging
import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from types import MappingProxyType
from typing import Any

from wordsieve.errors import BadFile, BadOption, BadWord, quoted
from wordsieve.support import limits
from wordsieve.support.files import FileName
from wordsieve.words.alphabets import Accents, Alphabet
from wordsieve.words.reading.past import read_past
from wordsieve.words.reading.reader import read_words
from wordsieve.words.sources import bundled_lines, english_frequencies, language_frequencies
from wordsieve.words.spelling import normalise, parse_word, parse_words
from wordsieve.words.today import USED, todays_words, weights_after

log = logging.getLogger(__name__)

BUNDLED = ("nyt", "classic")
NAMES = (*BUNDLED, "english", "digits")

_COMMON_ENGLISH, _COMMON = 2.5, 3.0  # the Zipf frequency from which a word is an answer
_FEWEST_ANSWERS = 100  # where few words are that common, as many of the commonest

Words = Iterable[str] | Mapping[str, float]


class WordLists:
    """The answers and the other legal words, each with weights if given as a mapping.

    `answers` and `legal` are kept heaviest first and then by the alphabet, answers before the
    rest: the order in which ties are broken everywhere. With `guarded`, the other words' weights
    are on the answers' scale, and the strategy `optimal` avoids losing to them too.

    `language` and `accents` say which letters are the same. Words that differ only in accents that
    fold are one word, spelled as the heaviest answer among them.
    """

    name = "own"  # or that of a bundled list
    origin: "WordLists | None" = None  # the lists that these are a small change to

    def __init__(
        self,
        answers: Words,
        guesses: Words = (),
        *,
        guarded: bool = False,
        language: str | None = None,
        accents: Accents | None = None,
    ) -> None:
        self.alphabet = Alphabet.of(language, accents)
        likely, others = self._spelled(answers), self._spelled(guesses)
        limits.check(max(len(likely), len(others)), limits.WORDS_IN_A_LIST, "words in a list")
        if not likely:
            raise BadWord("The list of answers is empty.")
        self.length = len(parse_word(next(iter(likely))))
        self.guarded = guarded
        self._answers = _checked(likely, self.length)
        weights = _checked(others, self.length) | self._answers
        self._spellings: dict[str, str] = {}  # by folded letters
        letters = "".join(weights)
        if self.alphabet.accents == "fold" or self.alphabet.fold(letters) != letters:
            for word in (*_heaviest_first(self._answers), *_heaviest_first(weights)):
                self._spellings.setdefault(self.alphabet.fold(word), word)
            weights = {word: weights[word] for word in self._spellings.values()}
            self._answers = {word: weights[word] for word in self._answers if word in weights}
        by_weight = sorted(sorted(weights), key=weights.__getitem__, reverse=True)
        self.answers = tuple(word for word in by_weight if word in self._answers)
        self.legal = self.answers + tuple(word for word in by_weight if word not in self._answers)
        self.weights: Mapping[str, float] = MappingProxyType(weights)

    @staticmethod
    def bundled(name: str, length: int | None = None) -> "WordLists":
        """`nyt` for today's game, `classic` for the original lists, `english` or `digits`."""
        if name not in NAMES:
            raise BadOption(f"There is no word list {quoted(name)}: choose {', '.join(NAMES)}.")
        if name == "english":
            return WordLists.of_language("en", length)
        if name == "digits":
            return _digits(4 if length is None else length)
        if length not in (None, 5):
            raise BadOption(f"The {name} words have 5 letters, not {length}: try the list english.")
        return _bundled(name)

    @staticmethod
    def of_language(
        language: str, length: int | None = None, accents: Accents | None = None
    ) -> "WordLists":
        """A frequency list with its common words as answers; see the extra `languages`."""
        return _of_language(Alphabet.of(language, accents), 5 if length is None else length)

    @classmethod
    def from_files(
        cls,
        answers: FileName,
        guesses: FileName | None = None,
        *,
        length: int | None = None,
        language: str | None = None,
        accents: Accents | None = None,
    ) -> "WordLists":
        """Read word files. With `length`, words of other lengths are skipped."""
        alphabet = Alphabet.of(language, accents)
        weights = read_words(answers, length, alphabet)
        others = {} if guesses is None else read_words(guesses, length, alphabet)
        try:
            return cls(weights, others, language=language, accents=accents)
        except BadWord as error:
            raise BadFile(f"{quoted(guesses)}: {error}") from None

    def with_past(self, used: Iterable[str]) -> "WordLists":
        """These lists, with the answers that were already used made lighter."""
        past = set(map(self.parse, used)) & self.weights.keys()
        if self.name == "nyt":
            weights = weights_after(self.weights, past)
        else:
            weights = dict(self.weights) | {
                w: float(f"{self.weights[w] * USED:.12g}") for w in past
            }
        return self._changed(weights, guarded=self.guarded)

    def with_past_file(self, path: FileName) -> "WordLists":
        """`with_past` for the words in a file, which may have dates and numbers beside them."""
        return self.with_past(read_past(path, self.find, self.length))

    def without(self, rejected: Iterable[str]) -> "WordLists":
        """These lists, less some words."""
        gone = set(map(self.parse, rejected))
        weights = {word: weight for word, weight in self.weights.items() if word not in gone}
        return self._changed(weights, guarded=self.guarded) if gone else self

    def unguarded(self) -> "WordLists":
        """These lists, for a player who minds the likely answers alone."""
        return self._unguarded if self.guarded else self

    @cached_property
    def _unguarded(self) -> "WordLists":
        return self._changed(self.weights, guarded=False)

    def _changed(self, weights: Mapping[str, float], *, guarded: bool) -> "WordLists":
        answers = {word: weights[word] for word in self.answers if word in weights}
        language, accents = self.alphabet.language, self.alphabet.accents
        lists = WordLists(answers, weights, guarded=guarded, language=language, accents=accents)
        lists.name, lists.origin, lists.alphabet = self.name, self.origin or self, self.alphabet
        return lists

    def is_answer(self, word: str) -> bool:
        return word in self._answers

    def weight(self, word: str) -> float:
        return self.weights.get(word, 1.0)

    @cached_property
    def is_weighted(self) -> bool:
        return len(set(self._answers.values())) > 1

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(self.alphabet.fold("".join(self.legal)))

    def parse(self, text: str) -> str:
        """A word of the right length, as these lists spell it if they have it."""
        spelled = self.alphabet.spell(text)
        word = parse_word(text if spelled == normalise(text) else spelled, self.length)
        return self._spellings.get(self.alphabet.fold(word), word)

    def find(self, text: str) -> str | None:
        """The legal word that `text` stands for, if there is one."""
        word = self.alphabet.spell(text)
        word = self._spellings.get(self.alphabet.fold(word), word)
        return word if word in self else None

    def _spelled(self, words: Words) -> Mapping[str, float]:
        weights = words if isinstance(words, Mapping) else dict.fromkeys(words, 1.0)
        if self.alphabet == Alphabet():
            return weights
        return {self.alphabet.spell(word): weight for word, weight in weights.items()}

    def __contains__(self, word: object) -> bool:
        return word in self.weights

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"weights": dict(self.weights), "origin": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, weights=MappingProxyType(state["weights"]))

    def __repr__(self) -> str:
        return f"<WordLists: {len(self.answers):,} answers, {len(self.legal):,} legal words>"


def _heaviest_first(weights: Mapping[str, float]) -> list[str]:
    return sorted(weights, key=weights.__getitem__, reverse=True)


def _checked(given: Mapping[str, float], length: int) -> dict[str, float]:
    weights = dict(zip(parse_words(given, length), map(float, given.values()), strict=True))
    for word, weight in weights.items():
        if not 0 < weight < math.inf:
            raise BadWord(f"The weight of {quoted(word)} must be positive, not {weight:g}.")
    return weights


@cache
def _bundled(name: str) -> WordLists:
    answers = dict.fromkeys(bundled_lines("classic-answers.txt"), 1.0)
    if name == "classic":
        lists = WordLists(answers, bundled_lines("classic-guesses.txt"))
    else:
        lists = WordLists(*todays_words(answers), guarded=True)
    lists.name = name
    return lists


@lru_cache(4)
def _digits(length: int) -> WordLists:
    if not 2 <= length <= 5:
        raise BadOption(f"The digits come in lengths 2 to 5, not {length}.")
    lists = WordLists(f"{number:0{length}}" for number in range(10**length))
    lists.name = "digits"
    return lists


@lru_cache(8)
def _of_language(alphabet: Alphabet, length: int) -> WordLists:
    if not 3 <= length <= 12:
        raise BadOption(f"A language's words come in lengths 3 to 12, not {length}.")
    language = alphabet.language or "en"
    zipfs = english_frequencies() if language == "en" else language_frequencies(language)
    spelled = alphabet.spell("\n".join(zipfs)).split("\n")
    pairs = zip(spelled, zipfs.values(), strict=True)
    words = [(word, zipf) for word, zipf in pairs if len(word) == length and word.isalpha()]
    common = sum(zipf >= (_COMMON_ENGLISH if language == "en" else _COMMON) for _, zipf in words)
    answers = [word for word, _ in words[: max(common, _FEWEST_ANSWERS)]]
    lists = WordLists(answers, [w for w, _ in words], language=language, accents=alphabet.accents)
    lists.name = "english" if language == "en" else language
    if language != "en":
        log.info("These words are from a frequency list, and not from any game's own.")
    lists.alphabet = replace(alphabet, casefolded=language != "en")
    return lists
