"""Questions about a position: how every guess splits it, one guess's buckets, and its letters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordsieve.errors import BadOption, quoted
from wordsieve.support import notebook
from wordsieve.support.arrays import Array
from wordsieve.support.wording import counted
from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import bits
from wordsieve.wordle.game import Position
from wordsieve.wordle.search.legal_guesses import LegalGuesses

MOST_FIRST = ("entropy", "buckets", "singletons", "greens", "yellows")
LEAST_FIRST = ("min", "mean", "max", "expected_remaining")


@dataclass(frozen=True)
class RankedGuess:
    word: str
    entropy: float
    buckets: int
    min: int  # words in a bucket
    mean: float
    max: int
    singletons: int
    expected_remaining: float  # words in the answer's bucket, the winning one included
    greens: float
    yellows: float
    is_candidate: bool


@dataclass(frozen=True)
class Ranking:
    sort: str
    guesses: tuple[RankedGuess, ...]

    def _repr_html_(self) -> str:
        return notebook.records(f"Guesses by {self.sort}", self.guesses)


def rank(
    position: Position,
    sort: str = "entropy",
    *,
    reverse: bool = False,
    top: int | None = None,
    jobs: int | None = None,
) -> Ranking:
    """The legal guesses, best first. Ties go to a candidate, the heavier word, the alphabet."""
    if (key := sort.replace("-", "_")) not in MOST_FIRST + LEAST_FIRST:
        keys = ", ".join(MOST_FIRST + LEAST_FIRST)
        raise BadOption(f"There is no key {quoted(sort)} to sort by: choose from {keys}.")
    if top is not None and top < 1:
        raise BadOption(f"The number of guesses to rank must be at least 1, not {top}.")
    with Workers(jobs) as workers:
        choice = LegalGuesses(position, len(position.game.words.legal) + 1, workers)
        splits = choice.splits()
    greens, coloured = _expected_colours(choice)
    columns = {
        "entropy": splits.entropy,
        "buckets": splits.buckets.astype(int),
        "min": splits.smallest.astype(int),
        "mean": len(choice.chances) / splits.buckets,
        "max": splits.largest.astype(int),
        "singletons": splits.singletons.astype(int),
        "expected_remaining": splits.expected_size,
        "greens": greens,
        "yellows": np.maximum(coloured - greens, 0),
        "is_candidate": np.arange(len(greens)) < len(choice.chances),
    }
    merits = columns[key].round(10) * (-1 if (key in MOST_FIRST) != reverse else 1)
    order = np.argsort(merits, kind="stable")[:top]
    rows = zip(map(choice.word, order), *(c[order].tolist() for c in columns.values()), strict=True)
    return Ranking(key, tuple(RankedGuess(*row) for row in rows))


def _expected_colours(choice: LegalGuesses) -> tuple[Array, Array]:
    """A guess's n-th copy of a letter adds a coloured tile if the answer has n copies too."""
    guesses, answers = choice.guess_letters.astype(np.intp), choice.letters.astype(np.intp)
    length, letters = guesses.shape[1], int(guesses.max()) + 1

    def in_place(words: Array) -> Array:
        return words + letters * np.arange(length)

    def nth_copy(words: Array) -> Array:
        earlier = np.tril(words[:, :, None] == words[:, None, :], -1).sum(axis=2)
        return np.asarray(words + letters * earlier)

    weights = np.repeat(choice.chances, length)
    greens, coloured = (
        np.bincount(fact(answers).ravel(), weights, letters * length)[fact(guesses)].sum(axis=1)
        for fact in (in_place, nth_copy)
    )
    return greens, coloured


@dataclass(frozen=True)
class Bucket:
    feedback: str  # for several guesses, each one's, with commas between
    probability: float
    bits: float
    words: tuple[str, ...]


@dataclass(frozen=True)
class Explanation:
    guesses: tuple[str, ...]
    buckets: tuple[Bucket, ...]  # largest first

    @property
    def entropy(self) -> float:
        return sum(bucket.probability * bucket.bits for bucket in self.buckets)

    @property
    def expected_remaining(self) -> float:
        return sum(bucket.probability * len(bucket.words) for bucket in self.buckets)

    @property
    def singletons(self) -> tuple[Bucket, ...]:
        """The buckets that pin an answer down alone."""
        alone = (bucket for bucket in self.buckets if len(bucket.words) == 1)
        return tuple(sorted(alone, key=lambda bucket: bucket.words))

    def _repr_html_(self) -> str:
        rows = (
            (b.feedback, len(b.words), b.probability, b.bits, " ".join(b.words[:10]))
            for b in self.buckets
        )
        caption = f"{', '.join(self.guesses)}: {counted(len(self.buckets), 'bucket')}"
        return notebook.table(
            caption, ["feedback", "words", "probability", "bits", "such as"], rows
        )


def explain(position: Position, guesses: str | Sequence[str]) -> Explanation:
    """The buckets of a guess, or of several that are all played whatever their feedback."""
    game = position.game
    words = tuple(map(game.parse_guess, [guesses] if isinstance(guesses, str) else guesses))
    if not words:
        raise BadOption("There is no guess to explain.")
    groups: dict[tuple[str, ...], Sequence[str]] = {(): position.candidates}
    for word in words:
        position.check(word)
        groups = {
            (*before, feedback): bucket
            for before, group in groups.items()
            for feedback, bucket in game.split(word, group).items()
        }
    buckets = []
    for feedback, group in sorted(groups.items(), key=lambda pair: (-len(pair[1]), pair[0])):
        chance = min(sum(map(position.probabilities.__getitem__, group)), 1)
        buckets.append(Bucket(",".join(feedback), chance, bits(chance), tuple(group)))
    return Explanation(words, tuple(buckets))


@dataclass(frozen=True)
class Letter:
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
class Letters:
    letters: tuple[Letter, ...]  # commonest first

    def _repr_html_(self) -> str:
        places = map(str, range(1, len(self.letters[0].positions) + 1))
        rows = (
            (e.letter, e.frequency, *e.positions, e.green, e.yellow, e.grey) for e in self.letters
        )
        header = ["letter", "in the word", *places, "green", "yellow", "grey"]
        return notebook.table("Letters", header, rows)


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
    return Letters(tuple(sorted(found, key=lambda each: -each.frequency)))
