"""The rules of Hangman, in plain Python.

A *guess* is a letter. Its *feedback* is the pattern with every place of that letter shown, which
picks a *bucket* of the *candidates*. Letters here are as the dictionary's alphabet plays them.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, cast

from wordsieve.errors import (
    BadFeedback,
    BadOption,
    BadWord,
    ContradictoryClues,
    IllegalGuess,
    quoted,
)
from wordsieve.support.results import Data, Result
from wordsieve.support.wording import counted
from wordsieve.words.dictionary import BLANK, Dictionary, shape_of
from wordsieve.words.spelling import LONGEST_ENTRY

LONGEST_PHRASE = 500


def reveal(pattern: str, guess: str, goal: str) -> str:
    """The pattern after a guess, which is a letter or the whole goal."""
    if len(guess) > 1:
        return goal if guess == goal else pattern
    return "".join(a if a == guess else tile for tile, a in zip(pattern, goal, strict=True))


def reveal_at(pattern: str, letter: str, places: Iterable[int]) -> str:
    """The pattern with `letter` in some places. These count the letters and blanks, from 1."""
    tiles = list(pattern)
    slots = [slot for slot, tile in enumerate(shape_of(pattern)) if tile == BLANK]
    for place in places:
        if not 1 <= place <= len(slots) or pattern[slots[place - 1]] != BLANK:
            raise BadFeedback(f"Place {place} of {pattern} is not a blank.")
        tiles[slots[place - 1]] = letter
    return "".join(tiles)


class Part(NamedTuple):
    """One word of a phrase."""

    start: int
    pattern: str
    candidates: tuple[str, ...]  # likeliest first

    def after(self, letter: str, phrase: str) -> "Part":
        """A candidate has the letter where the pattern shows it, and nowhere else."""
        pattern = phrase[self.start : self.start + len(self.pattern)]
        places = [place for place, tile in enumerate(pattern) if tile == letter]
        words = self.candidates
        for place in places:
            words = tuple([word for word in words if word[place] == letter])
        return Part(
            self.start,
            pattern,
            tuple([word for word in words if word.count(letter) == len(places)]),
        )


@dataclass(frozen=True)
class Game:
    """A dictionary and rules. 0 lives means no limit. If `closed`, no goal is an unknown word.

    The dictionary may also be given as its words, or as the code of a language.
    """

    dictionary: Dictionary = field(default_factory=Dictionary.bundled)
    lives: int = 6
    closed: bool = False

    def __post_init__(self) -> None:
        if self.lives < 0:
            raise BadOption(f"Lives must be 0 (no limit) or more, not {self.lives}.")
        if not isinstance(words := cast(Any, self.dictionary), Dictionary):
            made = Dictionary.bundled(words) if isinstance(words, str) else Dictionary(words)
            vars(self)["dictionary"] = made

    def start(self, goal: str) -> "Position":
        """The position before the first guess, for a goal or its blanks."""
        shape = shape_of(self._as_played(goal))
        if BLANK not in shape:
            raise BadWord(f"{quoted(goal)} has no letter to guess: write _ for each hidden one.")
        return Position(self, shape, (), tuple(self._parts(shape)))._checked()

    def position(self, pattern: str, wrong: str = "") -> "Position":
        """The position with this pattern, after the letters in `wrong` have missed."""
        position, pattern = self.start(pattern), self._as_played(pattern)
        for letter in dict.fromkeys(filter(str.isalpha, self.dictionary.alphabet.letters(wrong))):
            if letter in pattern:
                raise ContradictoryClues(
                    f"{quoted(letter)} is among the wrong letters, but the pattern shows it."
                )
            position = position._after(letter, position.pattern)
        for letter in dict.fromkeys(filter(str.isalpha, pattern)):
            position = position._after(letter, reveal(position.pattern, letter, pattern))
        return position._checked()

    def parse_goal(self, text: str) -> str:
        """A goal that the program can guess, as it is played."""
        goal = self._as_played(text)
        for tile in goal:
            if tile == BLANK or (tile.isalpha() and tile not in self.dictionary.letters):
                folds = not unicodedata.is_normalized("NFD", tile)
                advice = "; try folding accents" * folds
                raise BadWord(
                    f"{quoted(text)} has {quoted(tile)}, which no word here does{advice}."
                )
        if not any(map(str.isalpha, goal)):
            raise BadWord(f"{quoted(text)} has no letter to guess.")
        if self.closed and goal not in self.dictionary.played:
            for start, shape, _ in self._parts(shape_of(goal)):
                if (word := goal[start : start + len(shape)]) not in self.dictionary.played:
                    raise BadWord(
                        f"The game is closed, and {quoted(word)} is not in the dictionary."
                    )
        return goal

    def within_lives(self, misses: int) -> bool:
        return not self.lives or misses < self.lives

    def spell(self, text: str) -> str:
        """A goal as it is shown."""
        return " ".join(self.dictionary.alphabet.spell(text).split())

    def _as_played(self, text: str) -> str:
        played = self.dictionary.alphabet.fold(self.spell(text))
        if not played.isprintable():
            raise BadWord(f"{quoted(text)} contains a character that cannot be shown.")
        if len(played) > LONGEST_PHRASE or max(map(len, played.split() or [""])) > LONGEST_ENTRY:
            limits = f"{LONGEST_ENTRY} characters in a word, and {LONGEST_PHRASE} in a phrase"
            raise BadWord(f"{quoted(text)} is too long: the limits are {limits}.")
        return played

    def _parts(self, shape: str) -> Iterator[Part]:
        """Punctuation divides words, unless the dictionary has words of that shape, like don't."""
        for token in re.finditer(r"\S+", shape):
            for reading in (r".+", r"_(?:.*_)?", r"_+"):
                pieces = list(re.compile(reading).finditer(shape, *token.span()))
                if all(piece[0] in self.dictionary.shapes for piece in pieces):
                    break
            for piece in pieces:
                yield Part(piece.start(), piece[0], tuple(self.dictionary.shelf(piece[0])))


@dataclass(frozen=True)
class Position(Result):
    """A game after some guesses. Get one from `Game.start` or `Game.position`."""

    game: Game
    pattern: str
    wrong: tuple[str, ...]  # letters, and guesses at the whole goal
    parts: tuple[Part, ...] = field(repr=False, compare=False)

    @property
    def candidates(self) -> tuple[tuple[str, ...], ...]:
        """For each word of the pattern, the dictionary's words that fit, likeliest first."""
        spellings = self.game.dictionary.spellings
        return tuple(
            tuple(word for each in part.candidates for word in spellings(each))
            for part in self.parts
        )

    @property
    def untried(self) -> str:
        tried = {*self.pattern, *self.wrong}
        return "".join(letter for letter in self.game.dictionary.letters if letter not in tried)

    @property
    def lives_left(self) -> int | None:
        """None if there is no limit."""
        return max(self.game.lives - len(self.wrong), 0) if self.game.lives else None

    @property
    def is_solved(self) -> bool:
        return BLANK not in self.pattern

    def to_dict(self) -> Data:
        return self._data("pattern", "wrong", "lives_left", "candidates")

    def spelled(self, goal: str) -> str:
        """The pattern, with the accents that its letters have in `goal`."""
        return "".join(a if a == BLANK else b for a, b in zip(self.pattern, goal, strict=True))

    def parse_guess(self, text: str) -> str:
        """A new letter, or a guess at the whole goal. What is neither costs no life."""
        guess = self.game._as_played(text)
        if len(guess) > 1 and len(text.strip()) == 1:
            raise IllegalGuess(f"{quoted(text)} is written {guess} in this game.")
        if guess in self.wrong or (guess.isalpha() and len(guess) == 1 and guess in self.pattern):
            raise IllegalGuess(f"{quoted(guess)} was already guessed.")
        if BLANK in guess or not any(map(str.isalpha, guess)):
            raise IllegalGuess(f"{quoted(text)} is not a letter.")
        if len(guess) == 1:
            return guess
        shape, letters = shape_of(self.pattern), [tile for tile in guess if tile.isalpha()]
        if len(letters) != shape.count(BLANK):
            whole = counted(shape.count(BLANK), "letter")
            raise IllegalGuess(f"{quoted(text)} is neither one letter nor all {whole}.")
        return re.sub(BLANK, lambda _: letters.pop(0), shape)  # punctuation need not be typed

    def after(self, guess: str, pattern: str | None = None) -> "Position":
        """The position after a guess that left `pattern`, or without one, after a miss."""
        guess = self.parse_guess(guess)
        shown = self.pattern if pattern is None else self.game._as_played(pattern)
        if shape_of(shown) != shape_of(self.pattern) or shown != reveal(self.pattern, guess, shown):
            raise ContradictoryClues(
                f"Guessing {quoted(guess)} cannot turn {self.pattern} into {quoted(pattern)}."
            )
        if len(guess) > 1 and shown == guess:
            return replace(self.game.position(shown), wrong=self.wrong)
        return self._after(guess, shown)._checked()

    def updated(self, pattern: str, guess: str) -> "Position":
        """The position with a later pattern. If that is unchanged, `guess` has missed."""
        shown = self.game._as_played(pattern)
        if shown.replace(" ", "") == self.pattern.replace(" ", ""):
            return self.after(guess)
        if " " not in self.pattern:  # the tiles may be typed apart, as they are shown
            shown = shown.replace(" ", "")
        if shape_of(shown) != shape_of(self.pattern):
            raise BadFeedback(f"{quoted(pattern)} does not have the shape of {self.pattern}.")
        for old, new in zip(self.pattern, shown, strict=True):
            if new != old and (old != BLANK or new in self.pattern):
                changed = quoted(new if old == BLANK else old)
                raise ContradictoryClues(f"The places of {changed} are known from {self.pattern}.")
        return self.game.position(shown, "".join(each for each in self.wrong if len(each) == 1))

    def _after(self, guess: str, pattern: str) -> "Position":
        parts = self.parts
        if len(guess) == 1:
            parts = tuple(part.after(guess, pattern) for part in parts)
        elif len(parts) == 1:
            others = tuple(word for word in parts[0].candidates if word not in guess)
            parts = (parts[0]._replace(candidates=others),)
        return Position(
            self.game, pattern, self.wrong + (guess,) * (pattern == self.pattern), parts
        )

    def _checked(self) -> "Position":
        for part in self.parts:
            if self.game.closed and not part.candidates:
                raise ContradictoryClues(f"No word of the dictionary fits {part.pattern}.")
        if not self.is_solved and not self.untried:
            raise ContradictoryClues(f"Every letter has been tried, yet {self.pattern} has blanks.")
        return self
