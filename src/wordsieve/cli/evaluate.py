"""`wordsieve evaluate`"""

import functools

import click

import wordsieve
from wordsieve import Game
from wordsieve.cli import comparing, options
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import refuse_together
from wordsieve.cli.output import Outputs, notice
from wordsieve.cli.player_options import PlayerOptions, player_options
from wordsieve.support.wording import counted
from wordsieve.words.reading.meaning import read_entries


@click.command()
@game_options
@player_options
@options.boards
@options.count("Play this many goals, drawn by weight.")
@options.input_file("--goals", "Play the words of this file.")
@options.compare
@options.each_game
@options.tree
@options.outputs("game", plot=True)
def evaluate(
    game: GameOptions,
    player: PlayerOptions,
    boards: int,
    count: int | None,
    goals: str | None,
    compare: tuple[str, ...],
    each_game: bool,
    tree: str | None,
    out: Outputs,
) -> None:
    """Play every answer, and show the statistics.

    A lost game is played to its end, and counts at its real length. With --boards, the
    answers are dealt out at random, and the words of --goals are taken in order.
    """
    refuse_together(compare=compare, strategy=player.strategy)
    refuse_together(compare=compare, follow=player.follow)
    for other in ({"compare": compare}, {"each_game": each_game}, {"boards": boards > 1}):
        refuse_together(tree=tree, **other)
    several = game.build_boards(boards) if boards > 1 else None
    rules = several.rules if several else game.build(player.tree)
    strategies = player.strategies
    if each_game:
        strategies.seed()
    solvers = {name: player.build(rules, name) for name in compare} or {
        "tree" if player.follow else player.strategy or "optimal": player.build(rules)
    }
    if several and goals is not None and count is None:
        entries, _ = read_entries(goals, **game.reading(is_main=False))
        listed = [entry.text for entry in entries]  # a word may be in several games
        games = [listed[start : start + boards] for start in range(0, len(listed), boards)]
        play = functools.partial(wordsieve.boards.evaluate, several, goals=games)
    elif several:
        weights = _weights(rules, goals, game)
        drawn = wordsieve.boards.draw_goals(weights, boards, count, strategies.seed())
        play = functools.partial(wordsieve.boards.evaluate, several, goals=drawn)
    else:
        weights = _weights(rules, goals, game)
        words = wordsieve.draw_goals(weights, count, strategies.seed()) if count else weights
        play = functools.partial(wordsieve.evaluate, rules, goals=words)
    results = comparing.play_each(solvers, strategies, functools.partial(play, each_game=each_game))
    if tree is not None:
        (result,) = results.values()
        wordsieve.save_tree(result.tree, tree)
        if missing := set(rules.words.answers) - (set(result.goals) - set(result.stopped)):
            notice(f"The tree lacks {counted(len(missing), 'answer')} that no game found.")
    comparing.report(wordsieve.compare(results), out, strategies, bool(compare))


def _weights(rules: Game, path: str | None, game: GameOptions) -> dict[str, float]:
    if path is None:
        return {word: rules.words.weight(word) for word in rules.words.answers}
    reading = game.reading(is_main=game.answers is None and game.past is None)
    listed = wordsieve.read_words(path, game.length, rules.words.alphabet, **reading)
    return {rules.parse_legal(word, "goal"): weight for word, weight in listed.items() if weight}
