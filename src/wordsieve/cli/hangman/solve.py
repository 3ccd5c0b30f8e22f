"""`wordsieve hangman solve`"""

import click

from wordsieve import BadOption
from wordsieve.cli.hangman.advice import show_advice
from wordsieve.cli.hangman.dialogue import Dialogue
from wordsieve.cli.hangman.options import GameOptions, PlayerOptions, game_options, player_options
from wordsieve.cli.options import json_option, number, seed_option
from wordsieve.cli.output import print_json
from wordsieve.cli.strategy_files import Strategies


@click.command()
@click.argument("pattern", nargs=-1)
@click.option("--wrong", metavar="LETTERS", multiple=True, help="The letters that missed.")
@game_options
@player_options
@number("--top", "How many letters to show.", default=5)
@seed_option
@json_option
def solve(
    pattern: tuple[str, ...],
    wrong: tuple[str, ...],
    game: GameOptions,
    player: PlayerOptions,
    top: int,
    seed: int | None,
    as_json: bool,
) -> None:
    """Suggest the next letter.

    Give the pattern with _ for each blank, such as _a__a_, or the word's length. With no pattern,
    this is a dialogue.
    """
    if as_json and not pattern:
        raise BadOption("--json needs a pattern, such as _a__a_.")
    solver = player.build(strategies := Strategies(seed))
    rules, missed = game.build(proving=player.prove), "".join(wrong)
    if not pattern:
        Dialogue(rules, solver, missed, top).run()
        return
    position = rules.position(" ".join(pattern), missed)
    advice = solver.advise(position)
    if as_json:
        print_json(advice.to_dict() | strategies.reported_seed())
    else:
        show_advice(position, advice, top)
