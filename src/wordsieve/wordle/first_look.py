"""A quick answer for someone who is waiting, in the positions where full advice is slow."""

from dataclasses import replace

from wordsieve.wordle.advice import Advice
from wordsieve.wordle.game import Position
from wordsieve.wordle.player import Player

_FEW_UNLIKELY, _FEW_CANDIDATES = 30, 300
_SHARE_OF_THE_EFFORT = 1 / 50


def is_slow(position: Position) -> bool:
    guarding = position.game.words.guarded and len(position.unlikely) > _FEW_UNLIKELY
    return bool(position.clues) and (guarding or len(position.candidates) > _FEW_CANDIDATES)


def first_look(position: Position) -> Advice:
    """The best guess of a short search that minds the candidates alone. It is never proven."""
    game = replace(position.game, words=position.game.words.unguarded())
    advice = Player(effort=_SHARE_OF_THE_EFFORT).advise(replace(position, game=game), top=1)
    return replace(advice, proven=False, position=position)
