"""The program plays whole games on several boards."""

from collections.abc import Callable, Iterable, Sequence

from wordsieve.boards.game import Game, Position
from wordsieve.boards.player import check_player, next_guess
from wordsieve.errors import BadOption
from wordsieve.support.workers import Workers
from wordsieve.wordle.player import Player
from wordsieve.wordle.study.simulator import Evaluation


def run(game: Game, player: Player, goals: Sequence[str]) -> Position:
    """The end of one game, which is played on even past the limit."""
    position, goals = game.start(), game.parse_goals(goals)
    check_player(position, player)
    with Workers(player.jobs) as workers:
        return workers.run(lambda: _play_out(position, player, goals, workers))


def evaluate(
    game: Game,
    player: Player,
    goals: Iterable[Sequence[str]],
    *,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Play a game for each set of goals. The result names a game by its goals, joined by commas."""
    games, start = [game.parse_goals(each) for each in goals], game.start()
    if not games:
        raise BadOption("There are no goals to play.")
    check_player(start, player)
    names, guesses = tuple(map(",".join, games)), {}
    with Workers(player.jobs) as workers:
        progress(0, len(games))
        opener = workers.run(lambda: next_guess(start, player, workers))
        ends = workers.map(lambda g: _play_out(start.against(opener, g), player, g, workers), games)
        for done, (name, end) in enumerate(zip(names, ends, strict=True), start=1):
            guesses[name] = end.guesses
            progress(done, len(games))
    return Evaluation(game.rules, names, guesses)


def _play_out(
    position: Position, player: Player, goals: Sequence[str], workers: Workers
) -> Position:
    while not position.is_solved and not workers.stop[0]:
        position = position.against(next_guess(position, player, workers), goals)
    return position
