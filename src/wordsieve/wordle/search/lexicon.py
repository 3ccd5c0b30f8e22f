"""A game's words as arrays of small integers, which is how the kernels take them."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from wordsieve.kernels.feedback import fill_matrix, new_labeller
from wordsieve.kernels.lanes import WIDTH, aligned, whole_blocks
from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle.feedback import GREEN, GREY, Clue
from wordsieve.wordle.game import Position
from wordsieve.words.lists import WordLists

_CELLS_PER_TASK = 8_000_000


class Lexicon:
    """The legal words of a game, numbered in their lists' order, with letters as small integers."""

    def __init__(self, lists: WordLists) -> None:
        self.words = lists.legal
        self._numbers = {word: number for number, word in enumerate(self.words)}
        self.every_number = np.arange(len(self.words))
        self._fold = lists.alphabet.fold
        self._letter_codes = {letter: code for code, letter in enumerate(sorted(lists.letters))}
        text = self._fold("".join(self.words))
        text = text.translate({ord(k): v for k, v in self._letter_codes.items()})
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
        kind = np.min_scalar_type(max(len(lists.letters), 3**lists.length) - 1)
        self.letters: Array = codes.astype(kind).reshape(-1, lists.length)  # a row for each word
        self._places = self.letters.T.copy()

    def numbers(self, words: Iterable[str]) -> Array:
        return np.array([self._numbers[word] for word in words], dtype=np.intp)

    def mask(self, words: frozenset[str]) -> Array:
        """For each word by its number, whether it is one of these."""
        return _mask(self, words)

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
            if position.game.known:
                legal &= [not position.game.breaks_known(word) for word in self.words]
        legal[first] = False
        return np.concatenate([first, np.flatnonzero(legal)])

    def _may_follow(self, clue: Clue, *, ultra: bool) -> Array:
        """`game.broken_rule` for every word at once."""
        legal = np.ones(len(self.words), bool)
        tiles = list(zip(self._fold(clue.guess), clue.feedback, strict=True))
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


@lru_cache(maxsize=6)
def _mask(lexicon: Lexicon, words: frozenset[str]) -> Array:
    mask = np.zeros(len(lexicon.words), bool)
    mask[lexicon.numbers(words)] = True
    return mask


@lru_cache(maxsize=4)
def lexicon_of(lists: WordLists) -> Lexicon:
    return Lexicon(lists)


def label_type(length: int) -> np.dtype[np.unsignedinteger]:
    return np.dtype(np.uint8 if length <= 5 else np.uint16)


def label_matrix(
    guesses: Array, answers: Array, count: int, workers: Workers | None = None
) -> Array:
    """Which bucket each of `count` answers is in, by [block of guesses, answer, lane]."""
    cells = aligned(whole_blocks(len(guesses)) * count, label_type(guesses.shape[1]))
    matrix = cells.reshape(-1, count, WIDTH)
    step = _CELLS_PER_TASK // (count * WIDTH) + 1

    def fill(block: int) -> None:
        part = guesses[block * WIDTH : (block + step) * WIDTH]
        letters = np.empty((len(answers), WIDTH), answers.dtype)
        fill_matrix(part, answers, new_labeller(answers), letters, matrix[block : block + step])

    list((workers.map if workers else map)(fill, range(0, len(matrix), step)))
    return matrix
