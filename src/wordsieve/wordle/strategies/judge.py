"""Scoring the guesses that people choose, so that they agree with the advice."""

from dataclasses import replace

from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Advice
from wordsieve.wordle.game import Position
from wordsieve.wordle.strategies.book import Book
from wordsieve.wordle.strategies.optimal import ROWS, Search


class Judge:
    """One position with its table, which is None if the position is too large to search."""

    def __init__(self, search: Search, position: Position, workers: Workers) -> None:
        self._search, self._position, self._workers = search, position, workers
        page = Book(search).table(position, workers)
        self.table = page or search.table(position, ROWS, workers, proving=False)

    def consider(self, guess: str) -> Advice:
        """The guess's row of the table, or else its score on its own. `proven` means exact."""
        rows = self.table.suggestions if self.table else ()
        if self.table and (listed := tuple(row for row in rows if row.word == guess)):
            found = replace(self.table, suggestions=listed)
        else:
            found = self._search.scored(self._position, [guess], self._workers, self.table)
        return replace(found, proven=found.exact)
