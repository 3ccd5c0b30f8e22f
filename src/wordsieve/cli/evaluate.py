"""`wordsieve evaluate`"""

import functools

import click

import wordsieve
from wordsieve import Game
from wordsieve.cli.display import progress_bar, show, show_distribution, show_table
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import (
    boards_option,
    count_option,
    csv_option,
    json_option,
    plot_option,
    refuse_together,
)
from wordsieve.cli.output import print_json, some_of, write_csv
from wordsieve.cli.player_options import PlayerOptions, player_options
from wordsieve.words.reading.entries import read_entries

Results = dict[str, "wordsieve.Evaluation"]


@click.command()
@game_options
@player_options
@boards_option
@count_option("Play this many goals, drawn by weight.")
@click.option("--goals", metavar="FILE", help="Play the words of this file.")
@click.option("--compare", metavar="NAME,NAME...", help="Strategies to put side by side.")
@csv_option("game")
@plot_option
@json_option
def evaluate(
    game: GameOptions,
    player: PlayerOptions,
    boards: int,
    count: int | None,
    goals: str | None,
    compare: str | None,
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
    several = game.build_boards(boards) if boards > 1 else None
    rules = several.rules if several else game.build(player.tree)
    if compare is None:
        solvers = [player.build(rules)]
    else:
        solvers = [player.build(rules, name.strip()) for name in dict.fromkeys(compare.split(","))]
    if several and goals is not None and count is None:
        listed = [entry.text for entry in read_entries(goals)]  # a word may be in several games
        games = [listed[start : start + boards] for start in range(0, len(listed), boards)]
        play = functools.partial(wordsieve.boards.evaluate, several, goals=games)
    elif several:
        weights = _weights(rules, goals, game.length)
        drawn = wordsieve.boards.draw_goals(weights, boards, count, player.needed_seed())
        play = functools.partial(wordsieve.boards.evaluate, several, goals=drawn)
    else:
        weights = _weights(rules, goals, game.length)
        words = wordsieve.draw_goals(weights, count, player.needed_seed()) if count else weights
        play = functools.partial(wordsieve.evaluate, rules, goals=words)
    results: Results = {}
    for solver in solvers:
        name = "tree" if solver.follow else solver.strategy
        with progress_bar(name) as update:
            results[name] = play(solver, progress=update)
    if as_json:
        each = {name: _as_json(result) for name, result in results.items()}
        print_json(
            ({"strategies": each} if compare else each.popitem()[1]) | player.reported_seed()
        )
    else:
        _show(results)
    if csv is not None:
        _write_games(csv, results)
    if plot is not None:
        wordsieve.save_plot(results, plot)


def _weights(rules: Game, path: str | None, length: int | None) -> dict[str, float]:
    if path is None:
        return {word: rules.words.weight(word) for word in rules.words.answers}
    listed = wordsieve.read_words(path, length, rules.words.alphabet)
    return {rules.parse_legal(word, "goal"): weight for word, weight in listed.items()}


def _as_json(result: "wordsieve.Evaluation") -> dict[str, object]:
    keys = ["games", "wins", "success_rate", "total_guesses", "average_guesses", "distribution"]
    if _has_weighted_figures(result):
        keys += ["expected_guesses", "win_probability"]
    extremes = {"min_guesses": min(result.distribution), "max_guesses": max(result.distribution)}
    return {key: getattr(result, key) for key in keys} | extremes | {"lost": result.lost}


def _has_weighted_figures(result: "wordsieve.Evaluation") -> bool:
    return result.game.words.is_weighted and result.expected_guesses is not None


def _figures(result: "wordsieve.Evaluation") -> dict[str, str]:
    figures = {
        "games": f"{result.games:,}",
        "won": f"{result.wins:,}",
        "success rate": f"{result.success_rate:.2%}",
        "total guesses": f"{result.total_guesses:,}",
        "average": f"{result.average_guesses:.4f}",
        "minimum": str(min(result.distribution)),
        "maximum": str(max(result.distribution)),
    }
    if _has_weighted_figures(result):
        figures["average by weight"] = f"{result.expected_guesses:.4f}"
        figures["won by weight"] = f"{result.win_probability:.3%}"
    return figures


def _show(results: Results) -> None:
    columns = [_figures(result) for result in results.values()]
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    show_table(["strategy", *results], rows, "<" + ">" * len(results))
    tallest = max(max(result.distribution.values()) for result in results.values())
    for name, result in results.items():
        show(f"\n{name}" if len(results) > 1 else "")
        show_distribution("guesses", result.distribution, tallest)
        show(f"Lost: {some_of(result.lost, 200)}" if result.lost else "No game was lost.")


def _write_games(path: str, results: Results) -> None:
    rows = (
        (name, goal, len(result.guesses[goal]), result.won(goal), " ".join(result.guesses[goal]))
        for name, result in results.items()
        for goal in result.goals
    )
    write_csv(path, ["strategy", "goal", "guesses", "won", "words"], rows)
