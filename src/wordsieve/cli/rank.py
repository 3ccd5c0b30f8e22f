"""`wordsieve rank`"""

import click

import wordsieve
from wordsieve.cli.advice import read_clues
from wordsieve.cli.display import show_table
from wordsieve.cli.game_options import GameOptions, KnownOptions, game_options, known_options
from wordsieve.cli.options import clues_argument, csv_option, jobs_option, json_option, number
from wordsieve.cli.output import print_json
from wordsieve.support.spreadsheets import write_csv

_SHOWN = 20
_HEADER = "guess bits buckets min mean max singletons left greens yellows"


@click.command()
@clues_argument
@game_options
@known_options
@click.option(
    "--sort",
    metavar="KEY",
    default="entropy",
    help="Most entropy (the default), buckets, singletons, greens or yellows; "
    "or least min, mean, max or expected_remaining.",
)
@click.option("--reverse", is_flag=True, help="Worst first.")
@number("--top", f"How many; 0 for all.  [default: {_SHOWN} in a table, else all]", least=0)
@jobs_option
@csv_option("guess")
@json_option
def rank(
    clues: tuple[str, ...],
    game: GameOptions,
    known: KnownOptions,
    sort: str,
    reverse: bool,
    top: int | None,
    jobs: int | None,
    csv: str | None,
    as_json: bool,
) -> None:
    """Show how every legal guess splits the candidates."""
    position = read_clues(known.add_to(game.build()), clues)
    ranking = wordsieve.rank(position, sort, reverse=reverse, top=top or None, jobs=jobs)
    if csv is not None:
        write_csv(csv, ranking.rows())
    if as_json:
        print_json(ranking.to_dict())
        return
    rows = (
        [f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in record.values()][:-1]
        for record in map(vars, ranking.guesses[: _SHOWN if top is None else None])
    )
    show_table(_HEADER.split(), rows, "<>>>>>>>>>")
