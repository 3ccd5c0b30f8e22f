"""`wordsieve play`"""

import click

import wordsieve
from wordsieve import Host, HostKind
from wordsieve.cli.boards import commands as on_boards
from wordsieve.cli.display import converse, show, show_board, show_keyboard, shows_unicode
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import (
    boards_option,
    host_option,
    json_option,
    refuse_together,
    seed_option,
)
from wordsieve.cli.output import print_json
from wordsieve.cli.review import show_review
from wordsieve.cli.strategy_files import Strategies
from wordsieve.support.wording import counted

_AS_LETTERS = str.maketrans("🟩🟨⬛", "GYB")


@click.command()
@game_options
@boards_option
@host_option
@seed_option
@json_option
def play(game: GameOptions, boards: int, host: HostKind, seed: int | None, as_json: bool) -> None:
    """Play a game yourself, and get a review of it unless the host cheats."""
    refuse_together(boards=boards > 1, host=host != "random")
    if boards > 1:
        on_boards.play(game.build_boards(boards), Strategies(seed).seed(), as_json)
        return
    rules = game.build(host=host, daily=host == "random")
    seed = Strategies(seed).seed() if host == "random" else seed
    _play(Host(rules, host, seed=seed), seed, as_json, reviewed=host == "random")


def _play(host: Host, seed: int | None, as_json: bool, *, reviewed: bool) -> None:
    _take_turns(host)
    position = host.position
    guesses = [clue.guess for clue in position.clues]
    share = wordsieve.share_text(position) if host.is_over else None
    if share and not as_json:
        show(f"\n{share if shows_unicode() else share.translate(_AS_LETTERS)}\n")
    judged = wordsieve.review(position.game, guesses, host.goal) if share and reviewed else None
    if as_json:
        feedback = [clue.feedback for clue in position.clues]
        result = {
            "goal": host.goal,
            "guesses": guesses,
            "feedback": feedback,
            "won": position.is_solved,
        }
        print_json(result | {"seed": seed, "share": share, "review": judged and judged.to_dict()})
    elif judged:
        show_review(judged)


def _take_turns(host: Host) -> None:
    game = host.position.game
    limit = f" in {counted(game.max_guesses, 'guess')}" * bool(game.max_guesses)
    leaving = "Ctrl-D" if "quit" in game.words else "quit"
    rules = f"Find the word of {game.words.length} letters{limit}."
    show(help := f"{rules} ? gives a hint, and {leaving} gives up.")
    hints = wordsieve.hints(host.position)

    def obey(line: str) -> bool:
        if line == "?" or (line.lower() == "hint" and "hint" not in game.words):
            show(hints.pop(0) if hints else "Any more would give it away.")
            return False
        host.guess(line)
        hints[:] = wordsieve.hints(host.position)
        show_board(host.position.clues)
        if not host.is_over:
            show_keyboard(game.words.letters, host.letters)
        return host.is_over

    converse(
        lambda: f"guess {len(host.position.clues) + 1}> ", obey, help, {"?", *game.words.legal}
    )
    if host.position.is_solved:
        show(f"You won in {counted(len(host.position.clues), 'guess')}.")
    else:
        show(f"The word was {host.goal}.")
