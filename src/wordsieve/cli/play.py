"""`wordsieve play`"""

import contextlib
import sys

import click

import wordsieve
from wordsieve import Host, WordsieveError
from wordsieve.cli.display import ask, show, show_board, show_keyboard
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import given_or_drawn, json_option, seed_option
from wordsieve.cli.output import notice, print_json
from wordsieve.cli.review import review_json, show_review
from wordsieve.words.spelling import counted


@click.command()
@game_options
@seed_option
@json_option
def play(game: GameOptions, seed: int | None, as_json: bool) -> None:
    """Play a game yourself, and get a review of it."""
    rules = game.build()
    seed = given_or_drawn(seed)
    host = Host(rules, seed=seed)
    with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout):
        _take_turns(host)
    position = host.position
    guesses = [clue.guess for clue in position.clues]
    share = wordsieve.share_text(position) if host.is_over else None
    if share and not as_json:
        show(f"\n{share}\n")
    judged = wordsieve.review(rules, guesses, host.goal) if host.is_over else None
    if as_json:
        feedback = [clue.feedback for clue in position.clues]
        result = {
            "goal": host.goal,
            "guesses": guesses,
            "feedback": feedback,
            "won": position.is_solved,
        }
        print_json(
            result | {"seed": seed, "share": share, "review": judged and review_json(judged)}
        )
    elif judged:
        show_review(judged)


def _take_turns(host: Host) -> None:
    game = host.position.game
    limit = f" in {counted(game.max_guesses, 'guess')}" * bool(game.max_guesses)
    show(
        f"Find the word of {game.words.length} letters{limit}. ? gives a hint, and Ctrl-D gives up."
    )
    hints = wordsieve.hints(host.position)
    while not host.is_over and (line := ask(f"guess {len(host.position.clues) + 1}> ")) is not None:
        if line == "?" or (line.lower() == "hint" and "hint" not in game.words):
            show(hints.pop(0) if hints else "Any more would give it away.")
        elif line:
            try:
                host.guess(line)
            except WordsieveError as error:
                notice(str(error))
                continue
            hints = wordsieve.hints(host.position)
            show_board(host.position.clues)
            if not host.is_over:
                show_keyboard(game.words.alphabet, host.letters)
    if host.position.is_solved:
        show(f"You won in {counted(len(host.position.clues), 'guess')}.")
    else:
        show(f"The word was {host.goal}.")
