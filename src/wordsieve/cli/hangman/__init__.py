"""`wordsieve hangman`"""

import click

from wordsieve.cli.hangman import games, solve


@click.group(commands=[solve.solve, games.run, games.play, games.evaluate])
def hangman() -> None:
    """Solve, play and study Hangman. Try: wordsieve hangman solve _a__a_"""
