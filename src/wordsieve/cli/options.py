"""Options that several commands share, in groups that a command takes as one parameter."""

import dataclasses
import functools
import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click

import wordsieve
from wordsieve import BadFile, BadOption, Game, Tree, WordLists
from wordsieve.cli.output import notice
from wordsieve.errors import quoted
from wordsieve.wordle.verification import first_fault
from wordsieve.words.spelling import counted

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


def _effort(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    try:
        if text is None or 0 < float(text) < math.inf:
            return None if text is None else float(text)
    except ValueError:
        pass
    raise BadOption(f"--effort takes a number above 0, not {quoted(text)}.")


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
effort_option = click.option(
    "--effort",
    metavar="N",
    callback=_effort,
    help="Search N times as hard as a player usually does.",
)
prove_option = click.option("--prove", is_flag=True, help="Search for as long as a proof takes.")
objective_option = click.option(
    "--objective", metavar="NAME", help="average (the default), worst-case or wins."
)
opener_option = click.option(
    "--opener",
    metavar="WORD[,WORD...]",
    callback=lambda context, option, text: () if text is None else tuple(text.split(",")),
    help="Fixed first guesses.",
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


@dataclass
class PlayerOptions:
    strategy: str | None
    objective: "wordsieve.Objective | None"
    opener: tuple[str, ...]
    follow: str | None
    effort: float | None
    prove: bool
    seed: int | None
    jobs: int | None

    @functools.cached_property
    def tree(self) -> Tree | None:
        return None if self.follow is None else wordsieve.load_tree(self.follow)

    def build(self, game: Game, strategy: str | None = None) -> "wordsieve.Player":
        refuse_together(effort=self.effort, prove=self.prove)
        refuse_together(opener=self.opener, follow=self.follow)
        if strategy is None:
            strategy = "optimal" if self.strategy is None else self.strategy
            if self.objective is not None and strategy != "optimal":
                raise BadOption(f"--objective is for the strategy optimal, not {quoted(strategy)}.")
        if self.tree:
            _check_tree(self.tree, game, strategy)
        return wordsieve.Player(
            strategy,
            objective="average" if self.objective is None else self.objective,
            effort=None if self.prove else self.effort or 1,
            opener=game.parse_openers(self.opener),
            follow=self.tree,
            seed=self.needed_seed() if strategy == "random" else 0,
            jobs=self.jobs,
        )

    def needed_seed(self) -> int:
        self.seed = given_or_drawn(self.seed)
        return self.seed

    def reported_seed(self) -> dict[str, int]:
        return {} if self.seed is None else {"seed": self.seed}


def _check_tree(tree: Tree, game: Game, strategy: str) -> None:
    if wrong := first_fault(tree, Game(game.words, mode=game.mode, max_guesses=0)):
        raise BadFile(f"The tree cannot be followed. {wrong.fault}")
    if missing := set(game.words.answers) - {play[-1].guess for play in tree.plays}:
        notice(
            f"The tree lacks {counted(len(missing), 'answer')}, for which {strategy} takes over."
        )


player_options = group(
    "player",
    PlayerOptions,
    click.option(
        "--strategy",
        metavar="NAME",
        help="optimal (the default), entropy, minimax, expected-size, most-parts, positional, "
        "letters or random.",
    ),
    objective_option,
    opener_option,
    click.option(
        "--follow", metavar="TREE", help="Play a stored strategy, wherever it has a guess."
    ),
    effort_option,
    prove_option,
    seed_option,
    jobs_option,
)


def refuse_together(**options: object) -> None:
    given = [
        f"--{k.replace('_', '-')}" for k, value in options.items() if value not in (None, False, ())
    ]
    if len(given) > 1:
        raise BadOption(f"{given[0]} and {given[1]} do not go together: choose one.")


def given_or_drawn(seed: int | None) -> int:
    if seed is None:
        seed = random.randrange(1_000_000)
        notice(f"To repeat this run, add --seed {seed}.")
    return seed
