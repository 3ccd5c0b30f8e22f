"""`wordsieve review`"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import click

import wordsieve
from wordsieve import BadOption, Clue
from wordsieve.cli.boards.advice import show_rows
from wordsieve.cli.display import show, show_table, tiles
from wordsieve.cli.game_options import GameOptions, game_options, with_saved_past
from wordsieve.cli.options import (
    boards_option,
    csv_option,
    day_option,
    effort_option,
    familiar_option,
    jobs_option,
    json_option,
    prove_option,
    refuse_together,
)
from wordsieve.cli.output import notice, print_json, write_csv
from wordsieve.cli.screenshots import clues_in, screenshot_option
from wordsieve.support.files import read_text
from wordsieve.support.results import Data
from wordsieve.support.wording import counted, some_of


@click.command()
@click.argument("played", nargs=-1, metavar="[GUESS]...")
@click.option(
    "--answer",
    metavar="WORD",
    help="The answer, if it is not the last guess; with --boards, each board's, with commas.",
)
@click.option("--share", metavar="FILE", help="A pasted result; - for standard input.")
@screenshot_option
@click.option(
    "--save", is_flag=True, help="Keep the game, for stats, and its answer as a past one."
)
@day_option("--date", "The game's day, such as 2025-04-21 or yesterday.")
@game_options
@boards_option
@familiar_option
@effort_option
@prove_option
@jobs_option
@csv_option("turn")
@json_option
def review(
    played: Sequence[str],
    answer: str | None,
    share: str | None,
    screenshot: str | None,
    save: bool,
    day: date | None,
    game: GameOptions,
    boards: int,
    familiar: bool,
    effort: float | None,
    prove: bool,
    jobs: int | None,
    csv: str | None,
    as_json: bool,
) -> None:
    """Judge a finished game for skill and luck.

    With --share, check the guesses against the grid; or, given only --answer, guess what they were.
    """
    from wordsieve.daily.reviews import DailyReview, answer_to  # late, to keep every start quick
    from wordsieve.wordle.study.review import review_shared

    refuse_together(effort=effort, prove=prove)
    for option in ({"share": share}, {"screenshot": screenshot}, {"save": save}, {"date": day}):
        refuse_together(boards=boards > 1, **option)
    refuse_together(GUESS=played, screenshot=screenshot)
    options: dict[str, Any] = {
        "effort": None if prove else effort or 1,
        "jobs": jobs,
        "familiar": familiar,
    }
    more: Data = {}
    if boards == 1:
        rules = replace(game, saved_past=False).build()
        shared = None if share is None else read_text(share, game.encoding)
        if screenshot is not None:
            clues = clues_in(screenshot, rules, as_json)
            played, answer = [clue.guess for clue in clues], answer_to(rules, clues, answer)
            more["clues"] = list(map(str, clues))
        typed = DailyReview(rules, played, answer, shared, day=day, saving=save)
        if game.uses_journal(rules.words):
            rules = replace(rules, words=with_saved_past(rules.words, typed.earlier_answers()))
        result = review_shared(rules, played, answer, shared, **options)
        if save:
            notice(typed.save(result))
            more["date"] = str(typed.day)
    elif answer is None:
        raise BadOption("With --boards, give each board's answer: --answer crane,vivid.")
    else:
        answers = answer.replace(",", " ").split()
        result = wordsieve.boards.review(game.build_boards(boards), played, answers, **options)
    if as_json:
        print_json(result.to_dict() | more)
    elif isinstance(result, wordsieve.Review):
        show_review(result)
    else:
        rows = [(tiles(Clue("?" * len(f), f)), some_of(words, 5)) for f, words in result.turns]
        show_table([" row", "likeliest guesses"], rows, "<<")
    if csv is not None:
        write_csv(csv, result.rows())


def show_review(judged: "wordsieve.Review") -> None:
    if on_boards := "," in judged.answer:
        show_rows([Clue(turn.guess, turn.feedback) for turn in judged.turns])
    rows = [
        (
            f" {turn.guess}" if on_boards else tiles(Clue(turn.guess, turn.feedback)),
            f"{turn.remaining:,}",
            turn.best,
            "-" if turn.cost is None else f"{'' if turn.exact else '~'}{turn.cost:.3f}",
            "-" if turn.skill is None else str(turn.skill),
            str(turn.luck),
        )
        for turn in judged.turns
    ]
    show_table([" guess", "words left", "best", "cost", "skill", "luck"], rows, "<><>>>")
    estimates = " ~ marks an estimate." * any(not turn.exact for turn in judged.turns)
    show(f"\nCost is your guess's score less the best one's, in guesses.{estimates}")
    show("Skill and luck run from 0 to 99.")
    if not judged.won:
        show(f"This game was not won. The answer was {judged.answer}.")
    route = [turn.guess for turn in judged.program.turns]
    show(f"The program takes {counted(len(route), 'guess')}: {', '.join(route)}.")
