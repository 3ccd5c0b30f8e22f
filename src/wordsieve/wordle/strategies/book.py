"""The opening book: advice for the first two guesses on the bundled lists, worked out beforehand.

tools/build_book.py writes it. A game finds its pages by a hash of its words, weights and rules,
so changed lists get no pages rather than stale ones.
"""

import array
import functools
import hashlib
import json
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Advice, Suggestion
from wordsieve.wordle.game import Game, Position
from wordsieve.wordle.strategies.protocol import Strategy, plain_advice
from wordsieve.wordle.strategies.search import Search

FILE = Path(__file__).with_name("book.json")
SUGGESTIONS = 5  # on each page
EFFORT = 4  # with which its unproven pages were searched


@dataclass(frozen=True)
class Book(Strategy):
    """Answers from the book, unless `search` is set to work harder than the book's search did."""

    search: Search

    def advise(self, position: Position, top: int, workers: Workers) -> Advice | None:
        objective, effort = self.search.objective, self.search.effort
        if objective == "worst-case":
            return None
        page = look_up(position)
        if page and (page.proven or (effort is not None and effort <= EFFORT)):
            advice = Advice(page.suggestions[:top], page.proven)
        elif effort == 1 and (openers := borrowed_openers(position)):
            advice = plain_advice(position, openers[:top])
        else:
            return None
        if len(advice.suggestions) == SUGGESTIONS < top:  # more is wanted than a page holds
            return _joined(advice, self.search.advise(position, top, workers), top)
        return advice


def _joined(first: Advice, more: Advice | None, top: int) -> Advice:
    if more is None:
        return first
    listed = {each.word for each in first.suggestions}
    rest = tuple(each for each in more.suggestions if each.word not in listed)
    return Advice((first.suggestions + rest)[:top], first.proven and more.proven)


@functools.lru_cache(maxsize=8)
def fingerprint(game: Game) -> str:
    lists = game.words
    weights = array.array("d", map(lists.weights.__getitem__, lists.legal))
    if sys.byteorder == "big":
        weights.byteswap()
    rest = " ".join(lists.legal), len(lists.answers), lists.guarded, game.mode, game.max_guesses
    return hashlib.sha256(weights.tobytes() + repr(rest).encode()).hexdigest()[:32]


def page_name(position: Position) -> str:
    return " ".join(map(str, position.clues))


def look_up(position: Position) -> Advice | None:
    if len(position.clues) > 1:
        return None
    page = _book().get(fingerprint(position.game), {}).get(page_name(position))
    return page and Advice(tuple(Suggestion(*row) for row in page["suggestions"]), page["proven"])


def borrowed_openers(position: Position) -> list[str]:
    """For lists that are a small change to bundled ones: their openers, without figures."""
    game = position.game
    if position.clues or game.words.origin is None:
        return []
    page = look_up(replace(game, words=game.words.origin).start())
    return [each.word for each in page.suggestions if each.word in game.words] if page else []


@functools.cache
def _book() -> dict[str, dict[str, Any]]:
    return dict(json.loads(FILE.read_bytes()))
