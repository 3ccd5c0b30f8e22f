"""Small things that several test files share."""

import os
import subprocess
import sys

from wordsieve.wordle.feedback import split_clue
from wordsieve.wordle.game import feedback_for


def after(game, clues):
    position = game.start()
    for clue in clues.split():
        position = position.after(*split_clue(clue))
    return position


def split(guess, words):
    buckets = {}
    for word in words:
        buckets.setdefault(feedback_for(guess, word), []).append(word)
    return buckets


def random_words(draw, count, length, alphabet):
    return sorted({"".join(draw.choices(alphabet, k=length)) for _ in range(count)})


def python(*arguments, **environment):
    """Run Python as a process of its own."""
    return subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        check=False,
    )


def untimed(data):
    """JSON without its `seconds`, which differ from run to run."""
    if isinstance(data, dict):
        return {key: untimed(value) for key, value in data.items() if key != "seconds"}
    return list(map(untimed, data)) if isinstance(data, list) else data
