"""`wordsieve verify`"""

import click

import wordsieve
from wordsieve import NoAnswer
from wordsieve.cli.advice import read_clues
from wordsieve.cli.display import show
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import clues_argument, json_option
from wordsieve.cli.output import print_json
from wordsieve.support.wording import counted


@click.command()
@click.argument("tree")
@clues_argument
@game_options
@json_option
def verify(tree: str, clues: tuple[str, ...], game: GameOptions, as_json: bool) -> None:
    """Replay a strategy tree against the rules.

    Our .json records its game, which options override. Other formats need the options.
    """
    strategy = wordsieve.load_tree(tree, encoding=game.encoding)
    position = read_clues(game.build(strategy), clues or [str(clue) for clue in strategy.clues])
    verdict = wordsieve.verify(strategy, position)
    outlook = verdict.outlook
    if as_json:
        print_json(verdict.to_dict())
    if outlook is None:
        unnamed = strategy.words is None and game.words is None and game.answers is None
        hint = " If it is not for today's game, name its lists with --words or --answers."
        raise NoAnswer(f"{verdict.fault}{hint * (unnamed and verdict.line is None)}")
    if not as_json:
        show(
            f"Valid for {counted(len(position.candidates), 'answer')}: "
            f"{outlook.total_guesses:,.10g} guesses in all, "
            f"{outlook.average_guesses:.4f} on average, {outlook.worst_case} at most."
        )
