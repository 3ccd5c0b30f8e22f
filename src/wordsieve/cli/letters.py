"""`wordsieve letters`"""

import click

import wordsieve
from wordsieve.cli.advice import read_clues
from wordsieve.cli.display import show, show_table
from wordsieve.cli.game_options import GameOptions, KnownOptions, game_options, known_options
from wordsieve.cli.options import clues_argument, csv_option, json_option, plot_option
from wordsieve.cli.output import print_json
from wordsieve.support.spreadsheets import write_csv


@click.command()
@clues_argument
@game_options
@known_options
@csv_option("letter")
@plot_option
@json_option
def letters(
    clues: tuple[str, ...],
    game: GameOptions,
    known: KnownOptions,
    csv: str | None,
    plot: str | None,
    as_json: bool,
) -> None:
    """Show how common each letter is, overall and by place."""
    table = wordsieve.letters(read_clues(known.add_to(game.build()), clues))
    rows = table.rows()
    if csv is not None:
        write_csv(csv, rows)
    if plot is not None:
        wordsieve.save_plot(table, plot)
    if as_json:
        print_json(table.to_dict())
        return
    shown = (
        [letter, f"{words:,}", *(f"{100 * chance:.1f}" for chance in chances)]
        for letter, words, *chances in map(dict.values, rows)
        if words
    )
    show_table(list(rows[0]), shown, "<".ljust(len(rows[0]), ">"))
    show("\nChances are in %. The colours are for one copy of the letter, in a place at random.")
