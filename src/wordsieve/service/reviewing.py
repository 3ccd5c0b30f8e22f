"""A game that is reviewed as one of a day: which day, what was known by then, and saving it."""

import logging
from datetime import date
from functools import cached_property

from wordsieve.daily import days, past
from wordsieve.daily.entries import GUESSES, PastAnswer, SavedGame
from wordsieve.daily.journal import Journal
from wordsieve.errors import BadOption, quoted
from wordsieve.support.wording import counted
from wordsieve.wordle.study.played import Played
from wordsieve.wordle.study.review import Review

log = logging.getLogger(__name__)

_RECENT = 7  # days. An answer may come again, but never so soon.


class DailyGame:
    """A game, with what `journal` knows of its day. Without one, nothing is known."""

    def __init__(self, played: Played, day: date | None, journal: Journal | None) -> None:
        self._played, self._given, self._journal = played, day and days.checked(day), journal
        self._answers = journal.answers() if journal else []

    @cached_property
    def day(self) -> date:
        """The day given, or the shared result's. Else today, unless the answer is a recent one."""
        puzzles = set(map(days.puzzle_in, days.HEADING.finditer(self._played.shared or "")))
        if self._given or len(puzzles) == 1:
            return self._given or days.checked(days.day_of(puzzles.pop()))
        today, answer = date.today(), self._played.answer
        had_it = (each.day for each in self._answers if each.word == answer and each.day)
        return max((day for day in had_it if -1 <= (today - day).days <= _RECENT), default=today)

    @cached_property
    def played(self) -> Played:
        """The game, with the day's answer if it does not show its own."""
        if self._played.is_sure or not self._answers:
            return self._played
        known = next((each.word for each in self._answers if each.day == self.day), None)
        return self._played.answered(known) if known and self._played.fits(known) else self._played

    def earlier_answers(self) -> list[PastAnswer]:
        earlier = self._answers and past.before(self._answers, self.day, self.played.answer or "")
        if later := len(self._answers) - len(earlier):
            left_out = counted(later, "saved answer")
            log.info("Left out %s not known to be from before %s.", left_out, self.day)
        return earlier

    def check_saving(self) -> None:
        """Refuse a game that cannot be saved, before the work of its review."""
        game, played = self.played.game, self.played
        if game.words.name != "nyt" or game.max_guesses != GUESSES:
            raise BadOption("Only today's game can be saved: the list nyt, in six guesses.")
        if not played.guesses:
            raise BadOption("A game is saved with its guesses: give them, or a screenshot.")
        if played.answer and not played.is_sure:
            raise BadOption(
                f"Six guesses may be a win or a loss, so give the answer: {quoted(played.answer)} "
                "if you won."
            )

    def save(self, review: Review) -> str:
        """Returns a sentence that says what was done."""
        game = SavedGame.of_review(review, self.day, self.played.game.mode)
        is_new, outcome = (self._journal or Journal()).add(game), "won" if review.won else "lost"
        return f"{'Saved' if is_new else 'Already saved'} as the game of {self.day}, {outcome}."
