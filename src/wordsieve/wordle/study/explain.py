"""`explain`: the buckets into which one guess, or a fixed opening, splits the candidates."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.errors import BadOption
from wordsieve.support.arguments import checked
from wordsieve.support.results import Data, Result, Table
from wordsieve.support.wording import counted
from wordsieve.wordle.advice import bits
from wordsieve.wordle.game import Position


@dataclass(frozen=True)
class Bucket(Result):
    feedback: str  # for several guesses, each one's, with commas between
    probability: float
    bits: float
    words: tuple[str, ...]


@dataclass(frozen=True)
class Explanation(Table):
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

    def rows(self) -> list[Data]:
        return [
            {"feedback": each.feedback, "size": len(each.words)}
            | each._data("probability", "bits")
            | {"words": " ".join(each.words)}
            for each in self.buckets
        ]

    def to_dict(self) -> Data:
        return self._data("guesses", "entropy", "expected_remaining", "buckets")

    def _caption(self) -> str:
        return f"{', '.join(self.guesses)}: {counted(len(self.buckets), 'bucket')}"


@checked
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
