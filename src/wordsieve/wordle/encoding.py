"""Words as the arrays that kernels take."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from wordsieve.kernels.compiler import Array
from wordsieve.kernels.lanes import whole_blocks
from wordsieve.wordle.feedback import GREEN, GREY, Clue
from wordsieve.wordle.game import Position
from wordsieve.words.lists import WordLists


class Lexicon:
    """The legal words of a game, numbered in their lists' order, with letters as small integers."""

    def __init__(self, lists: WordLists) -> None:
        self.words = lists.legal
        self._numbers = {word: number for number, word in enumerate(self.words)}
        self._letter_codes = {letter: code for code, letter in enumerate(sorted(lists.alphabet))}
        text = "".join(self.words).translate({ord(k): v for k, v in self._letter_codes.items()})
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
        kind = np.min_scalar_type(max(len(lists.alphabet), 3**lists.length) - 1)
        self.letters: Array = codes.astype(kind).reshape(-1, lists.length)  # a row for each word
        self._places = self.letters.T.copy()

    def numbers(self, words: Iterable[str]) -> Array:
        return np.array([self._numbers[word] for word in words], dtype=np.intp)

    def as_answers(self, numbers: Array) -> Array:
        """A row for each place in the word, padded to whole blocks."""
        answers = np.zeros((len(self._places), whole_blocks(len(numbers))), self.letters.dtype)
        answers[:, : len(numbers)] = self._places[:, numbers]
        return answers

    def legal_guesses(self, position: Position, first: Array) -> Array:
        """The words that may be guessed now, starting with `first`, which all fit the clues."""
        legal = np.ones(len(self.words), bool)
        if position.game.mode != "normal":
            for clue in position.clues:
                legal &= self._may_follow(clue, ultra=position.game.mode == "ultra-hard")
        legal[first] = False
        return np.concatenate([first, np.flatnonzero(legal)])

    def _may_follow(self, clue: Clue, *, ultra: bool) -> Array:
        """`game.broken_rule` for every word at once."""
        legal = np.ones(len(self.words), bool)
        tiles = list(zip(clue.guess, clue.feedback, strict=True))
        for place, (letter, tile) in enumerate(tiles):
            if tile == GREY and not ultra:
                continue
            found = self._places == self._letter_codes.get(letter, -1)
            copies = found.sum(axis=0, dtype=np.uint8)
            coloured = sum(other == letter and colour != GREY for other, colour in tiles)
            legal &= copies == coloured if tile == GREY else copies >= coloured
            if tile == GREEN or ultra:
                legal &= found[place] == (tile == GREEN)
        return legal


@lru_cache(maxsize=8)
def lexicon_of(lists: WordLists) -> Lexicon:
    return Lexicon(lists)
