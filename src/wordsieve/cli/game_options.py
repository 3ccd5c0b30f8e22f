"""The options that choose a game."""

from dataclasses import dataclass

import click

from wordsieve import BadOption, Game, Tree, WordLists, boards
from wordsieve.cli.options import accents_option, group, language_option, number, refuse_together
from wordsieve.words.alphabets import Accents
from wordsieve.words.choice import choose_lists
from wordsieve.words.lists import NAMES


@dataclass
class GameOptions:
    words: str | None
    answers: str | None
    guesses: str | None
    language: str | None
    accents: Accents | None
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
        lists = self._lists(tree)
        return Game(
            lists if self.past is None else lists.with_past_file(self.past),
            mode="ultra-hard"
            if self.ultra_hard
            else "hard"
            if self.hard
            else tree.mode or "normal",
            max_guesses=next(limit for limit in limits if limit is not None),
        )

    def build_boards(self, count: int) -> boards.Game:
        refuse_together(boards=True, hard=self.hard, ultra_hard=self.ultra_hard)
        return boards.Game(self.build().words, count, max_guesses=self.max_guesses)

    def _lists(self, tree: Tree) -> WordLists:
        refuse_together(answers=self.answers, words=self.words)
        length, language, accents = self.length, self.language, self.accents
        if self.answers is not None:
            return WordLists.from_files(
                self.answers, self.guesses, length=length, language=language, accents=accents
            )
        if self.guesses is not None:
            raise BadOption("--guesses needs --answers as well.")
        name = self.words
        if name is None and language is None and tree.words:
            if tree.words == WordLists.name:
                raise BadOption("The tree was made for your own lists: name them with --answers.")
            length = length or len(tree.plays[0][0].guess)
            name, language = (tree.words, None) if tree.words in NAMES else (None, tree.words)
        return choose_lists(name, language, length, accents)


game_options = group(
    "game",
    GameOptions,
    click.option(
        "--words",
        metavar="NAME",
        help="nyt (today's game, the default), classic, english or digits.",
    ),
    language_option,
    accents_option,
    click.option("--answers", metavar="FILE", help="Your own answers, with optional weights."),
    click.option("--guesses", metavar="FILE", help="Other legal words, with --answers."),
    click.option("--past", metavar="FILE", help="Answers already used, which become less likely."),
    number("--length", "The length of the words; in files, others are skipped.", least=2),
    click.option("--hard", is_flag=True, help="Greens and yellows must be used again."),
    click.option("--ultra-hard", is_flag=True, help="Each guess must fit every clue."),
    number("--max-guesses", "The guess limit; 0 for none.  [default: 6]", least=0),
)
