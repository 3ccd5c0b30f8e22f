"""The program plays whole games: one with its reasoning, or many with their statistics."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wordsieve.errors import BadOption
from wordsieve.support import notebook
from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import bits, bucket_chances, describe
from wordsieve.wordle.game import Game, Position
from wordsieve.wordle.host import kept_bucket
from wordsieve.wordle.player import Player, choose


@dataclass(frozen=True)
class Turn:
    guess: str
    feedback: str
    words_left: int  # candidates after the feedback
    bits_expected: float
    bits_gained: float | None  # None if the feedback fits no candidate


@dataclass(frozen=True)
class Playthrough:
    """One game, played to its end even if that is past the limit."""

    goal: str
    turns: tuple[Turn, ...]
    won: bool

    def _repr_html_(self) -> str:
        rows = ((notebook.tiles(t.guess, t.feedback), t.words_left) for t in self.turns)
        caption = f"{'Won' if self.won else 'Lost'}: {self.goal}"
        return notebook.table(caption, ["guess", "words left"], rows)


@dataclass(frozen=True)
class Evaluation:
    """Many games, each played to its end and counted once, whatever its weight."""

    game: Game
    goals: tuple[str, ...]
    guesses: dict[str, tuple[str, ...]]  # what was played, by goal

    @property
    def games(self) -> int:
        return len(self.goals)

    @property
    def lost(self) -> list[str]:
        return sorted(goal for goal in self.goals if not self.won(goal))

    @property
    def wins(self) -> int:
        return self.games - len(self.lost)

    @property
    def success_rate(self) -> float:
        return self.wins / self.games

    @property
    def distribution(self) -> dict[int, int]:
        """The number of games for each number of guesses."""
        return dict(sorted(Counter(len(self.guesses[goal]) for goal in self.goals).items()))

    @property
    def total_guesses(self) -> int:
        return sum(len(self.guesses[goal]) for goal in self.goals)

    @property
    def average_guesses(self) -> float:
        return self.total_guesses / self.games

    @property
    def expected_guesses(self) -> float | None:
        """The average by weight, if every answer was played."""
        return self._by_weight(lambda goal: len(self.guesses[goal]))

    @property
    def win_probability(self) -> float | None:
        """The success rate by weight, if every answer was played."""
        return self._by_weight(self.won)

    def won(self, goal: str) -> bool:
        return self.game.within_limit(len(self.guesses[goal]))

    def _repr_html_(self) -> str:
        caption = f"{self.success_rate:.2%} won, in {self.average_guesses:.4f} guesses on average"
        return notebook.table(caption, ["guesses", "games"], self.distribution.items())

    def _by_weight(self, measure: Callable[[str], float]) -> float | None:
        start = self.game.start()
        if self.guesses.keys() != set(start.candidates):
            return None
        chances = start.probabilities
        total = sum(chances[goal] for goal in start.candidates)
        return sum(chances[goal] * measure(goal) for goal in start.candidates) / total


def run(game: Game, player: Player, goal: str | None = None) -> Playthrough:
    """Play one game: for `goal`, or without one, against the player's adversarial host."""
    if (goal is None) != (player.host == "adversarial"):
        raise BadOption("A game needs either a goal or the adversarial host, and not both.")
    goal = goal if goal is None else game.parse_legal(goal, "goal")
    position = game.start()
    turns = []
    while not position.is_solved:
        guess = player.guess(position)
        feedback = game.feedback(guess, goal) if goal else kept_bucket(position, guess)[0]
        expected = describe(position, guess).entropy
        chance = bucket_chances(position, guess).get(feedback)
        position = position.after(guess, feedback)
        gained = None if chance is None else bits(chance)
        turns.append(Turn(guess, feedback, len(position.candidates), expected, gained))
    return Playthrough(guess, tuple(turns), game.within_limit(len(turns)))


def evaluate(
    game: Game,
    player: Player,
    goals: Iterable[str] | None = None,
    *,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Play every answer, or each of `goals`. `progress` hears how many of them are done.

    Games that have had the same clues move together, so each position is worked out once.
    """
    played = game.words.answers if goals is None else [game.parse_legal(g, "goal") for g in goals]
    if not played:
        raise BadOption("There are no goals to play.")
    wanted = set(played)
    guesses: dict[str, tuple[str, ...]] = {}

    def branches(position: Position) -> list[Position]:
        buckets = position.buckets(choose(player, position, workers)).values()
        return [bucket for bucket in buckets if not wanted.isdisjoint(bucket.fitting)]

    def play_out(position: Position) -> list[Position]:
        if position.is_solved:
            return [position]
        return [end for branch in branches(position) for end in play_out(branch)]

    with Workers(player.jobs) as workers:
        progress(0, len(wanted))
        largest_first = sorted(branches(game.start()), key=lambda bucket: -len(bucket.fitting))
        for ends in workers.map(play_out, largest_first):
            for end in ends:
                guesses[end.clues[-1].guess] = tuple(clue.guess for clue in end.clues)
            progress(len(guesses), len(wanted))
    return Evaluation(game, tuple(played), guesses)
