"""`wordsieve explain`"""

from dataclasses import replace

import click

import wordsieve
from wordsieve.cli.advice import read_clues
from wordsieve.cli.display import show, show_table
from wordsieve.cli.game_options import GameOptions, KnownOptions, game_options, known_options
from wordsieve.cli.options import clues_argument, csv_option, json_option, plot_option
from wordsieve.cli.output import notice, print_json
from wordsieve.errors import quoted
from wordsieve.support.spreadsheets import write_csv
from wordsieve.support.wording import counted, percent, some_of


@click.command()
@click.argument("guess", metavar="GUESS[,GUESS...]")
@clues_argument
@game_options
@known_options
@click.option("--singletons", is_flag=True, help="Only the answers that it pins down alone.")
@csv_option("bucket")
@plot_option
@json_option
def explain(
    guess: str,
    clues: tuple[str, ...],
    game: GameOptions,
    known: KnownOptions,
    singletons: bool,
    csv: str | None,
    plot: str | None,
    as_json: bool,
) -> None:
    """Show the buckets of a guess, or of a fixed opening such as salet,courd."""
    position = read_clues(known.add_to(game.build()), clues)
    explained = wordsieve.explain(position, guess.split(","))
    for word in explained.guesses:
        if word not in position.game.words:
            notice(f"{quoted(word)} is not a legal word in this game.")
    listed = replace(explained, buckets=explained.singletons) if singletons else explained
    if csv is not None:
        write_csv(csv, listed.rows(), explained.rows()[0])
    if plot is not None:
        wordsieve.save_plot(explained, plot)
    if as_json:
        print_json(explained.to_dict() | {"buckets": listed.to_dict()["buckets"]})
        return
    rows = (
        (
            b.feedback,
            f"{len(b.words):,}",
            percent(b.probability),
            f"{b.bits:.2f}",
            some_of(b.words, 4),
        )
        for b in listed.buckets
    )
    show_table(["feedback", "size", "chance", "bits", "words"], rows, "<>>><")
    show(
        f"\n{counted(len(explained.buckets), 'bucket')}, "
        f"{counted(len(explained.singletons), 'singleton')}, {explained.entropy:.2f} bits; "
        f"{explained.expected_remaining:,.2f} words are left on average."
    )
