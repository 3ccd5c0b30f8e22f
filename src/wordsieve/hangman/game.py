"""The rules of Hangman, in plain Python.

A *guess* is a letter. Its *feedback* is the pattern with every place of that letter shown, which
picks a *bucket* of the *candidates*. Letters here are as the dictionary's alphabet plays them.
"""

import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, cast

from wordsieve.errors import (
    BadFeedback,
    BadOption,
    BadWord,
    ContradictoryClues,
    IllegalGuess,
    quoted,
)
from wordsieve.hangman.patterns import read_pattern, read_update
from wordsieve.support.results import Data, Result
from wordsieve.support.wording import counted
from wordsieve.words.dictionary import BLANK, Dictionary as Dictionary, shape_of, vocabulary_of
from wordsieve.words.spelling import LONGEST_ENTRY

log = logging.getLogger(__name__)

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
    """One word of a phrase, or the whole phrase if the dictionary has such."""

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

    def position(self, pattern: str, wrong: str = "", *, exact: bool = False) -> "Position":
        """The position with this pattern, after the letters in `wrong` have missed.

        Blanks may be written in any of the usual ways, unless `exact` says that they are all _.
        """
        if not exact:
            pattern, notice = read_pattern(pattern, self.dictionary.played)
            if notice:
                log.warning("%s", notice)
        position, shown = self.start(pattern), self._as_played(pattern)
        for letter in self._letters_among(wrong):
            if letter in shown:
                raise ContradictoryClues(
                    f"{quoted(letter)} is among the wrong letters, but the pattern shows it."
                )
            position = position._after(letter, position.pattern)
        return position._moved_to(pattern, shown)

    def _letters_among(self, text: str) -> list[str]:
        """What is no letter of this game is left out, with a notice. ß may be two, but is not s."""
        typed = re.sub(r"[\s,;]", "", unicodedata.normalize("NFC", text))
        letters = {each: self.dictionary.alphabet.letters(each) for each in typed}
        ours = set(self.dictionary.letters)
        if others := "".join(each for each in letters if letters[each] not in ours):
            log.warning("Only this game's letters cost a life, so %s is ignored.", quoted(others))
        return list(dict.fromkeys(each for each in letters.values() if each in ours))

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

    def _parts(self, shape: str, *, whole: bool = True) -> Iterator[Part]:
        """Spaces and punctuation divide words, unless the dictionary has that shape, like don't."""
        known = known_to(self)
        for token in re.finditer(r".+" if whole and shape in known.shapes else r"\S+", shape):
            for reading in (r".+", r"_(?:.*_)?", r"_+"):
                pieces = list(re.compile(reading).finditer(shape, *token.span()))
                if all(piece[0] in known.shapes for piece in pieces):
                    break
            for piece in pieces:
                yield Part(piece.start(), piece[0], tuple(known.shelf(piece[0])))


def known_to(game: Game) -> Dictionary:
    """Where the candidates come from."""
    return game.dictionary if game.closed else vocabulary_of(game.dictionary)


@dataclass(frozen=True)
class Position(Result):
    """A game after some guesses. Get one from `Game.start` or `Game.position`."""

    game: Game
    pattern: str
    wrong: tuple[str, ...]  # letters, and guesses at the whole goal
    parts: tuple[Part, ...] = field(repr=False, compare=False)
    _typed: str = field(default="", repr=False, compare=False)  # the pattern, with its accents

    @property
    def candidates(self) -> tuple[tuple[str, ...], ...]:
        """For each word of the pattern, the known words that fit, likeliest first."""
        spellings = known_to(self.game).spellings
        return tuple(
            tuple(word for each in part.candidates for word in spellings(each))
            for part in self.parts
        )

    @cached_property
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

    @property
    def is_lost(self) -> bool:
        """A game may be played on after that, to find the word."""
        return self.lives_left == 0

    @property
    def shown(self) -> str:
        """The pattern with the accents that were typed, or that a finished word usually has."""
        tiles = self._typed or self.pattern
        for start, word, _ in self.parts:
            if tiles.startswith(word, start):
                spelled = known_to(self.game).spellings(word)[0]
                tiles = tiles[:start] + spelled + tiles[start + len(word) :]
        return tiles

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
        letters = [tile for tile in guess if tile.isalpha()]
        if foreign := set(letters).difference(self.game.dictionary.letters, self.pattern):
            raise IllegalGuess(f"{quoted(min(foreign))} is not a letter of this game.")
        if len(guess) == 1:
            return guess
        shape = shape_of(self.pattern)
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
        return self._moved_to(pattern or shown, shown, guess)

    def updated(self, pattern: str, guess: str) -> "Position":
        """The position with a later pattern. If that is unchanged, `guess` has missed."""
        typed = read_update(self.game.spell(pattern), self.pattern)
        if (shown := self.game._as_played(typed)) == self.pattern:
            return self.after(guess)
        if shape_of(shown) != shape_of(self.pattern):
            raise BadFeedback(f"{quoted(pattern)} does not have the shape of {self.pattern}.")
        for old, new in zip(self.pattern, shown, strict=True):
            if new in self.wrong:
                raise ContradictoryClues(f"{quoted(new)} is among the wrong letters.")
            if new != old and (old != BLANK or new in self.pattern):
                changed = quoted(new if old == BLANK else old)
                raise ContradictoryClues(f"The places of {changed} are known from {self.pattern}.")
        return self._moved_to(typed, shown)

    def _moved_to(self, typed: str, shown: str, guess: str = "") -> "Position":
        position = self._after(guess, shown) if guess and shown == self.pattern else self
        for letter in dict.fromkeys(filter(str.isalpha, shown)):
            if letter not in self.pattern:
                position = position._after(letter, reveal(position.pattern, letter, shown))
        return position._written_as(typed, self._typed)._checked()

    def _written_as(self, *patterns: str) -> "Position":
        """Each tile keeps an accent that it has in any of `patterns`."""
        tiles = zip(self.pattern, *map(self.game.spell, filter(None, patterns)), strict=True)
        typed = (
            next((t for t in others if t not in (tile, BLANK)), tile) for tile, *others in tiles
        )
        return replace(self, _typed="".join(typed))

    def _after(self, guess: str, pattern: str) -> "Position":
        parts = self.parts
        if len(guess) == 1:
            parts = tuple(part.after(guess, pattern) for part in parts)
        elif len(parts) == 1:
            others = tuple(word for word in parts[0].candidates if word not in guess)
            parts = (parts[0]._replace(candidates=others),)
        wrong = self.wrong + (guess,) * (pattern == self.pattern)
        if " " in parts[0].pattern and not (parts[0].candidates or self.game.closed):
            parts = tuple(self.game._parts(shape_of(pattern), whole=False))  # no known phrase fits
            for letter in {*filter(str.isalpha, pattern), *(w for w in wrong if len(w) == 1)}:
                parts = tuple(part.after(letter, pattern) for part in parts)
        return Position(self.game, pattern, wrong, parts)

    def _checked(self) -> "Position":
        for part in self.parts:
            if self.game.closed and not part.candidates:
                raise ContradictoryClues(f"No word of the dictionary fits {part.pattern}.")
        if not self.is_solved and not self.untried:
            raise ContradictoryClues(f"Every letter has been tried, yet {self.pattern} has blanks.")
        return self
