"""Rebuild the opening book: the first two guesses on each bundled list, in each mode.

The classic openers in normal and hard mode are proved against every legal word. Elsewhere a
bounded search picks some openers, and each of those is then worked out more closely.
"""

import argparse
import itertools
import json
import sys
from dataclasses import astuple, replace
from typing import get_args

from wordsieve import Advice, Game, Position, optimize
from wordsieve.support.workers import Workers
from wordsieve.wordle.game import Mode
from wordsieve.wordle.strategies import book
from wordsieve.wordle.strategies.search import PRICE_OF_A_LOSS, Search
from wordsieve.words.lists import BUNDLED

OPENERS_TRIED = 10


def opening(start: Position, optimal: Search, workers: Workers) -> Advice:
    game = start.game
    proven = game.words.name == "classic" and game.mode != "ultra-hard"
    if proven:
        openers = [each.opener for each in optimize(start, top=book.SUGGESTIONS).ranking]
    else:
        # Without a limit the narrow search is not led astray by losses that it could avoid.
        free = replace(game, max_guesses=0).start()
        openers = [
            each.opener for each in optimize(free, top=OPENERS_TRIED, effort=book.EFFORT).ranking
        ]
    considered = [optimal.consider(start, opener, workers) for opener in openers]
    suggestions = [advice.best for advice in considered if advice]
    price = PRICE_OF_A_LOSS if game.words.name == "nyt" else 1e9
    suggestions.sort(key=lambda each: each.expected_guesses + price * (1 - each.win_probability))
    exact = all(advice and advice.proven for advice in considered)
    return Advice(tuple(suggestions[: book.SUGGESTIONS]), proven and exact)


def replies(
    start: Position, opener: str, optimal: Search, workers: Workers
) -> dict[Position, Advice]:
    buckets = [bucket for bucket in start.buckets(opener).values() if len(bucket.fitting) > 9]
    found = workers.map(lambda bucket: optimal.advise(bucket, book.SUGGESTIONS, workers), buckets)
    return {bucket: advice for bucket, advice in zip(buckets, found, strict=True) if advice}


def chapter(game: Game, pages: dict[str, Advice]) -> str:
    """A line for each page, so that a rebuilt book shows what changed."""
    lines = (
        f"{json.dumps(name)}: "
        + json.dumps({"proven": each.proven, "suggestions": list(map(astuple, each.suggestions))})
        for name, each in pages.items()
    )
    return f'"{book.fingerprint(game)}": {{\n' + ",\n".join(lines) + "\n}"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    chapters = []
    with Workers() as workers:
        optimal = Search("average", book.EFFORT)
        for name, mode in itertools.product(BUNDLED, get_args(Mode)):
            game = Game(name, mode=mode)
            unguarded = Game(game.words.unguarded(), mode=mode)
            first = opening(unguarded.start(), optimal, workers)  # judged on the candidates alone
            print(
                name,
                mode,
                [
                    (each.word, each.expected_guesses, each.win_probability)
                    for each in first.suggestions
                ],
                file=sys.stderr,
            )
            pages = {game.start(): first} | replies(game.start(), first.best.word, optimal, workers)
            chapters.append(chapter(game, {book.page_name(at): each for at, each in pages.items()}))
            if game.words.guarded:  # reviews look it up so
                chapters.append(chapter(unguarded, {"": first}))
    book.FILE.write_text("{\n" + ",\n".join(chapters) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
