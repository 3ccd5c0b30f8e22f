"""`wordsieve evaluate`"""

import functools

import click

import wordsieve
from wordsieve import Game
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import (
    boards_option,
    compare_option,
    count_option,
    csv_option,
    each_game_option,
    input_option,
    json_option,
    plot_option,
    refuse_together,
    tree_option,
)
from wordsieve.cli.output import notice, print_json
from wordsieve.cli.player_options import PlayerOptions, player_options
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.statistics import losses, show_statistics, statistics_json
from wordsieve.errors import printable
from wordsieve.support.spreadsheets import write_csv
from wordsieve.support.wording import counted
from wordsieve.words.reading.meaning import read_entries

_FIGURES = {
    "games": ("games", "{:,}"),
    "wins": ("won", "{:,}"),
    "success_rate": ("success rate", "{:.2%}"),
    "total_guesses": ("total guesses", "{:,}"),
    "average_guesses": ("average", "{:.4f}"),
    "min_guesses": ("minimum", "{}"),
    "max_guesses": ("maximum", "{}"),
    "expected_guesses": ("average by weight", "{:.4f}"),
    "win_probability": ("won by weight", "{:.3%}"),
}


@click.command()
@game_options
@player_options
@boards_option
@count_option("Play this many goals, drawn by weight.")
@input_option("--goals", "Play the words of this file.")
@compare_option
@each_game_option
@tree_option
@csv_option("game")
@plot_option
@json_option
def evaluate(
    game: GameOptions,
    player: PlayerOptions,
    boards: int,
    count: int | None,
    goals: str | None,
    compare: tuple[str, ...],
    each_game: bool,
    tree: str | None,
    csv: str | None,
    plot: str | None,
    as_json: bool,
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
    results = {}
    for name, solver in solvers.items():
        strategies.switch_to(name if compare else player.strategy)
        with progress_bar(printable(name)) as update:
            results[name] = result = play(solver, each_game=each_game, progress=update)
    comparison = wordsieve.compare(results)
    if csv is not None:
        write_csv(csv, comparison.rows())
    if plot is not None:
        wordsieve.save_plot(comparison, plot)
    if tree is not None:
        wordsieve.save_tree(result.tree, tree)
        if missing := set(rules.words.answers) - (set(result.goals) - set(result.stopped)):
            notice(f"The tree lacks {counted(len(missing), 'answer')} that no game found.")
    if as_json:
        print_json(statistics_json(comparison, compared=bool(compare)) | strategies.reported_seed())
    else:
        show_statistics(comparison, _figures, functools.partial(losses, most=200))


def _weights(rules: Game, path: str | None, game: GameOptions) -> dict[str, float]:
    if path is None:
        return {word: rules.words.weight(word) for word in rules.words.answers}
    reading = game.reading(is_main=game.answers is None and game.past is None)
    listed = wordsieve.read_words(path, game.length, rules.words.alphabet, **reading)
    return {rules.parse_legal(word, "goal"): weight for word, weight in listed.items() if weight}


def _figures(result: "wordsieve.Evaluation") -> dict[str, str]:
    data = result.to_dict()
    return {name: form.format(data[key]) for key, (name, form) in _FIGURES.items() if key in data}
