"""The program as a host: it picks the goal, or pretends to, and gives feedback."""

from dataclasses import replace
from typing import Literal, NamedTuple, get_args

from wordsieve.errors import BadOption, IllegalGuess, quoted
from wordsieve.support import limits
from wordsieve.support.arguments import checked
from wordsieve.wordle.feedback import GREEN, GREY, YELLOW, Clue
from wordsieve.wordle.game import Game, Position
from wordsieve.words.drawing import draw_goals

HostKind = Literal["random", "adversarial"]

_RANKS = str.maketrans(GREY + YELLOW + GREEN, "012")


# The lists and the guess limit where the user chooses none. Absurdle has nearly the classic lists.
USUAL_GAMES = {"random": ("nyt", 6), "adversarial": ("classic", 0)}


def check_kind(kind: str) -> None:
    if kind not in get_args(HostKind):
        raise BadOption(f"There is no host {quoted(kind)}: choose random or adversarial.")


def held(position: Position) -> Position:
    """The position as the adversarial host sees it: without the words that it never sets."""
    offensive = position.game.words.offensive
    words = tuple(word for word in position.candidates if word not in offensive)
    return replace(position, fitting=words or position.candidates)


def kept_bucket(position: Position, guess: str) -> tuple[str, list[str]]:
    """Absurdle's rule: the most candidates, then the fewest greens, the fewest yellows, and the
    lowest feedback from the left."""
    buckets = position.game.split(guess, held(position).fitting)
    kept = min(
        buckets,
        key=lambda f: (-len(buckets[f]), f.count(GREEN), f.count(YELLOW), f.translate(_RANKS)),
    )
    return kept, buckets[kept]


def reply(position: Position, guess: str) -> Position:
    """What the adversarial host leaves. It never holds an unlikely word, so those are dropped."""
    feedback, words = kept_bucket(position, guess)
    return Position(position.game, (*position.clues, Clue(guess, feedback)), tuple(words))


class Host:
    """One game for a person to play, against `goal` or an answer drawn by weight.

    The adversarial host changes `goal` for as long as it can.
    """

    @checked
    def __init__(
        self,
        game: Game,
        kind: HostKind = "random",
        *,
        goal: str | None = None,
        seed: int | None = None,
    ) -> None:
        check_kind(kind)
        self.position, self._swaps, self._given_up = game.start(), kind == "adversarial", False
        if goal is None:
            chances = held(self.position).probabilities
            goal = next(iter(chances)) if self._swaps else draw_goals(chances, 1, seed)[0]
        elif self._swaps:
            raise BadOption("The adversarial host chooses its own goal.")
        self.goal = game.parse_legal(goal, "goal")

    @property
    def is_over(self) -> bool:
        position = self.position
        is_spent = position.guesses_left == 0 or len(position.clues) >= limits.CLUES
        return self._given_up or position.is_solved or is_spent

    def give_up(self) -> None:
        self._given_up = True

    @property
    def letters(self) -> dict[str, str]:
        """The best feedback that each letter played has had."""
        fold = self.position.game.words.alphabet.fold
        tiles = (p for word, f in self.position.clues for p in zip(fold(word), f, strict=True))
        return dict(sorted(tiles, key=lambda pair: pair[1].translate(_RANKS)))

    def guess(self, word: str) -> Clue:
        """Play a word. An illegal one raises an error and costs no turn."""
        if self.is_over:
            raise IllegalGuess("The game is over.")
        game = self.position.game
        word = game.parse_legal(word)
        self.position.check(word)
        if self._swaps:
            self.goal = kept_bucket(self.position, word)[1][0]
        self.position = self.position.after(word, game.feedback(word, self.goal))
        return self.position.clues[-1]


class Memo(NamedTuple):
    """A hosted game in a few bytes, without its word lists."""

    goal: str
    guesses: tuple[str, ...]
    swaps: bool
    is_over: bool

    @classmethod
    def of(cls, host: Host) -> "Memo":
        guesses = tuple(clue.guess for clue in host.position.clues)
        return cls(host.goal, guesses, host._swaps, host.is_over)

    def resumed(self, game: Game) -> Host:
        """The adversary's latest goal gives the same feedback as it did."""
        host = Host(game, goal=self.goal)
        for guess in self.guesses:
            host.guess(guess)
        host._swaps, host._given_up = self.swaps, self.is_over
        return host
