"""`wordsieve stats`"""

import click

import wordsieve
from wordsieve import NoAnswer, daily
from wordsieve.cli.display import show, show_distribution, show_table
from wordsieve.cli.options import csv_option, input_option, json_option, plot_option
from wordsieve.cli.output import print_json
from wordsieve.errors import printable
from wordsieve.support.spreadsheets import write_csv
from wordsieve.support.wording import counted

_MONTHS, _HABITS, _OPPONENTS = 12, 4, 7  # the most that are shown
_NO_GAMES = "No game is saved yet. Save one with: wordsieve review GUESS... --save"


@click.command()
@input_option("--chat", "A WhatsApp export or pasted results; - for standard input.")
@click.option("--encoding", metavar="NAME", help="Of that file, such as utf-16.")
@csv_option("game, or with --chat for each player")
@plot_option
@json_option
def stats(
    chat: str | None, encoding: str | None, csv: str | None, plot: str | None, as_json: bool
) -> None:
    """Show how your saved games went, or compare the players of a chat."""
    result: daily.History | daily.Group = (
        daily.stats(daily.Journal()) if chat is None else daily.read_chat(chat, encoding=encoding)
    )
    if (csv or plot) and not result.rows():
        raise NoAnswer(_NO_GAMES)
    if csv is not None:
        write_csv(csv, result.rows())
    if plot is not None:
        wordsieve.save_plot(result, plot)
    if as_json:
        print_json(result.to_dict())
    elif isinstance(result, daily.Group):
        _show_group(result)
    elif result.saved:
        _show_history(result)
    else:
        show(_NO_GAMES)


def _figure(value: float | None, digits: int = 2) -> str:
    return "-" if value is None else f"{value:.{digits}f}"


def _show_history(history: "daily.History") -> None:
    overall, games = history.overall, history.saved
    days = f"from {games[0].day} to {games[-1].day}" if games[1:] else f"on {games[0].day}"
    show(f"{counted(overall.games, 'game')} {days}: {overall.wins:,} won.")
    show(
        f"Days won in a row: {history.current_streak:,} now, {history.longest_streak:,} at best.\n"
    )
    counts = {str(n): count for n, count in history.distribution.items()}
    show_distribution("guesses", counts | {"lost": overall.games - overall.wins})
    show()
    periods = dict(list(history.months.items())[-_MONTHS:]) | {"all": overall}
    table = [
        [
            name,
            f"{each.games:,}",
            f"{each.wins:,}",
            _figure(each.average_guesses),
            _figure(each.program_average_guesses),
            _figure(each.skill, 0),
            _figure(each.luck, 0),
        ]
        for name, each in periods.items()
    ]
    show_table(["month", "games", "won", "guesses", "program", "skill", "luck"], table, "<>>>>>>")
    show("Guesses are the average in games won, by you and by the program on the same days.")
    show("Skill and luck run from 0 to 99.\n")
    better, same, worse = history.against_program.values()
    show(f"Days on which you beat the program: {better:,}; tied: {same:,}; trailed: {worse:,}.")
    if history.habits:
        show()
        habits = [(h.habit, f"{h.times:,}", f"{h.cost:.2f}", h.example) for h in history.habits]
        show_table(["costliest habits", "times", "cost", "at its worst"], habits[:_HABITS], "<>><")
        show("Cost is the guesses that a habit is expected to have wasted, in all.")


def _show_group(group: "daily.Group") -> None:
    players = group.players
    rows = [
        [
            printable(each.name),
            *(f"{count:,}" for count in (each.games, each.wins)),
            _figure(each.average_guesses),
            *(
                f"{count:,}"
                for count in (each.current_streak, each.longest_streak, each.duels("wins"))
            ),
        ]
        for each in players
    ]
    show_table(
        ["player", "games", "won", "average", "streak", "best streak", "beat others"],
        rows,
        "<>>>>>>",
    )
    show(f"\n{counted(group.puzzles, 'puzzle')}. The average is of the guesses in games won.")
    show("To beat another player is to take fewer guesses on the same puzzle.")
    if 1 < len(players) <= _OPPONENTS:
        duels = [
            [
                printable(each.name),
                *(_record(each.head_to_head.get(other.name)) for other in players),
            ]
            for each in players
        ]
        show()
        names = [printable(each.name) for each in players]
        show_table(["won-tied-lost", *names], duels, "<" + ">" * len(players))


def _record(record: dict[str, int] | None) -> str:
    return "-".join(map(str, record.values())) if record else ""
