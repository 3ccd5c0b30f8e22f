"""`letters`: how common each letter is among the candidates, overall and by place."""

from collections import Counter
from dataclasses import dataclass

from wordsieve.support.arguments import checked
from wordsieve.support.results import Data, Result, Table
from wordsieve.wordle.game import Position


@dataclass(frozen=True)
class Letter(Result):
    """Chances are by weight. The colours are for a guess with one copy, in any place alike."""

    letter: str
    words: int  # candidates that have it
    count: int  # copies in all of them
    frequency: float  # the chance that the answer has it
    positions: tuple[float, ...]  # the chance of each place: of green, if it is played there
    green: float
    yellow: float
    grey: float


@dataclass(frozen=True)
class Letters(Table):
    letters: tuple[Letter, ...]  # commonest first
    remaining: int  # candidates

    def rows(self) -> list[Data]:
        return [
            each._data("letter", "words", "frequency")
            | {str(place): chance for place, chance in enumerate(each.positions, start=1)}
            | each._data("green", "yellow", "grey")
            for each in self.letters
        ]


@checked
def letters(position: Position) -> Letters:
    """How often the candidates have each letter, overall and by place."""
    lists = position.game.words
    copies: Counter[str] = Counter()
    holders: dict[str, list[float]] = {letter: [] for letter in sorted(lists.letters)}
    places = {letter: [0.0] * lists.length for letter in holders}
    for spelled, chance in position.probabilities.items():
        word = lists.alphabet.fold(spelled)
        copies.update(word)
        for letter in set(word):
            holders.setdefault(letter, []).append(chance)
        for place, letter in enumerate(word):
            places.setdefault(letter, [0.0] * lists.length)[place] += chance
    found = []
    for letter, chances in holders.items():
        present, by_place = round(sum(chances), 12), tuple(round(p, 12) for p in places[letter])
        green = sum(by_place) / lists.length
        colours = green, max(present - green, 0), 1 - present
        found.append(Letter(letter, len(chances), copies[letter], present, by_place, *colours))
    return Letters(tuple(sorted(found, key=lambda each: -each.frequency)), len(position.candidates))
