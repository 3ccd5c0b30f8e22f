"""`wordsieve past`"""

from datetime import date

import click

from wordsieve import BadOption, Game, NoAnswer, daily
from wordsieve.cli.display import show
from wordsieve.cli.options import csv_option, day_option, json_option, list_option
from wordsieve.cli.output import notice, print_json
from wordsieve.cli.progress import progress_bar
from wordsieve.daily.past import summary
from wordsieve.errors import quoted
from wordsieve.support.results import Data
from wordsieve.support.spreadsheets import write_csv
from wordsieve.support.wording import counted
from wordsieve.words.reading.past import OWN_HEADER
from wordsieve.words.today import FIRST_DAY


@click.group()
def past() -> None:
    """Keep the answers already used, which sharpen solve, review and play."""


@past.command()
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@day_option("--date", "The day of this answer, such as 2025-04-21 or yesterday.")
@json_option
def add(words: tuple[str, ...], day: date | None, as_json: bool) -> None:
    """Save an answer."""
    if day and len(words) > 1:
        raise BadOption("A day has one answer: give one word with --date.")
    game = Game()
    _add([daily.PastAnswer(game.parse_legal(word, "answer"), day) for word in words], as_json)


@past.command("import")
@click.argument("file")
@list_option("--column", "NAME", "The column or array that holds the answers.")
@click.option("--encoding", metavar="NAME", help="Of the file, such as cp1251.")
@json_option
def import_(file: str, column: tuple[str, ...], encoding: str | None, as_json: bool) -> None:
    """Save the answers in a file, with their dates if it has them."""
    _add(daily.read_past_answers(file, column=column, encoding=encoding), as_json)


def _add(answers: list["daily.PastAnswer"], as_json: bool) -> None:
    added = daily.Journal().add(*answers)
    known = f"; {len(answers) - added:,} known already" * (added < len(answers))
    _report(f"Added {counted(added, 'answer')}{known}.", {"added": added}, as_json)


@past.command("list")
@csv_option("answer")
@json_option
def list_(csv: str | None, as_json: bool) -> None:
    """Show the saved answers."""
    answers = daily.Journal().answers()
    rows = [each.to_dict() for each in answers]
    if csv is not None:
        write_csv(csv, rows, OWN_HEADER)
    if as_json:
        print_json({"answers": rows})
    elif answers:
        show("\n".join(f"{row['date'] or 'no date':<10}  {row['word']}" for row in rows))
        show(f"\nYou have {summary(answers)}.")
    else:
        show("You have no past answers yet: use past add, past import or past update.")


@past.command()
@click.argument("word")
@day_option("--date", "Only for this day, if the word was used on several.")
@json_option
def forget(word: str, day: date | None, as_json: bool) -> None:
    """Remove a saved answer."""
    word = Game().words.parse(word)
    if not (removed := daily.Journal().forget_answer(word, day)):
        raise NoAnswer(f"{quoted(word)} is not a saved answer{f' for {day}' * bool(day)}.")
    _report(f"Forgot {word}.", {"removed": removed}, as_json)


@past.command()
@day_option("--since", f"The first day to fetch.  [default: {FIRST_DAY}]")
@json_option
def update(day: date | None, as_json: bool) -> None:
    """Fetch the missing days from the publisher, up to yesterday.

    This is the only command that uses the network. It never asks for today's answer.
    """
    with progress_bar("days") as progress:
        done = daily.update_past(daily.Journal(), day or FIRST_DAY, progress=progress)
    notice(*done.corrections)
    _report(f"Added {counted(done.added, 'answer')}.", done.to_dict(), as_json)
    if done.missing:
        missing = f"Run this again for the {counted(done.missing, 'day')} still missing."
        raise NoAnswer(f"{done.error or ''} {missing}".strip())


def _report(sentence: str, data: Data, as_json: bool) -> None:
    answers = daily.Journal().answers()
    if as_json:
        print_json(data | {"past_answers": len({each.word for each in answers})})
    else:
        show(f"{sentence} You have {summary(answers)}.")
