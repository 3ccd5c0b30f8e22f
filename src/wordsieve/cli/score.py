"""`wordsieve score`"""

import click

import wordsieve
from wordsieve.cli.options import accents_option, json_option, language_option
from wordsieve.cli.output import print_json
from wordsieve.words.alphabets import Accents


@click.command()
@click.argument("guess")
@click.argument("answer")
@language_option
@accents_option
@json_option
def score(
    guess: str, answer: str, language: str | None, accents: Accents | None, as_json: bool
) -> None:
    """Show the feedback that a guess gets.

    G is green, Y is yellow and B is grey.
    """
    feedback = wordsieve.score(guess, answer, language=language, accents=accents)
    if as_json:
        print_json({"feedback": feedback})
    else:
        print(feedback)
