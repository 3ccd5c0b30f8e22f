"""`wordsieve review`"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

import click

import wordsieve
from wordsieve import BadOption, Clue, WordsieveError
from wordsieve.cli.boards.advice import show_rows
from wordsieve.cli.display import ask, show, show_table, tiles
from wordsieve.cli.game_options import GameOptions, game_options, with_saved_past
from wordsieve.cli.options import (
    boards_option,
    csv_option,
    day_option,
    effort_option,
    familiar_option,
    input_option,
    jobs_option,
    json_option,
    prove_option,
    refuse_together,
)
from wordsieve.cli.output import notice, print_json
from wordsieve.cli.screenshots import clues_in, screenshot_option
from wordsieve.daily.journal import Journal
from wordsieve.support.files import read_text
from wordsieve.support.results import Data
from wordsieve.support.spreadsheets import write_csv
from wordsieve.support.wording import counted, some_of
from wordsieve.wordle.study.played import Played

if TYPE_CHECKING:
    from wordsieve.service.reviewing import DailyGame


@click.command()
@click.argument("played", nargs=-1, metavar="[GUESS]...")
@click.option(
    "--answer",
    metavar="WORD",
    help="The answer, if it is not the last guess; with --boards, each board's, with commas.",
)
@input_option("--share", "A pasted result; - for standard input.")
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

    A guess may come with its colours, as crane:bbyby. With --share, check the guesses against
    the grid; or, given only --answer, guess what they were.
    """
    from wordsieve.wordle.study.review import review_played  # late, to keep every start quick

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
        if screenshot is not None:
            played = more["clues"] = list(map(str, clues_in(screenshot, rules, as_json)))
        shared = None if share is None else read_text(share, game.encoding)
        typed, with_past = (
            Played.parse(rules, played, answer, shared),
            game.uses_journal(rules.words),
        )
        daily = _settled(typed, day, Journal() if with_past or save else None, saving=save)
        words = with_saved_past(rules.words, daily.earlier_answers() if with_past else ())
        result = review_played(daily.played, words, **options)
        if save and isinstance(result, wordsieve.Review):
            notice(daily.save(result))
            more["date"] = str(daily.day)
    elif answer is None:
        raise BadOption("With --boards, give each board's answer: --answer crane,vivid.")
    else:
        answers = answer.replace(",", " ").split()
        result = wordsieve.boards.review(game.build_boards(boards), played, answers, **options)
    if csv is not None:
        write_csv(csv, result.rows())
    if as_json:
        print_json(result.to_dict() | more)
    elif isinstance(result, wordsieve.Review):
        show_review(result)
    else:
        rows = [(tiles(Clue("?" * len(f), f)), some_of(words, 5)) for f, words in result.turns]
        show_table([" row", "likeliest guesses"], rows, "<<")


def _settled(
    played: Played, day: date | None, journal: Journal | None, *, saving: bool
) -> "DailyGame":
    """The game with its answer. If that is in doubt, a game to be saved is asked about."""
    from wordsieve.service.reviewing import DailyGame  # late, to keep every start quick

    daily = DailyGame(played, day, journal)
    if not (doubt := daily.played).is_sure:
        if saving and sys.stdin.isatty() and (answer := _ask_for_answer(doubt)):
            daily = DailyGame(played.answered(answer), day, journal)
        elif not doubt.answer:
            raise BadOption("This game was not won, so give the answer too: --answer WORD.")
        elif saving:
            raise BadOption(
                f"Six guesses may be a win or a loss: add --answer {doubt.answer} if you won, "
                "or else --answer with the real one."
            )
        else:
            notice(f"Taking {doubt.answer} for the answer. If you lost, add --answer WORD.")
    if saving:
        daily.check_saving()
    return daily


def _ask_for_answer(played: Played) -> str | None:
    """None after Ctrl-D."""
    question = f"Was {played.answer} the answer? Type yes, or the real answer: "
    while (line := ask(question if played.answer else "What was the answer? ")) is not None:
        if played.answer and line.lower() in ("y", "yes"):
            return played.answer
        if line.lower() in ("", "n", "no"):
            question = "What was the answer? "
            continue
        try:
            return played.answered(line).checked_answer()
        except WordsieveError as error:
            notice(str(error))
    return None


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
