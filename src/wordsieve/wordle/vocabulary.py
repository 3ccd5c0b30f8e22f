"""Which words advice may name."""

from collections.abc import Sequence
from typing import TypeVar

from wordsieve.wordle.game import Position
from wordsieve.words.lists import WordLists

Row = TypeVar("Row")


def advisable(position: Position, *, familiar: bool) -> frozenset[str]:
    """No offensive word, and with `familiar` no rare one, unless every candidate is such a word.

    So some candidate can always be guessed, and the game can be won.
    """
    lists = position.game.words
    words = lists.familiar if familiar else lists.advisable
    if not words.isdisjoint(position.candidates):
        return words
    decent = frozenset(position.candidates) - lists.offensive
    return words.union(decent or position.candidates)


def one_to_offer(lists: WordLists) -> frozenset[str]:
    """A table holds one of these: the familiar words, or any if we do not know the lists."""
    return lists.advisable if lists.name == "own" else lists.familiar


def first_few(ranked: Sequence[Row], top: int, lists: WordLists) -> list[Row]:
    """The first `top` words or suggestions. The last runner-up may give way to a familiar word."""
    few, wanted = list(ranked[:top]), one_to_offer(lists)
    familiar = [row for row in ranked if getattr(row, "word", row) in wanted]
    if len(few) > 1 and familiar and familiar[0] not in few:
        few[-1] = familiar[0]
    return few
