"""`wordsieve review`"""

from dataclasses import asdict

import click

import wordsieve
from wordsieve import BadOption, Clue, Game, Share
from wordsieve.cli.display import show, show_table, tiles
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import (
    csv_option,
    effort_option,
    jobs_option,
    json_option,
    prove_option,
    refuse_together,
)
from wordsieve.cli.output import print_json, some_of, write_records
from wordsieve.support.files import read_text
from wordsieve.support.wording import counted

Rows = list[dict[str, object]]


@click.command()
@click.argument("played", nargs=-1, metavar="[GUESS]...")
@click.option("--answer", metavar="WORD", help="The answer, if it is not the last guess.")
@click.option("--share", metavar="FILE", help="A pasted result; - for standard input.")
@game_options
@effort_option
@prove_option
@jobs_option
@csv_option("turn")
@json_option
def review(
    played: tuple[str, ...],
    answer: str | None,
    share: str | None,
    game: GameOptions,
    effort: float | None,
    prove: bool,
    jobs: int | None,
    csv: str | None,
    as_json: bool,
) -> None:
    """Judge a finished game for skill and luck.

    With --share, check the guesses against the grid; or, given only --answer, guess what they were.
    """
    refuse_together(effort=effort, prove=prove)
    if not played and (share is None or answer is None):
        raise BadOption("Give the guesses of a game, or else both --share and --answer.")
    rules = game.build()
    grid = None if share is None else wordsieve.parse_share(read_text(share), rules.words.length)
    rules = grid.rules(rules) if grid else rules
    words = [rules.parse_legal(guess) for guess in played]
    answer = words[-1] if answer is None else rules.parse_legal(answer, "answer")
    if grid and not words:
        rows = _guess_the_guesses(rules, grid, answer, as_json)
    else:
        if grid:
            grid.check(rules, words, answer)
        judged = wordsieve.review(
            rules, words, answer, effort=None if prove else effort or 1, jobs=jobs
        )
        rows = [asdict(turn) for turn in judged.turns]
        print_json(review_json(judged)) if as_json else show_review(judged)
    if csv is not None:
        write_records(csv, rows)


def review_json(judged: "wordsieve.Review") -> dict[str, object]:
    return asdict(judged) | {"program": [turn.guess for turn in judged.program.turns]}


def show_review(judged: "wordsieve.Review") -> None:
    rows = [
        (
            tiles(Clue(turn.guess, turn.feedback)),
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
    show(f"\nCost is in expected guesses, against the best guess.{estimates}")
    route = [turn.guess for turn in judged.program.turns]
    show(f"The program takes {counted(len(route), 'guess')}: {', '.join(route)}.")


def _guess_the_guesses(rules: Game, grid: Share, answer: str, as_json: bool) -> Rows:
    found = list(zip(grid.rows, wordsieve.likely_guesses(rules, grid, answer), strict=True))
    if as_json:
        print_json({"answer": answer, "turns": [{"feedback": f, "likely": w} for f, w in found]})
    else:
        rows = [(tiles(Clue("?" * len(f), f)), some_of(words, 5)) for f, words in found]
        show_table([" row", "likeliest guesses"], rows, "<<")
    return [{"feedback": feedback, "likely": " ".join(words[:20])} for feedback, words in found]
