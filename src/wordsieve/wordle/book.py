"""The opening book: advice for the first two guesses on the bundled lists, worked out beforehand.

tools/build_book.py writes it. A game finds its pages by a hash of its words, weights and rules,
so changed lists get no pages rather than stale ones.
"""

import functools
import hashlib
import json
from importlib import resources
from typing import Any

from wordsieve.wordle.advice import Advice, Suggestion
from wordsieve.wordle.game import Game, Position


@functools.lru_cache(maxsize=8)
def fingerprint(game: Game) -> str:
    lists = game.words
    content = " ".join(lists.legal), len(lists.answers), list(lists.weights.values())
    return hashlib.sha256(repr((content, game.mode, game.max_guesses)).encode()).hexdigest()[:32]


def page_name(position: Position) -> str:
    return " ".join(map(str, position.clues))


def look_up(position: Position) -> Advice | None:
    if len(position.clues) > 1:
        return None
    page = _book().get(fingerprint(position.game), {}).get(page_name(position))
    return page and Advice(tuple(Suggestion(*row) for row in page["suggestions"]), page["proven"])


@functools.cache
def _book() -> dict[str, dict[str, Any]]:
    return dict(json.loads((resources.files("wordsieve.wordle") / "book.json").read_bytes()))
