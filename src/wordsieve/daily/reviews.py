"""A game that is reviewed as one of a day: which day, what was known by then, and saving it."""

import logging
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from wordsieve.daily import days, past
from wordsieve.daily.entries import GUESSES, PastAnswer, SavedGame
from wordsieve.daily.journal import Journal
from wordsieve.errors import BadOption
from wordsieve.support.wording import counted
from wordsieve.wordle.feedback import Clue
from wordsieve.wordle.game import Game
from wordsieve.wordle.study.review import GuessedGrid, Review
from wordsieve.wordle.study.share import Share, parse_share

log = logging.getLogger(__name__)


class DailyReview:
    """Takes what `review_shared` does. The journal is opened only when it is needed."""

    def __init__(
        self,
        game: Game,
        guesses: Sequence[str],
        answer: str | None,
        shared: str | None,
        *,
        day: date | None,
        saving: bool,
    ) -> None:
        if saving and (game.words.name != "nyt" or game.max_guesses != GUESSES):
            raise BadOption("Only today's game can be saved: the list nyt, in six guesses.")
        if saving and not guesses:
            raise BadOption("A game is saved with its guesses: give them, or a screenshot.")
        self._game, self._shared, self._saving = game, shared, saving
        self._answer = game.words.find(answer or "".join(guesses[-1:])) or ""
        self._given, self._journal = day, Journal()

    @cached_property
    def _answers(self) -> list[PastAnswer]:
        return self._journal.answers()

    @cached_property
    def day(self) -> date:
        """The day given; that of the puzzle in the shared result; the answer's; or else today.

        Answers do come again, though not within days, so only a recent one dates a saved game.
        """
        puzzles = set(map(days.puzzle_in, days.HEADING.finditer(self._shared or "")))
        if self._given or len(puzzles) == 1:
            return self._given or days.day_of(puzzles.pop())
        had_it = (each.day for each in self._answers if each.word == self._answer and each.day)
        latest = max(had_it, default=date.today())
        return date.today() if self._saving and (date.today() - latest).days > 7 else latest

    def earlier_answers(self) -> list[PastAnswer]:
        earlier = past.before(self._answers, self.day, self._answer)
        if later := len(self._answers) - len(earlier):
            left_out = counted(later, "saved answer")
            log.info("Left out %s not known to be from before %s.", left_out, self.day)
        return earlier

    def save(self, review: Review | GuessedGrid) -> str:
        """Returns a sentence that says what was done."""
        assert isinstance(review, Review)  # there were guesses
        game = parse_share(self._shared).rules(self._game) if self._shared else self._game
        is_new = self._journal.add(SavedGame.of_review(review, self.day, game.mode))
        outcome = "won" if review.won else "lost"
        return f"{'Saved' if is_new else 'Already saved'} as the game of {self.day}, {outcome}."


def answer_to(game: Game, clues: Sequence[Clue], answer: str | None) -> str:
    """The answer of a board: the one given, if the rows agree with it, or else its winning row."""
    if not clues:
        raise BadOption("There are no guesses to review.")
    if answer is None and not clues[-1].is_win:
        raise BadOption("This game was not won, so give its answer too: --answer WORD.")
    word = game.parse_legal(clues[-1].guess if answer is None else answer, "answer")
    guesses, feedback = zip(*clues, strict=True)
    Share(feedback, hard=False).check(game, guesses, word)
    return word
