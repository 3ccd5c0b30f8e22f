"""The options that choose a game of Hangman, and a player."""

from dataclasses import dataclass
from typing import Any

import click

from wordsieve import BadOption, hangman
from wordsieve.cli.file_options import FileOptions, file_options
from wordsieve.cli.options import (
    accents_option,
    effort_option,
    group,
    input_option,
    jobs_option,
    language_option,
    number,
    prove_option,
    refuse_together,
    strategy_option,
)
from wordsieve.cli.output import notice
from wordsieve.cli.strategy_files import Strategies
from wordsieve.errors import quoted
from wordsieve.words.alphabets import Accents


@dataclass
class GameOptions(FileOptions):
    dictionary: str | None
    language: str | None
    accents: Accents | None
    lives: int
    closed: bool

    def build(self, *, proving: bool = False, swapping: bool = False) -> hangman.Game:
        if self.dictionary is None:
            language = "en" if self.language is None else self.language
            dictionary = hangman.Dictionary.bundled(language, self.accents)
        else:
            dictionary = hangman.Dictionary.from_file(
                self.dictionary,
                language=self.language,
                accents=self.accents,
                **self.reading(is_main=True),
            )
        if proving and not self.closed:
            notice("A proof is about the dictionary's words, so --prove brings --closed.")
        return hangman.Game(dictionary, self.lives, self.closed or proving or swapping)


@dataclass
class PlayerOptions:
    strategy: str | None
    objective: Any
    effort: float | None
    prove: bool
    jobs: int | None

    @property
    def name(self) -> str:
        return "optimal" if self.strategy is None else self.strategy

    def build(self, strategies: Strategies, strategy: str | None = None) -> "hangman.Player":
        refuse_together(effort=self.effort, prove=self.prove)
        if self.name != "optimal" and (self.prove or self.objective is not None):
            option = "--prove" if self.prove else "--objective"
            raise BadOption(f"{option} is for the strategy optimal, not {quoted(self.strategy)}.")
        return hangman.Player(
            strategies.load(self.name if strategy is None else strategy),
            objective="wins" if self.objective is None else self.objective,
            effort=None if self.prove else self.effort or 1,
            jobs=self.jobs,
        )


game_options = group(
    "game",
    GameOptions,
    input_option("--dictionary", "Your own words, with optional weights."),
    *file_options,
    language_option,
    accents_option,
    number("--lives", "The miss that loses; 0 for no limit.", default=6, least=0),
    click.option("--closed", is_flag=True, help="The word is known to be in the dictionary."),
)
player_options = group(
    "player",
    PlayerOptions,
    strategy_option("likeliest or entropy"),
    click.option("--objective", metavar="NAME", help="wins (the default), misses or worst-case."),
    effort_option,
    prove_option,
    jobs_option,
)
host_option = click.option(
    "--host", metavar="NAME", default="random", help="random (the default), hard or adversarial."
)
length_option = number("--length", "Only words of this length.")
