"""`wordsieve evaluate`"""

import click

import wordsieve
from wordsieve import Game
from wordsieve.cli.display import progress_bar, show, show_distribution, show_table
from wordsieve.cli.game_options import GameOptions, game_options
from wordsieve.cli.options import json_option, number, refuse_together
from wordsieve.cli.output import print_json, some_of, write_csv
from wordsieve.cli.player_options import PlayerOptions, player_options
from wordsieve.files import check_writable

Results = dict[str, "wordsieve.Evaluation"]


@click.command()
@game_options
@player_options
@number("--count", "Play this many goals, drawn by weight.")
@click.option("--goals", metavar="FILE", help="Play the words of this file.")
@click.option("--compare", metavar="NAME,NAME...", help="Strategies to put side by side.")
@click.option("--csv", metavar="FILE", help="Write a row for each game.")
@json_option
def evaluate(
    game: GameOptions,
    player: PlayerOptions,
    count: int | None,
    goals: str | None,
    compare: str | None,
    csv: str | None,
    as_json: bool,
) -> None:
    """Play every answer, and show the statistics.

    A lost game is played to its end, and counts at its real length.
    """
    refuse_together(compare=compare, strategy=player.strategy)
    refuse_together(compare=compare, follow=player.follow)
    if csv is not None:
        check_writable(csv)
    rules = game.build(player.tree)
    if compare is None:
        solvers = [player.build(rules)]
    else:
        solvers = [player.build(rules, name.strip()) for name in dict.fromkeys(compare.split(","))]
    words = _goals(
        rules, None if goals is None else wordsieve.read_words(goals, game.length), count, player
    )
    results: Results = {}
    for solver in solvers:
        name = "tree" if solver.follow else solver.strategy
        with progress_bar(name) as update:
            results[name] = wordsieve.evaluate(rules, solver, words, progress=update)
    if as_json:
        each = {name: _as_json(result) for name, result in results.items()}
        print_json(
            ({"strategies": each} if compare else each.popitem()[1]) | player.reported_seed()
        )
    else:
        _show(results)
    if csv is not None:
        _write_games(csv, results)


def _goals(
    rules: Game, listed: dict[str, float] | None, count: int | None, player: PlayerOptions
) -> list[str]:
    weights = listed or {word: rules.words.weight(word) for word in rules.words.answers}
    for word in weights:
        rules.parse_legal(word, "goal")
    if count is None:
        return list(weights)
    return wordsieve.draw_goals(weights, count, player.needed_seed())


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
