"""`wordsieve optimize`"""

import os
import re

import click

import wordsieve
from wordsieve import BadOption, NoStrategy, Position
from wordsieve.cli.advice import read_clues
from wordsieve.cli.display import show, show_table
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import (
    clues_argument,
    csv_option,
    effort_option,
    jobs_option,
    json_option,
    number,
    objective_option,
    opener_option,
    output_option,
    prove_option,
    refuse_together,
    tree_option,
)
from wordsieve.cli.output import notice, print_json
from wordsieve.cli.progress import progress_bar
from wordsieve.errors import quoted
from wordsieve.support.spreadsheets import write_csv
from wordsieve.support.wording import counted, percent


def _megabytes(context: click.Context, option: click.Parameter, text: str) -> int:
    size = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) *(?:([mg])i?b?)?", text.strip().lower())
    if not size:
        raise BadOption(f"--memory takes a size such as 500MB or 2GB, not {quoted(text)}.")
    return int(float(size[1]) * (1024 if size[2] == "g" else 1))


@click.command()
@clues_argument
@game_options
@objective_option
@opener_option
@click.option("--partner", is_flag=True, help="Find the best fixed word to play after --opener.")
@number("--top", "Rank this many openers, or partners.")
@tree_option
@csv_option("opener")
@effort_option
@prove_option
@click.option(
    "--memory",
    metavar="SIZE",
    default="900MB",
    show_default=True,
    callback=_megabytes,
    help="Stay within this much memory.",
)
@jobs_option
@output_option("--checkpoint", "Keep finished work here, and go on from it.")
@click.option("--scheduler", metavar="ADDRESS", help="Do the work on a Dask cluster.")
@json_option
def optimize(
    clues: tuple[str, ...],
    game: GameOptions,
    objective: "wordsieve.Objective | None",
    opener: tuple[str, ...],
    partner: bool,
    top: int | None,
    tree: str | None,
    csv: str | None,
    effort: float | None,
    prove: bool,
    memory: int,
    jobs: int | None,
    checkpoint: str | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Find the best strategy, and prove it.

    With --opener, the best that starts so. With --effort, the best that bounded work can find.
    """
    refuse_together(opener=not partner and opener, top=top)
    refuse_together(effort=effort, prove=prove)
    refuse_together(jobs=jobs, scheduler=scheduler)
    os.environ.setdefault("DASK_LOGGING__DISTRIBUTED", "critical")  # errors get our own sentences
    from wordsieve.wordle.proof.checkpoint import edition_of  # late, to keep every start quick
    from wordsieve.wordle.proof.optimize import Stopped

    position = read_clues(game.build(edition=edition_of(checkpoint)), clues)

    def report(optimum: "wordsieve.Optimum") -> None:
        if tree is not None:
            wordsieve.save_tree(optimum.tree, tree)
        if csv is not None:
            write_csv(csv, optimum.rows())
        print_json(optimum.to_dict()) if as_json else _show(position, optimum, opener)

    try:
        with progress_bar("partners" if partner else "words" if opener else "openers") as update:
            optimum = wordsieve.optimize(
                position,
                objective=objective or "average",
                opener=opener,
                partner=partner,
                top=top or 1,
                effort=effort,
                jobs=jobs,
                memory=memory,
                checkpoint=checkpoint,
                scheduler=scheduler,
                progress=lambda done, total, best: update(
                    done, total, f"best {best[0]} {best[1]:.4f}" if best else ""
                ),
            )
    except NoStrategy as error:
        _report_none(error, as_json)
        raise
    except Stopped as stopped:
        if isinstance(stopped.result, NoStrategy):
            _report_none(stopped.result, as_json)
            notice("No strategy that wins every game was found so far.")
        else:
            report(stopped.result)
        raise
    report(optimum)


def _report_none(error: NoStrategy, as_json: bool) -> None:
    if as_json:
        unknown = dict.fromkeys(["opener", "total_guesses", "average_guesses", "worst_case"])
        print_json(
            unknown
            | {"proven": error.proven, "lower_bound": error.lower_bound, "error": str(error)}
        )
    elif error.lower_bound:
        show(f"Any strategy takes at least {error.lower_bound:,.10g} guesses in all.")


def _show(position: Position, optimum: "wordsieve.Optimum", opener: tuple[str, ...]) -> None:
    rows = [
        (
            each.partner or each.opener,
            f"{each.total_guesses:,.10g}",
            f"{each.average_guesses:.4f}",
            str(each.worst_case),
            percent(each.win_probability),
        )
        for each in optimum.ranking
    ]
    first = (
        f"after {', '.join(map(position.game.words.parse, opener))}"
        if optimum.best.partner
        else "opener"
    )
    show_table([first, "total", "average", "worst case", "won"], rows, "<>>>>")
    over = counted(len(position.candidates), "candidate")
    if not optimum.proven:
        show(f"The best found for {over}; not proven.")
        show(f"The best strategy is proven to take at least {optimum.lower_bound:,.10g} in all.")
    elif optimum.best.partner:
        show(f"Proven best for {over}, of all fixed words after that start.")
    else:
        scope = "given that start" if opener else "against every legal word"
        show(f"Proven best for {over}, {scope}.")
