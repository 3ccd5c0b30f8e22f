"""`wordsieve hangman evaluate`"""

from collections.abc import Mapping

import click

import wordsieve
from wordsieve import BadOption, hangman
from wordsieve.cli.display import progress_bar, show, show_distribution, show_table
from wordsieve.cli.hangman.options import (
    GameOptions,
    PlayerOptions,
    game_options,
    host_option,
    length_option,
    player_options,
)
from wordsieve.cli.options import (
    count_option,
    csv_option,
    given_or_drawn,
    json_option,
    refuse_together,
    seed_option,
)
from wordsieve.cli.output import print_json, some_of, write_csv
from wordsieve.support.wording import counted

_HARDEST = 100
_KEYS = "games wins success_rate average_misses worst_misses distribution lost proven"


@click.command()
@game_options
@player_options
@host_option
@length_option
@count_option(f"Play this many goals, drawn by weight; with --host hard, {_HARDEST} by default.")
@click.option("--goals", metavar="FILE", help="Play the words or phrases of this file.")
@click.option("--compare", metavar="NAME,NAME...", help="Strategies to put side by side.")
@seed_option
@csv_option("game")
@json_option
def evaluate(
    game: GameOptions,
    player: PlayerOptions,
    host: str,
    length: int | None,
    count: int | None,
    goals: str | None,
    compare: str | None,
    seed: int | None,
    csv: str | None,
    as_json: bool,
) -> None:
    """Play every word of the dictionary, and show the statistics.

    A lost game is played to its end, and counts with all its misses.
    """
    from wordsieve.hangman.host import check_kind

    check_kind(host)
    if host == "adversarial" and (count or goals):
        raise BadOption(
            "The adversarial host chooses its own goals: leave out --count and --goals."
        )
    refuse_together(compare=compare, strategy=player.strategy != "optimal")
    names = [player.strategy] if compare is None else map(str.strip, compare.split(","))
    solvers = {name: player.build(name) for name in names}
    rules = game.build(proving=player.prove, swapping=host == "adversarial")
    weights = _goals(rules, goals, length)
    words = list(weights)
    if count and host == "random":
        seed = given_or_drawn(seed)
        words = wordsieve.draw_goals(weights, count, seed)
    results = {}
    for name, solver in solvers.items():
        with progress_bar(name) as update:
            result = hangman.evaluate(rules, solver, words, progress=update)
        if host == "hard":
            result = result.hardest(count or _HARDEST)
        results[name] = result.against_adversary() if host == "adversarial" else result
    if as_json:
        each = {name: _as_json(result, host) for name, result in results.items()}
        seeded = {} if seed is None else {"seed": seed}
        print_json({**({"strategies": each} if compare else each.popitem()[1]), **seeded})
    else:
        _show(results, host)
    if csv is not None:
        rows = ((n, g, r.misses[g], r.won(g)) for n, r in results.items() for g in r.goals)
        write_csv(csv, ["strategy", "goal", "misses", "won"], rows)


def _goals(rules: hangman.Game, path: str | None, length: int | None) -> Mapping[str, float]:
    if path is None:
        return rules.dictionary.of_length(length)
    listed = rules.dictionary.read_goals(path)
    if goals := {goal: w for goal, w in listed.items() if length in (None, len(goal))}:
        return goals
    raise BadOption(f"No goal has {counted(length or 0, 'letter')}.")


def _as_json(result: "hangman.Evaluation", host: str) -> dict[str, object]:
    figures = {key: getattr(result, key) for key in _KEYS.split()}
    if host != "random":
        figures["hardest"] = [{"word": g, "misses": result.misses[g]} for g in result.goals]
    return figures


def _show(results: Mapping[str, "hangman.Evaluation"], host: str) -> None:
    columns = [
        (
            f"{result.games:,}",
            f"{result.wins:,}",
            f"{result.games - result.wins:,}",
            f"{result.success_rate:.2%}",
            f"{result.average_misses:.4f}",
            str(result.worst_misses),
            "yes" if result.proven else "no",
        )
        for result in results.values()
    ]
    names = "games", "won", "lost", "success rate", "average misses", "worst misses", "proven"
    show_table(["strategy", *results], zip(names, *columns, strict=True), "<" + ">" * len(results))
    for name, result in results.items():
        show(f"\n{name}" if len(results) > 1 else "")
        show_distribution("misses", result.distribution)
        if host == "random":
            show(f"Lost: {some_of(result.lost, 50)}" if result.lost else "No game was lost.")
        else:
            show("Hardest:", ", ".join(f"{goal} {result.misses[goal]}" for goal in result.goals))
