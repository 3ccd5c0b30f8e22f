"""`wordsieve hangman play`"""

import click

from wordsieve import WordsieveError, hangman
from wordsieve.cli.display import converse, show
from wordsieve.cli.hangman.advice import show_position
from wordsieve.cli.hangman.options import GameOptions, game_options, host_option, length_option
from wordsieve.cli.options import json_option, seed_option
from wordsieve.cli.output import notice, print_json
from wordsieve.cli.strategy_files import Strategies
from wordsieve.support.wording import counted, percent

_HELP = "Guess a letter, or the whole word. ? gives a hint, and quit gives up."


@click.command()
@game_options
@host_option
@length_option
@seed_option
@json_option
def play(
    game: GameOptions,
    host: "hangman.HostKind",
    length: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Guess a word yourself."""
    rules = game.build(swapping=True)  # a host's word is in the dictionary, and hints may know it
    seed = Strategies(seed).seed()
    opponent = hangman.Host(rules, host, length=length, seed=seed)
    _take_turns(opponent)
    if as_json:
        result = {"goal": opponent.goal, "letters": opponent.guesses, "seed": seed}
        position = opponent.position
        print_json(result | {"misses": len(position.wrong), "won": position.is_solved})


def _take_turns(host: "hangman.Host") -> None:
    def obey(line: str) -> bool:
        if line == "?":
            advice = hangman.Player().advise(host.position)
            show(f"Try {advice.letter}: its chance is {percent(advice.letters[advice.letter])}.")
            return False
        try:
            host.guess(line)
        except WordsieveError as error:
            notice(f"{error} That costs no life.")
        show_position(host.position, host.pattern)
        return host.is_over

    show(f"{_HELP}\n")
    show_position(host.position)
    converse(lambda: "guess> ", obey, _HELP, guesses=("q", "?"))
    if host.position.is_solved:
        show(f"You won: {host.goal}, with {counted(len(host.position.wrong), 'miss')}.")
    else:
        show(f"The word was {host.goal}.")
