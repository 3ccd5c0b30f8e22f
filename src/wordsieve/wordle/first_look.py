"""A quick answer for someone who is waiting, in the positions where full advice is slow."""

from dataclasses import replace

from wordsieve.support.workers import Workers
from wordsieve.wordle.advice import Advice
from wordsieve.wordle.game import Position
from wordsieve.wordle.strategies.one_step import one_step_strategies
from wordsieve.wordle.strategies.optimal import Search
from wordsieve.wordle.strategies.protocol import Lineup

_FEW_UNLIKELY, _FEW_CANDIDATES = 30, 300
_SHARE_OF_THE_EFFORT = 1 / 50


def is_slow(position: Position) -> bool:
    guarding = position.game.words.guarded and len(position.unlikely) > _FEW_UNLIKELY
    return bool(position.clues) and (guarding or len(position.candidates) > _FEW_CANDIDATES)


def first_look(position: Position) -> Advice:
    """The best guess of a short search that minds the candidates alone, and so has no score."""
    game = replace(position.game, words=position.game.words.unguarded())
    short = Search("average", _SHARE_OF_THE_EFFORT, rivals=1)
    with Workers() as workers:
        lineup = Lineup(short, one_step_strategies()["entropy"])
        best = lineup.advise(replace(position, game=game), 1, workers).best
    return Advice((replace(best, score=None, loss_probability=None),), False, position=position)
