"""`wordsieve solve`"""

import sys

import click

import wordsieve
from wordsieve import Advice, ContradictoryClues, Position
from wordsieve.cli.advice import (
    advice_json,
    contradiction_json,
    contradiction_text,
    read_clues,
    show_advice,
    show_solved,
)
from wordsieve.cli.dialogue import Dialogue
from wordsieve.cli.display import show
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import clues_argument, json_option, number
from wordsieve.cli.output import print_json
from wordsieve.cli.player_options import PlayerOptions, player_options


@click.command()
@clues_argument
@game_options
@player_options
@number("--top", "How many suggestions to show.", default=5)
@click.option("--hint", is_flag=True, help="Give nudges, and keep the words secret.")
@json_option
def solve(
    clues: tuple[str, ...],
    game: GameOptions,
    player: PlayerOptions,
    top: int,
    hint: bool,
    as_json: bool,
) -> None:
    """Suggest the next guess.

    Give the clues so far, such as crane:bbyby (g green, y yellow, b grey), or none for a dialogue.
    """
    rules = game.build(player.tree)
    solver = player.build(rules)
    if not clues and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        Dialogue(rules, solver, top, hints_only=hint).run()
        return
    try:
        position = read_clues(rules, clues)
    except ContradictoryClues as error:
        if as_json:
            print_json(contradiction_json(error, spoilers=not hint))
        raise wordsieve.NoAnswer(contradiction_text(error, spoilers=not hint)) from None
    if position.is_solved:
        print_json(advice_json(position, Advice((), False))) if as_json else show_solved(position)
    elif hint:
        _give_hints(position, as_json)
    elif as_json:
        print_json(advice_json(position, solver.advise(position, top)) | player.reported_seed())
    else:
        show_advice(position, solver.advise(position, top))


def _give_hints(position: Position, as_json: bool) -> None:
    hints = wordsieve.hints(position)
    if as_json:
        print_json({"remaining": len(position.candidates), "hints": hints})
    else:
        show("\n".join(hints))
