"""What both games' `evaluate` share: playing each strategy, and showing them side by side."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from wordsieve.cli.claims import claim
from wordsieve.cli.display import show, show_distribution, show_table
from wordsieve.cli.output import Outputs, notice
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.strategy_files import Strategies
from wordsieve.errors import BadOption, StrategyError, printable
from wordsieve.support.outcomes import Comparison, Grade
from wordsieve.support.strategy_files import OWN, strategies_in
from wordsieve.support.wording import counted, some_of
from wordsieve.support.workers import Workers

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


@dataclass(frozen=True)
class Race:
    """Strategies on the same goals. `player` makes one of ours, or loads a user's."""

    strategies: Strategies
    player: Callable[[str | None], Any]
    play: Callable[..., Any]
    timeout: float | None
    jobs: int | None
    check: Callable[[ModuleType, Any], str | None] | None = None

    def alone(self, name: str, source: str | None) -> Grade:
        """In this process, unless it is a user's that has a time limit."""
        if self.timeout and source and OWN.fullmatch(source):
            if (grade := self._apart({name: source})[name]).error:
                raise StrategyError(grade.error)
            return grade
        player, start = self.player(source), time.monotonic()
        with progress_bar(printable(name)) as update:
            result = self.play(player, progress=update)
        module = self.strategies.module
        fault = self.check(module, result) if self.check and module else None
        return Grade(result, time.monotonic() - start, None, (fault,) if fault else ())

    def each(self, texts: Sequence[str]) -> tuple[dict[str, Grade], bool]:
        """Users' strategies play apart. Also returns whether there was a folder of them."""
        sources: dict[str, str] = {}
        for text in texts:
            listed = self._listed(text)
            sources |= {
                source if name in sources else name: source for name, source in listed.items()
            }
        own = {name: source for name, source in sources.items() if OWN.fullmatch(source)}
        apart = self._apart(own)
        grades = {name: apart.get(name) or self.alone(name, name) for name in sources}
        return grades, not sources.keys() >= set(texts)

    def _listed(self, text: str) -> dict[str, str]:
        try:
            if not OWN.fullmatch(text):
                self.player(text)
        except BadOption:
            if not Path(text).is_dir():
                raise
            return strategies_in(Path(text))
        return {text: text}

    def _apart(self, sources: Mapping[str, str]) -> dict[str, Grade]:
        from wordsieve.support import grading  # late, to keep every start quick

        seed, seconds, grades = self.strategies.quiet_seed, self.timeout or grading.SECONDS, {}
        jobs = [
            grading.Job(source, self.player("optimal"), self.play, self.check, seed, seconds)
            for source in sources.values()
        ]
        for job in jobs:
            claim(job.file, "your strategy")
        with Workers(self.jobs) as workers, progress_bar("strategies") as update:
            found = workers.map(partial(grading.grade_apart, stop=workers.stop), jobs)
            for name, grade in zip(sources, found, strict=True):
                grades[name] = grade
                update(len(grades), len(jobs))
        if any(each.has_drawn for each in grades.values()):
            self.strategies.seed()
        return grades


def report_one(name: str, grade: Grade, out: Outputs, strategies: Strategies) -> None:
    assert grade.evaluation
    out.write(Comparison({name: grade.evaluation}))
    data = grade.evaluation.to_dict()
    rows = [[label, form(data[key])] for key, (label, form) in _FIGURES.items() if key in data]

    def show_all() -> None:
        show_table(["strategy", printable(name)], rows)
        _show_distributions({name: grade.evaluation})

    remarks = {"remarks": " ".join(grade.remarks)} if grade.remarks else {}
    out.say(data | remarks | strategies.reported_seed(), show_all)
    notice(*grade.remarks)


def report(
    race: Race,
    texts: Sequence[str],
    out: Outputs,
    compare: Callable[[Mapping[str, Any]], Comparison],
    optimum: float | None = None,
) -> None:
    grades, is_class = race.each(texts)
    finished = {name: each.evaluation for name, each in grades.items() if each.evaluation}
    comparison = (compare if finished else Comparison)(finished)
    comparison = comparison.graded(grades, optimum, is_class=is_class)
    out.give(comparison, lambda: _show(comparison), **race.strategies.reported_seed())
    if failed := [grade.error for grade in grades.values() if grade.error]:
        count = f"{len(failed):,} of the {len(grades):,} strategies did not finish."
        raise StrategyError(count if failed[1:] else failed[0])


def _show(comparison: Comparison) -> None:
    rows, results = comparison.leaderboard(), comparison.strategies
    columns: dict[str, Callable[[Any], str]] = {
        "won": lambda row: f"{row['wins']:,}",
        "average": lambda row: f"{row['average']:.4f}",
        "±": lambda row: f"{row['standard_error'] or 0:.4f}",
        **({"from best": lambda row: f"{row['from_optimum']:+.4f}"} if comparison.optimum else {}),
        "worst": lambda row: str(row["worst_case"]),
    }
    table = [
        [
            printable(row["strategy"]),
            *(
                ["failed"] + ["-"] * (len(columns) - 1)
                if row["error"]
                else [c(row) for c in columns.values()]
            ),
            f"{row['seconds']:.1f}",
        ]
        for row in rows
    ]
    show_table(["strategy", *columns, "seconds"], table)
    for first in list(results.values())[:1]:
        best = f" The best possible is {comparison.optimum:.4f}." if comparison.optimum else ""
        games = f"the {first.unit} in {counted(first.games, 'game')}"
        show(f"\nThe average is of {games}, and ± is its standard error.{best}")
    for row in rows:
        if said := " ".join(filter(None, [row["error"], row["remarks"]])):
            show(f"\n{printable(row['strategy'])}: {said}")
    if results and not comparison.is_class:
        _show_distributions(results)
        if comparison.differences:
            _show_differences(comparison, first.unit)


def _show_distributions(results: Mapping[str, Any]) -> None:
    tallest = max(max(result.distribution.values()) for result in results.values())
    for name, result in results.items():
        show(f"\n{printable(name)}" if len(results) > 1 else "")
        show_distribution(result.unit, result.distribution, tallest)
        _show_losses(result.to_dict())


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
