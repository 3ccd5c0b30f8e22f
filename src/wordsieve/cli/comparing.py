"""What both games' `evaluate` share: playing each strategy, and showing them side by side."""

from collections.abc import Callable, Mapping
from typing import Any

from wordsieve.cli.display import show, show_distribution, show_table
from wordsieve.cli.output import Outputs
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.strategy_files import Strategies
from wordsieve.errors import printable
from wordsieve.support.outcomes import Comparison
from wordsieve.support.wording import some_of

# The lines of the table, for the keys that an evaluation's dict has: each a label and a format.
_FIGURES: dict[str, tuple[str, Callable[[Any], str]]] = {
    "games": ("games", "{:,}".format),
    "wins": ("won", "{:,}".format),
    "success_rate": ("success rate", "{:.2%}".format),
    "total_guesses": ("total guesses", "{:,}".format),
    "average_guesses": ("average", "{:.4f}".format),
    "min_guesses": ("minimum", str),
    "max_guesses": ("maximum", str),
    "expected_guesses": ("average by weight", "{:.4f}".format),
    "win_probability": ("won by weight", "{:.3%}".format),
    "average_misses": ("average misses", "{:.4f}".format),
    "worst_misses": ("worst misses", str),
    "proven": ("proven", lambda proven: "yes" if proven else "no"),
}


def play_each(
    players: Mapping[str, Any], strategies: Strategies, play: Callable[..., Any]
) -> dict[str, Any]:
    results = {}
    for name, player in players.items():
        if len(players) > 1:  # a single one is still in force
            strategies.switch_to(name)
        with progress_bar(printable(name)) as update:
            results[name] = play(player, progress=update)
    return results


def report(comparison: Comparison, out: Outputs, strategies: Strategies, compared: bool) -> None:
    out.write(comparison)
    result = comparison if compared else next(iter(comparison.strategies.values()))
    out.say(result.to_dict() | strategies.reported_seed(), lambda: _show(comparison))


def _show(comparison: Comparison) -> None:
    results = comparison.strategies
    columns = [result.to_dict() for result in results.values()]
    rows = [
        [label, *(form(column[key]) for column in columns)]
        for key, (label, form) in _FIGURES.items()
        if key in columns[0]
    ]
    show_table(["strategy", *map(printable, results)], rows)
    tallest = max(max(result.distribution.values()) for result in results.values())
    for (name, result), data in zip(results.items(), columns, strict=True):
        show(f"\n{printable(name)}" if len(results) > 1 else "")
        show_distribution(result.unit, result.distribution, tallest)
        _show_losses(data)
    if comparison.differences:
        _show_differences(comparison, result.unit)


def _show_losses(data: Mapping[str, Any]) -> None:
    if "hardest" in data:
        show("Hardest:", ", ".join(f"{each['word']} {each['misses']}" for each in data["hardest"]))
        return
    show(f"Lost: {some_of(data['lost'], 200)}" if data["lost"] else "No game was lost.")
    if data["stopped"]:
        games = f"{len(data['stopped']):,} of these"
        show(f"In {games} the strategy got nowhere, and was stopped before it found the word.")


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
    show_table([f"against {baseline}", f"{unit} a game", "success rate"], rows)
    show(f"Fewer {unit} is better. ± is the standard error: a difference within two may be luck.")
