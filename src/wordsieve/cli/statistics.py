"""Evaluations side by side, as both games' `evaluate` show them."""

from collections.abc import Callable, Mapping
from typing import Any

from wordsieve.cli.display import show, show_distribution, show_table
from wordsieve.errors import printable
from wordsieve.support.outcomes import Comparison
from wordsieve.support.results import Data
from wordsieve.support.wording import some_of


def statistics_json(comparison: Comparison, *, compared: bool) -> Data:
    return (comparison if compared else next(iter(comparison.strategies.values()))).to_dict()


def show_statistics(
    comparison: Comparison,
    figures: Callable[[Any], Mapping[str, str]],
    closing: Callable[[Any], str],
) -> None:
    """`figures` gives an evaluation's column, and `closing` the line under its chart."""
    results = comparison.strategies
    columns = [figures(result) for result in results.values()]
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    show_table(["strategy", *map(printable, results)], rows, "<" + ">" * len(results))
    tallest = max(max(result.distribution.values()) for result in results.values())
    for name, result in results.items():
        show(f"\n{printable(name)}" if len(results) > 1 else "")
        show_distribution(result.unit, result.distribution, tallest)
        show(closing(result))
    if comparison.differences:
        _show_differences(comparison, result.unit)


def losses(result: Any, most: int) -> str:
    text = f"Lost: {some_of(result.lost, most)}" if result.lost else "No game was lost."
    if result.stopped:
        games = f"{len(result.stopped):,} of these"
        text += f"\nIn {games} the strategy got nowhere, and was stopped before it found the word."
    return text


def _show_differences(comparison: Comparison, unit: str) -> None:
    def with_error(value: float, error: float | None, form: str) -> str:
        return f"{value:+{form}}" + ("" if error is None else f" ± {error:{form}}")

    baseline = printable(comparison.differences[0].baseline)
    rows = [
        (
            printable(each.strategy),
            with_error(each.difference, each.standard_error, ".4f"),
            with_error(each.success_rate_difference, each.success_rate_standard_error, ".2%"),
        )
        for each in comparison.differences
    ]
    show()
    show_table([f"against {baseline}", f"{unit} a game", "success rate"], rows, "<>>")
    show(f"Fewer {unit} is better. ± is the standard error: a difference within two may be luck.")
