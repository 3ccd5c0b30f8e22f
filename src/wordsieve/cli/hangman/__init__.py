"""`wordsieve hangman`"""

import click

from wordsieve.cli.hangman import evaluate, play, run, solve


@click.group(commands=[solve.solve, run.run, play.play, evaluate.evaluate])
def hangman() -> None:
    """Solve, play and study Hangman. Try: wordsieve hangman solve _a__a_"""
