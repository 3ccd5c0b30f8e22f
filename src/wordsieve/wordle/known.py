"""What someone knows of the answer without remembering their guesses."""

from dataclasses import dataclass

from wordsieve.errors import BadWord, ContradictoryClues, quoted
from wordsieve.support.wording import counted
from wordsieve.words.lists import WordLists

_BLANKS = "_.?*-"


@dataclass(frozen=True)
class Known:
    """Letters are as they are played, so without accents that do not count."""

    places: tuple[tuple[int, str], ...] = ()  # from 0, each with its letter
    has: str = ""  # a letter that is here twice is in the answer at least twice
    lacks: str = ""

    @staticmethod
    def parse(lists: WordLists, pattern: str, has: str, lacks: str) -> "Known":
        blanks = set(_BLANKS) - lists.letters
        tiles = _letters(lists, pattern, blanks)
        if pattern and len(tiles) != lists.length:
            raise BadWord(
                f"The pattern {quoted(pattern)} has {counted(len(tiles), 'place')}, "
                f"but the words here have {lists.length}."
            )
        places = tuple((place, tile) for place, tile in enumerate(tiles) if tile not in blanks)
        known = Known(places, _letters(lists, has, set()), _letters(lists, lacks, set()))
        for letter in known.lacks:
            if letter in tiles + known.has:
                raise ContradictoryClues(f"The word cannot both have and lack {quoted(letter)}.")
        return known

    def broken_rule(self, word: str, *, strictly: bool = True) -> str | None:
        """Why `word` does not fit. Hard mode is not strict: it allows letters that are lacking."""
        for place, letter in self.places:
            if word[place] != letter:
                return f"letter {place + 1} must be {quoted(letter)}"
        for letter in self.has:
            if word.count(letter) < (needed := self.has.count(letter)):
                return f"it must contain {quoted(letter)}" + f" {needed} times" * (needed > 1)
        for letter in self.lacks if strictly else ():
            if letter in word:
                return f"the answer has no {quoted(letter)}"
        return None


def _letters(lists: WordLists, text: str, blanks: set[str]) -> str:
    letters = "".join(lists.alphabet.letters(text).replace(",", " ").split())
    for letter in letters:
        if letter not in lists.letters | blanks and not letter.isalpha():
            advice = "write _ for each unknown place" if blanks else "give only letters"
            raise BadWord(f"{quoted(text)} contains {quoted(letter)}: {advice}.")
    return letters
