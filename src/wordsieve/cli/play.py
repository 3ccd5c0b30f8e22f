"""`wordsieve play`"""

import contextlib
import sys

import click

from wordsieve import Host, WordsieveError
from wordsieve.cli.display import ask, show, tiles
from wordsieve.cli.options import (
    GameOptions,
    game_options,
    given_or_drawn,
    json_option,
    seed_option,
)
from wordsieve.cli.output import notice, print_json
from wordsieve.words.spelling import counted


@click.command()
@game_options
@seed_option
@json_option
def play(game: GameOptions, seed: int | None, as_json: bool) -> None:
    """Play a game yourself."""
    rules = game.build()
    seed = given_or_drawn(seed)
    host = Host(rules, seed=seed)
    with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout):
        _take_turns(host)
    if as_json:
        clues = host.position.clues
        print_json(
            {
                "goal": host.goal,
                "guesses": [clue.guess for clue in clues],
                "feedback": [clue.feedback for clue in clues],
                "won": host.position.is_solved,
                "seed": seed,
            }
        )


def _take_turns(host: Host) -> None:
    show(f"Guess the word of {host.position.game.words.length} letters. Ctrl-D gives up.")
    while not host.is_over and (line := ask(f"guess {len(host.position.clues) + 1}> ")) is not None:
        try:
            show(tiles(host.guess(line)))
        except WordsieveError as error:
            notice(str(error))
    if host.position.is_solved:
        show(f"You won in {counted(len(host.position.clues), 'guess')}.")
    else:
        show(f"The word was {host.goal}.")
