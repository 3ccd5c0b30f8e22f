"""The program as a player. It sees positions, and never the goal."""

import logging
from dataclasses import KW_ONLY, dataclass, replace

from wordsieve.errors import BadOption, IllegalGuess, quoted
from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Advice, describe
from wordsieve.wordle.game import Position
from wordsieve.wordle.host import HostKind, check_kind
from wordsieve.wordle.proof.optimize import check_search
from wordsieve.wordle.search.legal_guesses import LegalGuesses
from wordsieve.wordle.search.objectives import Objective, check_objective
from wordsieve.wordle.search.shortest_win import reply, shortest_win
from wordsieve.wordle.strategies import book
from wordsieve.wordle.strategies.one_step import STRATEGIES, best_guesses
from wordsieve.wordle.strategies.search import Optimal
from wordsieve.wordle.trees.tree import Tree, routes_from

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Player:
    """A way of choosing guesses. The same position always gets the same guess."""

    strategy: str = "optimal"
    _: KW_ONLY
    objective: Objective = "average"  # for `optimal`
    effort: float | None = 1  # scales the work of `optimal`; None lifts the bound
    opener: str | tuple[str, ...] = ()  # fixed first guesses
    follow: Tree | None = None  # played wherever it has a guess
    host: HostKind = "random"  # against the adversarial one, `optimal` seeks the shortest win
    seed: int = 0  # for `random`
    jobs: int | None = None  # threads; by default, one for each core

    def __post_init__(self) -> None:
        if self.strategy not in ("optimal", *STRATEGIES):
            names = ", ".join(["optimal", *STRATEGIES])
            raise BadOption(f"There is no strategy {quoted(self.strategy)}: choose from {names}.")
        check_objective(self.objective)
        check_kind(self.host)

    def guess(self, position: Position) -> str:
        """The next guess."""
        with Workers(self.jobs) as workers:
            return choose(self, position, workers)

    def advise(self, position: Position, top: int = 5) -> Advice:
        """The next guess, and the runners-up."""
        check_search(position, top, self.effort)
        if fixed := _fixed_guess(self, position):
            routes = routes_from(self.follow, position) if self.follow else {}
            if routes.keys() >= set(position.candidates):
                return Advice((describe(position, fixed, routes),), False)
            if self.follow or self.strategy != "optimal":
                return Advice((describe(position, fixed),), False)
            return Advice(self.consider(position, fixed).suggestions, False)
        if self.follow:
            log.warning("The tree has no guess here, so this advice is from %s.", self.strategy)
        with Workers(self.jobs) as workers:
            if self.strategy == "optimal" and self.host == "adversarial":
                return _against_adversary(self, position, (), workers)
            if self.strategy == "optimal":
                optimal = Optimal(self.objective, self.effort, workers)
                advice = _known(self, position, top)
                if advice is None or len(advice.suggestions) == book.SUGGESTIONS < top:
                    advice = _joined(advice, optimal.advise(position, top), top)
                if advice:
                    return advice
            words = _one_step(self, position, top, workers)
        return Advice(tuple(describe(position, word) for word in words), False)

    def consider(self, position: Position, guess: str) -> Advice:
        """The figures of a guess of one's own, with optimal play after it.

        Here `proven` says only that the figures are exact.
        """
        check_search(position, 1, self.effort)
        guess = position.game.parse_guess(guess)
        position.check(guess)
        with Workers(self.jobs) as workers:
            if self.host == "adversarial":
                return _against_adversary(self, position, (guess,), workers)
            optimal = Optimal(self.objective, self.effort, workers)
            advice = optimal.consider(position, guess) if guess in position.game.words else None
        return advice or Advice((describe(position, guess),), False)


def choose(player: Player, position: Position, workers: Workers) -> str:
    """`Player.guess`, for callers that bring their own threads."""
    check_search(position, 1, player.effort)
    if fixed := _fixed_guess(player, position):
        return fixed
    if player.strategy == "optimal" and player.host == "adversarial":
        return _against_adversary(player, position, (), workers).best.word
    if player.strategy == "optimal":
        if advice := _known(player, position, 1):
            return advice.best.word
        if guess := Optimal(player.objective, player.effort, workers).guess(position):
            return guess
    return _one_step(player, position, 1, workers)[0]


def _against_adversary(
    player: Player, position: Position, first: tuple[str, ...], workers: Workers
) -> Advice:
    """The host's replies are known, so the expected guesses are also the worst case."""
    route, shortest = first, True
    if not first or first != position.candidates:
        start = reply(position, *first) if first else position
        rest, shortest = shortest_win(start, player.effort, workers)
        route += rest
    wins = position.game.within_limit(len(position.clues) + len(route))
    suggestion = replace(
        describe(position, route[0]),
        expected_guesses=len(route),
        worst_case=len(route),
        win_probability=float(wins),
    )
    return Advice((suggestion,), shortest, route)


def _known(player: Player, position: Position, top: int) -> Advice | None:
    """The optimal advice where it takes no search: for a last word, or from the book."""
    word, *others = position.fitting if position.game.words.guarded else position.candidates
    if not others:
        return Advice((describe(position, word, {word: [word]}),), proven=True)
    if player.objective == "worst-case":
        return None
    page = book.look_up(position)
    if page and (page.proven or (player.effort is not None and player.effort <= book.EFFORT)):
        return Advice(page.suggestions[:top], page.proven)
    if player.effort == 1 and (openers := book.borrowed_openers(position)):
        return Advice(tuple(describe(position, opener) for opener in openers[:top]), False)
    return None


def _joined(first: Advice | None, more: Advice | None, top: int) -> Advice | None:
    if first is None or more is None:
        return first or more
    listed = {each.word for each in first.suggestions}
    rest = tuple(each for each in more.suggestions if each.word not in listed)
    return Advice((first.suggestions + rest)[:top], first.proven and more.proven)


def _one_step(player: Player, position: Position, top: int, workers: Workers) -> list[str]:
    if len(position.candidates) == 1:
        return [position.candidates[0]]
    strategy = "entropy" if player.strategy == "optimal" else player.strategy
    return best_guesses(strategy, LegalGuesses(position, top, workers, player.seed))


def _fixed_guess(player: Player, position: Position) -> str | None:
    """The tree's guess, or the next opener.

    Openers end when play leaves them, when the answer is known, or when hard mode forbids one.
    """
    if player.follow and (guess := player.follow.guess_after(position.clues)):
        position.check(position.game.parse_legal(guess))
        return guess
    openers = position.game.parse_openers(player.opener)
    played = tuple(clue.guess for clue in position.clues)
    if len(played) >= len(openers) or played != openers[: len(played)]:
        return None
    if played and len(position.candidates) == 1:
        return None
    try:
        position.check(openers[len(played)])
    except IllegalGuess:
        return None
    return openers[len(played)]
