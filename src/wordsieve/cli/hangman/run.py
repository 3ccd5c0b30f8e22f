"""`wordsieve hangman run`"""

import click

from wordsieve import hangman
from wordsieve.cli.display import show, show_table
from wordsieve.cli.hangman.options import (
    GameOptions,
    PlayerOptions,
    game_options,
    host_option,
    length_option,
    player_options,
)
from wordsieve.cli.options import json_option, refuse_together, seed_option
from wordsieve.cli.output import print_json
from wordsieve.cli.strategy_files import Strategies
from wordsieve.support.wording import counted, percent


@click.command()
@click.argument("goal", nargs=-1)
@game_options
@player_options
@host_option
@length_option
@seed_option
@json_option
def run(
    goal: tuple[str, ...],
    game: GameOptions,
    player: PlayerOptions,
    host: "hangman.HostKind",
    length: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Watch the program guess a word or a phrase. Without one, the host chooses."""
    refuse_together(GOAL=goal, host=host != "random")
    refuse_together(GOAL=goal, length=length)
    solver = player.build(strategies := Strategies(seed))
    rules = game.build(proving=player.prove, swapping=host == "adversarial")
    if not goal:
        if host != "adversarial" or not length:
            seed = strategies.seed()
        goal = (hangman.choose_goal(rules, solver, host, length=length, seed=seed),)
    played = hangman.run(rules, solver, " ".join(goal))
    data = played.to_dict()
    if as_json:
        print_json(data | strategies.reported_seed())
        return
    rows = [
        (
            t.letter,
            percent(t.probability),
            "hit" if t.hit else "miss",
            t.pattern,
            f"{t.words_left:,}" if t.words_left < 10**9 else "billions",
        )
        for t in played.turns
    ]
    header = ["letter", "chance", "", "pattern", "words left"]
    show_table(header, [("", "", "", data["start"], ""), *rows], "<><<>")
    show(
        f"{'Won' if played.won else 'Lost'}: {played.goal}, with {counted(played.misses, 'miss')}."
    )
