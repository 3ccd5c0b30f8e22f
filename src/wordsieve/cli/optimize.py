"""`wordsieve optimize`"""

import os
import re

import click

import wordsieve
from wordsieve import BadOption, NoStrategy, Position
from wordsieve.cli.advice import read_clues
from wordsieve.cli.display import progress_bar, show, show_table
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
    prove_option,
    refuse_together,
    tree_option,
)
from wordsieve.cli.output import print_json, write_csv
from wordsieve.errors import quoted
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
@number("--top", "Rank this many openers.")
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
@click.option("--checkpoint", metavar="FILE", help="Keep finished work here, and go on from it.")
@click.option("--scheduler", metavar="ADDRESS", help="Do the work on a Dask cluster.")
@json_option
def optimize(
    clues: tuple[str, ...],
    game: GameOptions,
    objective: "wordsieve.Objective | None",
    opener: tuple[str, ...],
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
    refuse_together(opener=opener, top=top)
    refuse_together(effort=effort, prove=prove)
    refuse_together(jobs=jobs, scheduler=scheduler)
    os.environ.setdefault("DASK_LOGGING__DISTRIBUTED", "critical")  # errors get our own sentences
    from wordsieve.wordle.proof.checkpoint import edition_of  # late, to keep every start quick

    position = read_clues(game.build(edition=edition_of(checkpoint)), clues)
    try:
        with progress_bar("words" if opener else "openers") as update:
            optimum = wordsieve.optimize(
                position,
                objective=objective or "average",
                opener=opener,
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
        if as_json:
            print_json(
                {
                    "opener": None,
                    "total_guesses": None,
                    "average_guesses": None,
                    "worst_case": None,
                    "proven": error.proven,
                    "error": str(error),
                }
            )
        raise
    if as_json:
        print_json(optimum.to_dict())
    else:
        _show(position, optimum, fixed=bool(opener))
    if tree is not None:
        wordsieve.save_tree(optimum.tree, tree)
    if csv is not None:
        write_csv(csv, optimum.rows())


def _show(position: Position, optimum: "wordsieve.Optimum", *, fixed: bool) -> None:
    rows = [
        (
            each.opener,
            f"{each.total_guesses:,.10g}",
            f"{each.average_guesses:.4f}",
            str(each.worst_case),
            percent(each.win_probability),
        )
        for each in optimum.ranking
    ]
    show_table(["opener", "total", "average", "worst case", "won"], rows, "<>>>>")
    over = counted(len(position.candidates), "candidate")
    if not optimum.proven:
        show(f"The best found for {over}; not proven.")
    else:
        scope = "given that start" if fixed else "against every legal word"
        show(f"Proven best for {over}, {scope}.")
