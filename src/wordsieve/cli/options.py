"""Options that several commands share, in groups that a command takes as one parameter."""

import dataclasses
import functools
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click

import wordsieve
from wordsieve import BadOption, Game, WordLists
from wordsieve.cli.output import notice
from wordsieve.errors import quoted

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def number(name: str, help: str, default: int | None = None, least: int | None = 1) -> Decorator:
    """An option that takes a whole number."""

    def check(context: click.Context, option: click.Parameter, text: str | None) -> int | None:
        try:
            value = default if text is None else int(text)
        except ValueError:
            raise BadOption(f"{name} takes a whole number, not {quoted(text)}.") from None
        if value is not None and least is not None and value < least:
            raise BadOption(f"{name} must be at least {least}, not {value}.")
        return value

    shown = "" if default is None else f"  [default: {default}]"
    return click.option(name, metavar="N", callback=check, help=help + shown)


def group(name: str, holder: Any, *options: Decorator) -> Decorator:
    """Add `options` to a command, which receives them as the dataclass `holder` under `name`."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def gather(**values: Any) -> Any:
            fields = [field.name for field in dataclasses.fields(holder) if field.name in values]
            held = holder(**{field: values.pop(field) for field in fields})
            return command(**values, **{name: held})

        decorated: Command = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


clues_argument = click.argument("clues", nargs=-1, metavar="[WORD:FEEDBACK]...")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
seed_option = number("--seed", "Repeat what was random in an earlier run.", least=None)
jobs_option = number("--jobs", "Threads to use.  [default: every core]")


@dataclass
class GameOptions:
    words: str | None
    answers: str | None
    guesses: str | None
    length: int | None
    hard: bool
    ultra_hard: bool
    max_guesses: int

    def build(self) -> Game:
        refuse_together(hard=self.hard, ultra_hard=self.ultra_hard)
        return Game(
            self._lists(),
            mode="ultra-hard" if self.ultra_hard else "hard" if self.hard else "normal",
            max_guesses=self.max_guesses,
        )

    def _lists(self) -> WordLists:
        refuse_together(answers=self.answers, words=self.words)
        if self.answers is not None:
            return WordLists.from_files(self.answers, self.guesses, length=self.length)
        if self.guesses is not None:
            raise BadOption("--guesses needs --answers as well.")
        name = "nyt" if self.words is None else self.words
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
    number("--length", "Read only the words of this length from files.", least=2),
    click.option("--hard", is_flag=True, help="Greens and yellows must be used again."),
    click.option("--ultra-hard", is_flag=True, help="Each guess must fit every clue."),
    number("--max-guesses", "The guess limit; 0 for none.", default=6, least=0),
)


@dataclass
class PlayerOptions:
    strategy: str | None
    opener: str | None
    seed: int | None
    jobs: int | None

    def build(self, strategy: str | None = None) -> "wordsieve.Player":
        if strategy is None:
            strategy = "entropy" if self.strategy is None else self.strategy
        return wordsieve.Player(
            strategy,
            opener=() if self.opener is None else tuple(self.opener.split(",")),
            seed=self.needed_seed() if strategy == "random" else 0,
            jobs=self.jobs,
        )

    def needed_seed(self) -> int:
        self.seed = given_or_drawn(self.seed)
        return self.seed

    def reported_seed(self) -> dict[str, int]:
        return {} if self.seed is None else {"seed": self.seed}


player_options = group(
    "player",
    PlayerOptions,
    click.option(
        "--strategy",
        metavar="NAME",
        help="entropy (the default), minimax, expected-size, most-parts, positional, "
        "letters or random.",
    ),
    click.option("--opener", metavar="WORD[,WORD...]", help="Fixed first guesses."),
    seed_option,
    jobs_option,
)


def refuse_together(**options: object) -> None:
    given = [
        f"--{k.replace('_', '-')}" for k, value in options.items() if value not in (None, False)
    ]
    if len(given) > 1:
        raise BadOption(f"{given[0]} and {given[1]} do not go together: choose one.")


def given_or_drawn(seed: int | None) -> int:
    if seed is None:
        seed = random.randrange(1_000_000)
        notice(f"To repeat this run, add --seed {seed}.")
    return seed
