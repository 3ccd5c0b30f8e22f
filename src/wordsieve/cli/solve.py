"""`wordsieve solve`"""

import sys

import click

from wordsieve import Advice
from wordsieve.cli.advice import advice_json, notice_surprises, show_advice
from wordsieve.cli.dialogue import converse
from wordsieve.cli.options import (
    GameOptions,
    PlayerOptions,
    clues_argument,
    game_options,
    json_option,
    number,
    player_options,
)
from wordsieve.cli.output import print_json
from wordsieve.wordle.feedback import split_clue


@click.command()
@clues_argument
@game_options
@player_options
@number("--top", "How many suggestions to show.", default=5)
@json_option
def solve(
    clues: tuple[str, ...], game: GameOptions, player: PlayerOptions, top: int, as_json: bool
) -> None:
    """Suggest the next guess.

    Give the clues so far, such as crane:bbyby (g green, y yellow, b grey), or none for a dialogue.
    """
    position = game.build().start()
    if not clues and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        converse(position, player.build(), top)
        return
    for clue in clues:
        position = position.after(*split_clue(clue))
    notice_surprises(position, len(position.clues))
    advice = Advice((), False) if position.is_solved else player.build().advise(position, top)
    if as_json:
        print_json(advice_json(position, advice) | player.reported_seed())
    else:
        show_advice(position, advice)
