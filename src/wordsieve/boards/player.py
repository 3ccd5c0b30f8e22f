"""The program as a player on several boards."""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordsieve.boards.game import Position
from wordsieve.boards.lookahead import MOST_WORDS, Estimate, judge
from wordsieve.boards.rollouts import HIT
from wordsieve.errors import BadOption, NoAnswer
from wordsieve.kernels.buckets import Splits, measure_splits
from wordsieve.support.arrays import Array
from wordsieve.support.workers import Workers
from wordsieve.wordle import game as wordle
from wordsieve.wordle.advice import describe
from wordsieve.wordle.player import Player, choose
from wordsieve.wordle.search.lexicon import lexicon_of
from wordsieve.wordle.strategies.one_step import BUCKET_MERITS

_BY_ENTROPY, _BY_CHANCES, _CANDIDATES = 10, 10, 12  # guesses on the shortlist
_OPENERS = 5
_MOST_WORDS_CACHED = 20_000


@dataclass(frozen=True)
class Suggestion:
    """The last three are estimates, and None without look-ahead. Only a last board's are exact."""

    word: str
    is_candidate: bool  # on any board
    probability: float  # of solving a board
    entropy: float  # summed over the boards
    expected_guesses: float | None = None
    win_probability: float | None = None
    worst_case: int | None = None


def advise(position: Position, player: Player, top: int = 5) -> list[Suggestion]:
    """The next guess, and the runners-up."""
    check_player(position, player)
    board, *others = position.unsolved
    if not others:
        return [
            Suggestion(**{name: getattr(each, name) for name in Suggestion.__annotations__})
            for each in player.advise(board, top).suggestions
        ]
    with Workers(player.jobs) as workers:
        words = _shortlist(position, player, top, workers)
        if not _looks_ahead(position, player) or not set(words) <= board.game.words.weights.keys():
            return [_describe(position, word) for word in words[:top]]
        verdicts = workers.run(lambda: judge(position, words, player.effort or 1, workers))
    return [_describe(position, verdict.word, verdict) for verdict in verdicts[:top]]


def next_guess(position: Position, player: Player, workers: Workers) -> str:
    """The first word of `advise`, for callers that bring their own threads."""
    board, *others = position.unsolved
    if not others:
        return choose(player, board, workers)
    words = _shortlist(position, player, 1, workers)
    if len(words) > 1 and _looks_ahead(position, player):
        return judge(position, words, player.effort or 1, workers)[0].word
    return words[0]


def check_player(position: Position, player: Player) -> None:
    if position.is_solved:
        raise NoAnswer("The game is already won.")
    if (
        replace(player, objective="average", follow=None, host="random") != player
        or not player.effort
    ):
        raise BadOption("Several boards go with no objective, tree, proof or adversarial host.")


def _looks_ahead(position: Position, player: Player) -> bool:
    words = {word for board in position.unsolved for word in board.candidates}
    return player.strategy == "optimal" and bool(position.guesses) and len(words) <= MOST_WORDS


def _shortlist(position: Position, player: Player, top: int, workers: Workers) -> list[str]:
    """An opener, or a known word, or else the best guesses by one step."""
    boards, rules = position.unsolved, position.game.rules
    openers, turn = rules.parse_openers(player.opener), len(position.guesses)
    if turn < len(openers) and position.guesses == openers[:turn]:
        return [openers[turn]]
    smallest = min(boards, key=lambda board: len(board.candidates))
    if len(smallest.candidates) == 1:  # it must be played anyway, so its feedback is free
        return list(smallest.candidates)
    if player.strategy == "optimal" and not position.guesses:
        # Quick games misjudge openers. A good one for a board, which may solve one, does better.
        advice = player.advise(wordle.Game(rules.words).start(), max(top, _OPENERS))
        first = min(advice.suggestions[:_OPENERS], key=lambda each: not each.is_candidate)
        return list(dict.fromkeys(each.word for each in (first, *advice.suggestions)))
    if player.strategy not in ("optimal", *BUCKET_MERITS):
        return [choose(replace(player, opener=()), smallest, workers)]
    lexicon, splits = lexicon_of(rules.words), _splits(boards, workers)
    hits = np.zeros(len(lexicon.words))
    for board in boards:
        hits[lexicon.numbers(board.candidates)] += list(board.probabilities.values())
    useful = (hits > 0) | (sum(each.buckets for each in splits) > len(boards))

    def best(merits: Array, count: int, among: Array = useful) -> list[str]:
        merits = np.where(among, merits + hits * 1e-6, -np.inf).round(10)
        count = min(count, int(among.sum()))
        numbers = np.flatnonzero(merits >= np.partition(merits, -count)[-count])
        return [
            lexicon.words[n] for n in numbers[np.argsort(-merits[numbers], kind="stable")[:count]]
        ]

    merit = BUCKET_MERITS.get(player.strategy, BUCKET_MERITS["entropy"])
    merits = np.sum([merit(each) for each in splits], axis=0)
    if not _looks_ahead(position, player):
        return best(merits, top)
    pinned = [each.buckets / len(b.candidates) for each, b in zip(splits, boards, strict=True)]
    chances = np.sum(pinned, axis=0) + HIT * hits
    lists = (
        best(chances, _BY_CHANCES),
        best(merits, _BY_ENTROPY),
        best(chances, _CANDIDATES, hits > 0),
    )
    return list(dict.fromkeys(w for rank in itertools.zip_longest(*lists) for w in rank if w))


def _splits(boards: Sequence[wordle.Position], workers: Workers) -> list[Splits]:
    def measured(board: wordle.Position) -> Splits:
        shared = len(board.clues) < 2 and len(board.game.words.legal) <= _MOST_WORDS_CACHED
        return _measure_shared(board) if shared else _measure(board)

    distinct = list(dict.fromkeys(boards))
    splits = dict(zip(distinct, workers.map(measured, distinct), strict=True))
    return [splits[board] for board in boards]


def _measure(board: wordle.Position) -> Splits:
    """For every legal word, in the lists' order."""
    lexicon = lexicon_of(board.game.words)
    answers = lexicon.as_answers(lexicon.numbers(board.candidates))
    return measure_splits(lexicon.letters, answers, np.array(list(board.probabilities.values())))


_measure_shared = functools.lru_cache(160)(_measure)  # the buckets of an opener come up again


def _describe(position: Position, word: str, verdict: Estimate | None = None) -> Suggestion:
    each = [describe(board, word) for board in position.unsolved]
    return Suggestion(
        word,
        any(one.is_candidate for one in each),
        1 - math.prod(1 - one.probability for one in each),
        sum(one.entropy for one in each),
        *(verdict[1:] if verdict else ()),
    )
