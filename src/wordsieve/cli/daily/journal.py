"""`wordsieve journal`"""

import click

from wordsieve import NoAnswer, daily
from wordsieve.cli.claims import OUTPUT
from wordsieve.cli.display import show
from wordsieve.cli.options import json_option
from wordsieve.cli.output import print_json
from wordsieve.daily.days import parse_day
from wordsieve.errors import printable, quoted
from wordsieve.support.wording import counted


@click.group()
def journal() -> None:
    """List, remove, export and import your saved games."""


@journal.command("list")
@json_option
def list_(as_json: bool) -> None:
    """Show the saved games, and where the journal is."""
    games, path = (opened := daily.Journal()).games(), str(opened.path)
    if as_json:
        print_json({"path": path, "games": [game.to_dict() for game in games]})
        return
    for game in games:
        score = len(game.turns) if game.won else "X"
        print(f"{game.day}  {game.answer}  {score}/6  {' '.join(game.guesses)}")
    print(f"{counted(len(games), 'saved game')} in {printable(path)}")


@journal.command()
@click.argument("day")
@json_option
def forget(day: str, as_json: bool) -> None:
    """Remove the game of a day, such as 2025-04-21."""
    opened = daily.Journal()
    if not opened.forget_game(date := parse_day(day)):
        raise NoAnswer(f"No game is saved for {date}.")
    if as_json:
        print_json({"removed": 1})
    elif date in opened.settled_days():
        show(f"Forgot the game of {date}. That day's past answer did not come from it, and stays.")
    else:
        show(f"Forgot the game of {date}, and its answer.")


@journal.command()
@click.argument("file", type=OUTPUT)
@json_option
def export(file: str, as_json: bool) -> None:
    """Write all the games and past answers to a JSON file."""
    _report(f"Wrote {{}} to {quoted(file)}.", *daily.Journal().export(file), as_json)


@journal.command("import")
@click.argument("file")
@json_option
def import_(file: str, as_json: bool) -> None:
    """Add the games and past answers of an export."""
    _report("Added {}.", *daily.Journal().merge(file), as_json)


def _report(sentence: str, answers: int, games: int, as_json: bool) -> None:
    if as_json:
        print_json({"answers": answers, "games": games})
    else:
        things = f"{counted(answers, 'past answer')} and {counted(games, 'game')}"
        show(sentence.replace("{}", things, 1))
