"""The program as a host: it picks the goal, or pretends to, and gives feedback."""

from dataclasses import replace
from typing import Literal, get_args

from wordsieve.errors import BadOption, IllegalGuess, check_choice
from wordsieve.support import limits
from wordsieve.support.arguments import checked
from wordsieve.support.results import Data
from wordsieve.wordle.feedback import GREEN, GREY, YELLOW, Clue
from wordsieve.wordle.game import Game, Position
from wordsieve.wordle.rules import USUAL
from wordsieve.words.bundled import NAMES
from wordsieve.words.lists import WordLists
from wordsieve.words.weights import draw_goals

HostKind = Literal["random", "adversarial"]

_RANKS = str.maketrans(GREY + YELLOW + GREEN, "012")


def held(position: Position) -> Position:
    """The position as the adversarial host sees it: without the words that it never sets."""
    offensive = position.game.words.offensive
    words = tuple(word for word in position.candidates if word not in offensive)
    return replace(position, fitting=words or position.candidates)


def kept_bucket(position: Position, guess: str) -> tuple[str, list[str]]:
    """Absurdle's rule: the most candidates, then the fewest greens, the fewest yellows, and the
    lowest feedback from the left."""
    position.game.rule.check_tiles("The adversarial host")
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


def _game_in(data: Data) -> Game:
    if not (name := data["words"]):
        raise BadOption("This game had words or a rule of its own, so give its Game too.")
    if name in NAMES and name != "english":
        lists = WordLists.bundled(name, data["length"], data["colours"])
    else:
        lists = WordLists.of_language(
            name.replace("english", "en"), data["length"], data["accents"]
        )
    return Game(lists, mode=data["mode"], max_guesses=data["max_guesses"])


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
        check_choice("host", kind, get_args(HostKind))
        if kind == "adversarial":
            game.rule.check_tiles("The adversarial host")
        self.position, self.swaps, self._given_up = game.start(), kind == "adversarial", False
        if goal is None:
            chances = held(self.position).probabilities
            goal = next(iter(chances)) if self.swaps else draw_goals(chances, 1, seed)[0]
        elif self.swaps:
            raise BadOption("The adversarial host chooses its own goal.")
        self.goal = game.parse_legal(goal, "goal")

    def to_dict(self) -> Data:
        """The game so far, for `from_dict`. It holds the goal, so keep it from the player."""
        game = self.position.game
        lists, colours = game.words, len(game.words.letters) if game.words.name in USUAL else None
        is_ours = (
            lists.name != "own" and not lists.origin and game.rule.name != "own" and not game.known
        )
        return {
            "words": lists.name if is_ours else None,
            "length": lists.length,
            "colours": colours,
            "accents": lists.alphabet.accents,
            "mode": game.mode,
            "max_guesses": game.max_guesses,
            "goal": self.goal,
            "guesses": self.guesses,
            "swaps": self.swaps,
            "given_up": self._given_up,
        }

    @classmethod
    def from_dict(cls, data: Data, game: Game | None = None) -> "Host":
        """`game` is needed if it has words or a rule of your own, or past or rejected words."""
        try:
            host = cls(game or _game_in(data), goal=data["goal"])
            for word in data["guesses"]:  # an adversary's latest goal gives what the adversary did
                host.guess(word)
            host.swaps, host._given_up = bool(data["swaps"]), bool(data["given_up"])
        except (KeyError, TypeError):
            raise BadOption("That is not what Host.to_dict gives.") from None
        return host

    @property
    def guesses(self) -> list[str]:
        return [clue.guess for clue in self.position.clues]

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
        game = self.position.game
        fold, clues = game.words.alphabet.fold, self.position.clues * game.rule.has_tiles
        tiles = (p for word, f in clues for p in zip(fold(word), f, strict=True))
        return dict(sorted(tiles, key=lambda pair: pair[1].translate(_RANKS)))

    def guess(self, word: str) -> Clue:
        """Play a word. An illegal one raises an error and costs no turn."""
        if self.is_over:
            raise IllegalGuess("The game is over.")
        game = self.position.game
        word = game.parse_legal(word)
        self.position.check(word)
        if self.swaps:
            self.goal = kept_bucket(self.position, word)[1][0]
        self.position = self.position.after(word, game.feedback(word, self.goal))
        return self.position.clues[-1]
