"""`wordsieve review`"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import cast

import click

import wordsieve
from wordsieve import BadOption, Clue, Player, Review, WordsieveError
from wordsieve.cli import options
from wordsieve.cli.advice import clues_in
from wordsieve.cli.conversation import ask
from wordsieve.cli.display import show, show_boards, show_indented, show_table, tiles
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.output import Outputs, notice
from wordsieve.service.requests import Visit
from wordsieve.service.reviewing import DailyGame, is_daily
from wordsieve.support.files import read_text
from wordsieve.support.results import Data
from wordsieve.support.wording import counted, some_of
from wordsieve.wordle.study.played import Played
from wordsieve.wordle.study.review import GuessedGrid

_LISTED = 8  # of the words left after a turn


@click.command()
@click.argument("played", nargs=-1, metavar="[GUESS]...")
@options.text("--answer", "WORD", "If it is not the last guess; with --boards, each, with commas.")
@options.input_file("--share", "A pasted result; - for standard input.")
@options.screenshot
@options.flag("--save", "Keep the game, for stats, and its answer as a past one.")
@options.day("--date", "The game's day, such as 2025-04-21 or yesterday.")
@game_options
@options.boards
@options.familiar
@options.effort
@options.prove
@options.jobs
@options.outputs("turn")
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
    out: Outputs,
) -> None:
    """Judge a finished game for skill and luck.

    A guess may come with its colours, as crane:bbyby. With --share, check the guesses against
    the grid; or, given only --answer, guess what they were.
    """
    effort = options.effort_of(effort, prove)
    for option in ({"share": share}, {"screenshot": screenshot}, {"save": save}, {"date": day}):
        options.refuse_together(boards=boards > 1, **option)
    options.refuse_together(GUESS=played, screenshot=screenshot)
    if boards > 1:
        if answer is None:
            raise BadOption("With --boards, give each board's answer: --answer crane,vivid.")
        several, answers = game.build_boards(boards), answer.replace(",", " ").split()
        judged = wordsieve.boards.review(
            several, played, answers, effort=effort, jobs=jobs, familiar=familiar
        )
        out.give(judged, lambda: show_review(judged, judged.end.clues))
        return
    rules, more = replace(game, saved_past=False).build(), Data()
    if screenshot is not None:
        played = more["clues"] = list(map(str, clues_in(screenshot, rules, out)))
    shared = None if share is None else read_text(share, game.encoding)
    typed = Played.parse(rules, played, answer, shared)
    daily = _settled(DailyGame(typed, Visit(date.today()), day, game.uses_journal, save))
    result, notices = daily.reviewed(Player(effort=effort, jobs=jobs, familiar=familiar))
    notice(*notices)
    if save:
        more["date"] = str(daily.day)
    if isinstance(result, GuessedGrid):
        rows = [(tiles(Clue("?" * len(f), f)), some_of(words, 5)) for f, words in result.turns]
        out.give(result, lambda: show_table([" row", "likeliest guesses"], rows, "<"))
    else:
        out.give(result, lambda: show_review(result), **more)


def _settled(daily: DailyGame) -> DailyGame:
    """The game with its answer. If that is in doubt, a game to be saved is asked about."""
    if (doubt := daily.played).is_sure:
        return daily
    if daily.saving and sys.stdin.isatty() and (answer := _ask_for_answer(doubt)):
        return replace(daily, typed=daily.typed.answered(answer))
    if not doubt.answer:
        raise BadOption("This game was not won, so give the answer too: --answer WORD.")
    if daily.saving:
        raise BadOption(
            f"Six guesses may be a win or a loss: add --answer {doubt.answer} if you won, "
            "or else --answer with the real one."
        )
    notice(f"Taking {doubt.answer} for the answer. If you lost, add --answer WORD.")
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


def show_review(judged: Review, on_boards: Sequence["wordsieve.boards.Clue"] = ()) -> None:
    show_boards(on_boards)
    for number, turn in enumerate(judged.turns, start=1):
        skill = "" if turn.skill is None else f"skill {turn.skill}, "
        row = turn.guess if on_boards else tiles(Clue(turn.guess, turn.feedback))
        show(f"{number:>2}", row, f"  {skill}luck {turn.luck}")
        lines = [turn.verdict, turn.lesson.text if turn.lesson else ""]
        if turn.candidates and turn.guess != judged.answer:
            more = turn.remaining - len(turn.candidates[:_LISTED])
            words = ", ".join(turn.candidates[:_LISTED]) + f" and {more:,} more" * (more > 0)
            lines.append(f"{counted(turn.remaining, 'candidate')} left: {words}.")
        show_indented(*filter(None, lines))
        show()
    show("Skill and luck run from 0 to 99.")
    if not judged.won:
        show(f"This game was not won. The answer was {judged.answer}.")
    route = [turn.guess for turn in judged.program.turns]
    show(f"The program takes {counted(len(route), 'guess')}: {', '.join(route)}.")


def offer_review(game: GameOptions, player: Player, clues: Sequence[Clue], answer: str) -> None:
    """After a game in a dialogue: review it and save it, if that is wanted."""
    rules = replace(game, saved_past=False).build()
    words = [clue.guess for clue in clues]
    if rules.known or not all(word in rules.words for word in (*words, answer)):
        return
    may_save = is_daily(rules)
    offer = "save to keep it in your history too, " * may_save
    while line := ask(f"Type review to see how you played, {offer}or press Enter to leave: "):
        if line.lower() in ("q", "quit", "exit", "n", "no"):
            return
        if line.lower() not in ("review", "save" * may_save):
            continue
        typed = Played.parse(rules, words[: rules.max_guesses or None], answer, None)
        daily = DailyGame(
            typed, Visit(date.today()), None, game.uses_journal, line.lower() == "save"
        )
        judge = Player(effort=player.effort, jobs=player.jobs, familiar=player.familiar)
        try:
            result, notices = daily.reviewed(judge)
        except WordsieveError as error:
            notice(str(error))
            continue
        show_review(cast(Review, result))
        notice(*(each for each in notices if each.kind == "saved"))
        return
