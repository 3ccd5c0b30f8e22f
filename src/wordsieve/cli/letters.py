"""`wordsieve letters`"""

from typing import Any

import click

import wordsieve
from wordsieve.cli.advice import read_clues
from wordsieve.cli.display import show, show_table
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import clues_argument, csv_option, json_option, plot_option
from wordsieve.cli.output import print_json, write_csv


@click.command()
@clues_argument
@game_options
@csv_option("letter")
@plot_option
@json_option
def letters(
    clues: tuple[str, ...], game: GameOptions, csv: str | None, plot: str | None, as_json: bool
) -> None:
    """Show how common each letter is, overall and by place."""
    position = read_clues(game.build(), clues)
    table = wordsieve.letters(position)
    places = map(str, range(1, position.game.words.length + 1))
    header = ["letter", "words", "frequency", *places, "green", "yellow", "grey"]
    rows: list[Any] = [
        (e.letter, e.words, e.frequency, *e.positions, e.green, e.yellow, e.grey)
        for e in table.letters
    ]
    if csv is not None:
        write_csv(csv, header, rows)
    if plot is not None:
        wordsieve.save_plot(table, plot)
    if as_json:
        print_json(
            {"remaining": len(position.candidates), "letters": list(map(vars, table.letters))}
        )
        return
    shown = (
        [letter, f"{words:,}", *(f"{100 * chance:.1f}" for chance in chances)]
        for letter, words, *chances in rows
        if words
    )
    show_table(header, shown, "<".ljust(len(header), ">"))
    show("\nChances are in %. The colours are for one copy of the letter, in a place at random.")
