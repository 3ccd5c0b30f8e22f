"""Jonathan Olson's JSON: a `guess`, and a `map` from feedback to the next node or the answer."""

from collections.abc import Iterator

from wordsieve.support import limits
from wordsieve.wordle.feedback import Clue, parse_feedback
from wordsieve.wordle.game import feedback_for
from wordsieve.wordle.trees.formats.json_lines import Object, field
from wordsieve.wordle.trees.formats.notes import FOREIGN_EDITION
from wordsieve.wordle.trees.tree import Play, Tree
from wordsieve.words.spelling import parse_word


def read(root: Object) -> Tree:
    plays, lines = zip(*_plays(root, ()), strict=True)
    return Tree(plays, lines, edition=FOREIGN_EDITION)


def _plays(node: Object, before: Play) -> Iterator[tuple[Play, int]]:
    """A file need not list the win of a guess that fits its clues."""
    limits.check(len(before) + 1, limits.CLUES, "guesses in a game")
    guess, branches = parse_word(field(node, "guess", str)), field(node, "map", dict, {})
    fits = (len(w) == len(guess) and feedback_for(w, guess) == feedback for w, feedback in before)
    if all(fits) or not branches:
        yield (*before, _win(guess)), node.line
    for feedback, then in branches.items():
        clue = Clue(guess, parse_feedback(feedback, len(guess)))
        if not isinstance(then, str):
            yield from _plays(field(branches, feedback, dict), (*before, clue))
        elif not clue.is_win:
            yield (*before, clue, _win(parse_word(then))), node.line


def _win(word: str) -> Clue:
    return Clue(word, "G" * len(word))
