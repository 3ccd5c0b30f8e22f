"""`wordsieve solve`"""

import sys

import click

from wordsieve import Advice
from wordsieve.cli.advice import advice_json, read_clues, show_advice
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
    rules = game.build(player.tree)
    solver = player.build(rules)
    if not clues and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        converse(rules.start(), solver, top)
        return
    position = read_clues(rules, clues)
    advice = Advice((), False) if position.is_solved else solver.advise(position, top)
    if as_json:
        print_json(advice_json(position, advice) | player.reported_seed())
    else:
        show_advice(position, advice)
