"""Options that several commands share, and the means to take a group of them as one parameter."""

import contextlib
import dataclasses
import functools
import math
from collections.abc import Callable
from datetime import date
from typing import Any

import click

from wordsieve import BadOption
from wordsieve.cli.claims import INPUT, OUTPUT, File
from wordsieve.cli.output import only_json
from wordsieve.daily.days import parse_day
from wordsieve.errors import quoted
from wordsieve.support import limits
from wordsieve.wordle.trees.formats import check_tree_file

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def number(
    name: str, help: str, default: int | None = None, least: int | None = 1, most: int | None = None
) -> Decorator:
    """An option that takes a whole number."""

    def check(context: click.Context, option: click.Parameter, text: str | None) -> int | None:
        try:
            value = default if text is None else int(text)
        except ValueError:
            raise BadOption(f"{name} takes a whole number, not {quoted(text)}.") from None
        if value is not None and least is not None and value < least:
            raise BadOption(f"{name} must be at least {least}, not {value}.")
        if value is not None and most is not None and value > most:
            raise BadOption(f"{name} must be at most {most:,}, not {value:,}.")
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


def json_option(command: Command) -> Command:
    @functools.wraps(command)
    def run(**values: Any) -> Any:
        with only_json() if values["as_json"] else contextlib.nullcontext():
            return command(**values)

    return click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")(run)


def list_option(name: str, item: str, help: str) -> Decorator:
    """An option that takes items with commas between. Given again, it adds to them."""

    def gather(
        context: click.Context, option: click.Parameter, texts: list[str]
    ) -> tuple[str, ...]:
        return tuple(item.strip() for text in texts for item in text.split(","))

    metavar = f"{item}[,{item}...]"
    return click.option(name, metavar=metavar, multiple=True, callback=gather, help=help)


clues_argument = click.argument("clues", nargs=-1, metavar="[WORD:FEEDBACK]...")
seed_option = number("--seed", "Repeat what was random in an earlier run.", least=None)
jobs_option = number("--jobs", "Threads to use.  [default: every core]", most=4096)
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
language_option = click.option(
    "--language", metavar="CODE", help="Words of another language, such as de or es."
)
accents_option = click.option(
    "--accents", metavar="NAME", help="fold (é is e) or keep.  [default: the language's way]"
)
opener_option = list_option("--opener", "WORD", "Fixed first guesses.")
compare_option = list_option(
    "--compare", "STRATEGY", "Play these on the same goals, and set each against the first."
)
each_game_option = click.option(
    "--each-game",
    is_flag=True,
    help="Play every game on its own, so that none shares a guess with another.",
)


def strategy_option(names: str) -> Decorator:
    own = "or your own: FILE.py, FILE.py:FUNCTION or MODULE:FUNCTION."
    return click.option("--strategy", metavar="NAME", help=f"optimal (the default), {names}; {own}")


familiar_option = click.option(
    "--familiar", is_flag=True, help="Guess only well-known words, unless the answer must be rare."
)
boards_option = number("--boards", "Play this many boards at once, as in Quordle.", default=1)
host_option = click.option(
    "--host", metavar="NAME", default="random", help="random (the default) or adversarial."
)


def input_option(name: str, help: str, metavar: str = "FILE") -> Decorator:
    return click.option(name, type=INPUT, metavar=metavar, help=help)


def output_option(name: str, help: str, kind: File = OUTPUT) -> Decorator:
    return click.option(name, type=kind, help=help)


def day_option(name: str, help: str) -> Decorator:
    """The command gets it as `day`."""

    def parse(context: click.Context, option: click.Parameter, text: str | None) -> date | None:
        return None if text is None else parse_day(text)

    return click.option(name, "day", metavar="DAY", callback=parse, help=help)


def count_option(help: str) -> Decorator:
    return number("--count", help, most=limits.WORDS_IN_A_LIST)


def csv_option(row: str) -> Decorator:
    return output_option("--csv", f"Write a row for each {row}.")


def _check_plot(path: str) -> None:
    from wordsieve.wordle.study.plots import check_plot_file  # late, to keep every start quick

    check_plot_file(path)


plot_option = output_option("--plot", "Draw a chart as .png or .svg.", File(_check_plot))


tree_option = output_option(
    "--tree", "Write the strategy as .json, .tree, .csv, .dot or .html.", File(check_tree_file)
)


def refuse_together(**options: object) -> None:
    """An option is named in lower case, and an argument in capitals."""
    given = [
        name if name.isupper() else f"--{name.replace('_', '-')}"
        for name, value in options.items()
        if value not in (None, False, ())
    ]
    if len(given) > 1:
        raise BadOption(f"{given[0]} and {given[1]} do not go together: choose one.")
