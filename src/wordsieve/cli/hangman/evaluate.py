"""`wordsieve hangman evaluate`"""

import click

import wordsieve
from wordsieve import hangman
from wordsieve.cli.hangman.options import (
    GameOptions,
    PlayerOptions,
    game_options,
    host_option,
    length_option,
    player_options,
)
from wordsieve.cli.options import (
    compare_option,
    count_option,
    csv_option,
    each_game_option,
    input_option,
    json_option,
    plot_option,
    refuse_together,
    seed_option,
)
from wordsieve.cli.output import print_json
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.statistics import losses, show_statistics, statistics_json
from wordsieve.cli.strategy_files import Strategies
from wordsieve.errors import printable
from wordsieve.support.spreadsheets import write_csv


@click.command()
@game_options
@player_options
@host_option
@length_option
@count_option(
    "Play this many goals, drawn by weight; with --host hard, the hardest 100 by default."
)
@input_option("--goals", "Play the words or phrases of this file.")
@compare_option
@each_game_option
@seed_option
@csv_option("game")
@plot_option
@json_option
def evaluate(
    game: GameOptions,
    player: PlayerOptions,
    host: str,
    length: int | None,
    count: int | None,
    goals: str | None,
    compare: tuple[str, ...],
    each_game: bool,
    seed: int | None,
    csv: str | None,
    plot: str | None,
    as_json: bool,
) -> None:
    """Play every word of the dictionary, and show the statistics.

    A lost game is played to its end, and counts with all its misses.
    """
    from wordsieve.hangman.contest import Contest  # late, as it imports Numba

    refuse_together(compare=compare, strategy=player.strategy not in (None, "optimal"))
    rules = game.build(proving=player.prove, swapping=host == "adversarial")
    reading = game.reading(is_main=game.dictionary is None)
    listed = None if goals is None else rules.dictionary.read_goals(goals, **reading)
    contest = Contest(rules, host, listed, length, count)
    strategies = Strategies(seed)
    if contest.draws_goals or each_game:
        seed = strategies.seed()
    solvers = {name: player.build(strategies, name) for name in compare or [player.name]}
    results = {}
    for name, solver in solvers.items():
        strategies.switch_to(name)
        with progress_bar(printable(name)) as update:
            results[name] = contest.play(solver, seed, each_game=each_game, progress=update)
    comparison = contest.compare(results)
    if csv is not None:
        write_csv(csv, comparison.rows())
    if plot is not None:
        wordsieve.save_plot(comparison, plot)
    if as_json:
        print_json(statistics_json(comparison, compared=bool(compare)) | strategies.reported_seed())
    else:
        show_statistics(comparison, _figures, _closing)


def _figures(result: "hangman.Evaluation") -> dict[str, str]:
    return {
        "games": f"{result.games:,}",
        "won": f"{result.wins:,}",
        "lost": f"{result.games - result.wins:,}",
        "success rate": f"{result.success_rate:.2%}",
        "average misses": f"{result.average_misses:.4f}",
        "worst misses": str(result.worst_misses),
        "proven": "yes" if result.proven else "no",
    }


def _closing(result: "hangman.Evaluation") -> str:
    if result.are_hardest:
        return "Hardest: " + ", ".join(f"{each.goal} {each.cost}" for each in result.outcomes)
    return losses(result, 50)
