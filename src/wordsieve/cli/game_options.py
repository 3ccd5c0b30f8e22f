"""The options that choose a game."""

from dataclasses import dataclass

import click

from wordsieve import BadOption, Game, Tree, WordLists
from wordsieve.cli.options import (
    group,
    number,
    refuse_together,
)


@dataclass
class GameOptions:
    words: str | None
    answers: str | None
    guesses: str | None
    past: str | None
    length: int | None
    hard: bool
    ultra_hard: bool
    max_guesses: int | None

    def build(self, tree: Tree | None = None) -> Game:
        """The game. What the options leave open is taken from `tree`, if it says."""
        refuse_together(hard=self.hard, ultra_hard=self.ultra_hard)
        tree = tree or Tree(())
        limits = self.max_guesses, tree.max_guesses, 6
        lists = self._lists(tree.words or "nyt")
        return Game(
            lists if self.past is None else lists.with_past_file(self.past),
            mode="ultra-hard"
            if self.ultra_hard
            else "hard"
            if self.hard
            else tree.mode or "normal",
            max_guesses=next(limit for limit in limits if limit is not None),
        )

    def _lists(self, default: str) -> WordLists:
        refuse_together(answers=self.answers, words=self.words)
        if self.answers is not None:
            return WordLists.from_files(self.answers, self.guesses, length=self.length)
        if self.guesses is not None:
            raise BadOption("--guesses needs --answers as well.")
        if self.words is None and default == WordLists.name:
            raise BadOption("The tree was made for your own lists: name them with --answers.")
        name = default if self.words is None else self.words
        lists = WordLists.bundled(name)
        if self.length not in (None, lists.length):
            raise BadOption(f"The {name} words have {lists.length} letters, not {self.length}.")
        return lists


game_options = group(
    "game",
    GameOptions,
    click.option("--words", metavar="NAME", help="nyt (today's game, the default) or classic."),
    click.option("--answers", metavar="FILE", help="Your own answers, with optional weights."),
    click.option("--guesses", metavar="FILE", help="Other legal words, with --answers."),
    click.option("--past", metavar="FILE", help="Answers already used, which become less likely."),
    number("--length", "Read only the words of this length from files.", least=2),
    click.option("--hard", is_flag=True, help="Greens and yellows must be used again."),
    click.option("--ultra-hard", is_flag=True, help="Each guess must fit every clue."),
    number("--max-guesses", "The guess limit; 0 for none.  [default: 6]", least=0),
)
