"""`wordsieve score`"""

import click

import wordsieve
from wordsieve.cli.options import json_option
from wordsieve.cli.output import print_json


@click.command()
@click.argument("guess")
@click.argument("answer")
@json_option
def score(guess: str, answer: str, as_json: bool) -> None:
    """Show the feedback that a guess gets.

    G is green, Y is yellow and B is grey.
    """
    feedback = wordsieve.score(guess, answer)
    if as_json:
        print_json({"feedback": feedback})
    else:
        print(feedback)
