"""`wordsieve solve`"""

import click

import wordsieve
from wordsieve import Advice, ContradictoryClues, HostKind, Position
from wordsieve.cli.advice import (
    contradiction_json,
    contradiction_text,
    read_clues,
    show_advice,
    show_solved,
)
from wordsieve.cli.boards import commands as on_boards
from wordsieve.cli.dialogue import Dialogue
from wordsieve.cli.display import on_terminal, show
from wordsieve.cli.game_options import GameOptions, KnownOptions, game_options, known_options
from wordsieve.cli.options import (
    boards_option,
    clues_argument,
    host_option,
    json_option,
    number,
    refuse_together,
)
from wordsieve.cli.output import print_json
from wordsieve.cli.player_options import PlayerOptions, player_options
from wordsieve.cli.screenshots import clues_in, screenshot_option
from wordsieve.support.results import Data
from wordsieve.wordle.transcript import Transcript


@click.command()
@clues_argument
@screenshot_option
@game_options
@known_options
@player_options
@boards_option
@host_option
@number("--top", "How many suggestions to show.", default=5)
@click.option("--hint", is_flag=True, help="Give nudges, and keep the words secret.")
@json_option
def solve(
    clues: tuple[str, ...],
    screenshot: str | None,
    game: GameOptions,
    known: KnownOptions,
    player: PlayerOptions,
    boards: int,
    host: HostKind,
    top: int,
    hint: bool,
    as_json: bool,
) -> None:
    """Suggest the next guess.

    Give the clues so far, such as crane:bbyby (g green, y yellow, b grey), or none for a dialogue.
    With --screenshot, they follow the rows of the picture.
    With --boards, a clue has the feedback of each: crane:bbyby,gbbbb.
    """
    if boards > 1:
        refuse_together(boards=True, host=host != "random", screenshot=screenshot, **known.given)
        on_boards.solve(game.build_boards(boards), player, clues, top, hint, as_json)
        return
    rules = known.add_to(game.build(player.tree, host, daily=host == "random"))
    solver, read = player.build(rules, host=host), {}
    if screenshot is not None:
        clues = (*map(str, clues_in(screenshot, rules, as_json)), *clues)
        read = {"clues": list(clues)}
    elif not clues and not as_json and on_terminal():
        Dialogue(Transcript(rules), solver, top, hints_only=hint).run()
        return
    try:
        position = read_clues(rules, clues, spoilers=not hint)
    except ContradictoryClues as error:
        if as_json:
            print_json(contradiction_json(error, spoilers=not hint) | read)
        raise wordsieve.NoAnswer(contradiction_text(error, spoilers=not hint)) from None
    if as_json:
        print_json(_as_data(position, solver, top, hint) | player.strategies.reported_seed() | read)
    elif position.is_solved:
        show_solved(position)
    elif hint:
        show("\n".join(wordsieve.hints(position)))
    else:
        show_advice(position, solver.advise(position, top), solver.objective)


def _as_data(position: Position, solver: "wordsieve.Player", top: int, hint: bool) -> Data:
    if position.is_solved:
        return Advice((), False, position=position).to_dict()
    if hint:
        return {"remaining": len(position.candidates), "hints": wordsieve.hints(position)}
    return solver.advise(position, top).to_dict()
