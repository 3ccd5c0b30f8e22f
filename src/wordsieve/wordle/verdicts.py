"""Advice in sentences: what its scores mean, what was proved, and how another guess compares."""

from collections.abc import Sequence
from typing import Protocol

from wordsieve.support.wording import counted, percent, some_of
from wordsieve.wordle.advice import Advice
from wordsieve.wordle.game import Position


class Row(Protocol):
    """What the suggestions for one board and for several have in common."""

    @property
    def word(self) -> str: ...
    @property
    def probability(self) -> float: ...
    @property
    def entropy(self) -> float: ...
    @property
    def score(self) -> float | None: ...
    @property
    def loss_probability(self) -> float | None: ...


def proof_text(position: Position, advice: Advice) -> str:
    """What was proved of the best guess, if anything was."""
    if not advice.proven:
        return ""
    if not (position.game.words.guarded and position.unlikely):
        return "Proven best."
    candidates = counted(len(position.candidates), "candidate")
    return f"Proven best for the {candidates}, leaving the unlikely words aside."


def comparison(boards: Sequence[Position], mine: Row, best: Row) -> str:
    """How a guess compares with the advice, naming the words that make the difference."""
    if mine.score is None or best.score is None:
        verdict = f"{mine.word} gives {mine.entropy:.2f} bits, and {best.word} {best.entropy:.2f}."
    elif f"{mine.score:.3f}" == f"{best.score:.3f}":
        return f"{mine.word} is as good as {best.word}: both score {best.score:.3f}."
    else:
        side = "worse" if mine.score > best.score else "better"
        verdict = (
            f"{mine.word} scores {mine.score:.3f}, {side} than {best.word}'s {best.score:.3f}."
        )
        mine, best = sorted((mine, best), key=lambda row: -(row.score or 0))
    return f"{verdict} {_difference(boards, mine, best)}".strip()


def _difference(boards: Sequence[Position], worse: Row, better: Row) -> str:
    """The bucket of the worse guess that the better one breaks up most, or its chance to win."""
    split = boards[0].game.split
    is_riskier = (worse.loss_probability or 0) > (better.loss_probability or 0)

    def unsettled(board: Position, words: Sequence[str]) -> float:
        """What the next guess cannot find in a bucket. Where a loss decides, every word counts."""
        weights = [1.0 if is_riskier else board.chance(word) for word in words]
        return sum(weights) - max(weights)

    def gain(board: Position, words: Sequence[str]) -> float:
        parts = split(better.word, words).values()
        return unsettled(board, words) - sum(unsettled(board, part) for part in parts)

    most, muddled = max(
        (gain(board, words), words)
        for board in boards
        for words in split(
            worse.word, board.fitting if board.game.words.guarded else board.candidates
        ).values()
    )
    lead = better.probability - worse.probability
    if lead > 0 and (most <= 0 or (lead >= most and not is_riskier)):
        rival = percent(worse.probability) if worse.probability else "never"
        wins = f"{better.word} is the answer {percent(better.probability)} of the time"
        return f"{wins}, and {worse.word} {rival}."
    if most <= 0:
        return ""
    groups = len(split(better.word, muddled))
    does = "tells apart" if groups == len(muddled) else f"splits into {counted(groups, 'group')}"
    risk = ", and so it is likelier to lose" * is_riskier
    same = f"{worse.word} gets the same colours from {some_of(muddled, 5)}"
    return f"{same}, which {better.word} {does}{risk}."
