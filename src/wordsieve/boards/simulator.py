"""The program plays whole games on several boards."""

from collections.abc import Callable, Iterable, Sequence

from wordsieve.boards.game import Game, Position
from wordsieve.boards.player import check_player, next_guess
from wordsieve.errors import BadOption
from wordsieve.support.workers import Workers
from wordsieve.wordle.player import Player, lineup_of
from wordsieve.wordle.study.evaluation import Evaluation
from wordsieve.wordle.study.simulator import is_hopeless, reseeded


def run(game: Game, player: Player, goals: Sequence[str]) -> Position:
    """The end of one game, which is played on even past the limit."""
    position, goals = game.start(), game.parse_goals(goals)
    check_player(position, player)
    with Workers(player.jobs) as workers:
        return _play(position, player, goals, workers)


def evaluate(
    game: Game,
    player: Player,
    goals: Iterable[Sequence[str]],
    *,
    each_game: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Play a game for each set of goals. The result names a game by its goals, joined by commas.

    The first guess is asked for only once, unless `each_game` is set.
    """
    games, start = [game.parse_goals(each) for each in goals], game.start()
    if not games:
        raise BadOption("There are no goals to play.")
    check_player(start, player)

    def play(number: int) -> Position:
        if each_game:
            return _play(start, reseeded(player, number), games[number], workers)
        return _play(start.against(opener, games[number]), player, games[number], workers)

    played = []
    with Workers(player.jobs) as workers:
        progress(0, len(games))
        opener = "" if each_game else next_guess(start, player, workers)
        numbers = range(len(games))
        for end in map(play, numbers) if lineup_of(player).is_own else workers.map(play, numbers):
            played.append(end.guesses)
            progress(len(played), len(games))
    names = tuple(map(",".join, games))
    return Evaluation(
        game.rules, names, dict(zip(names, played, strict=True)), tuple(played) * each_game
    )


def _play(position: Position, player: Player, goals: Sequence[str], workers: Workers) -> Position:
    words_left = [0] * len(position.guesses)
    while not (
        position.is_solved or workers.stop[0] or is_hopeless(position.game.rules, words_left)
    ):
        position = position.against(next_guess(position, player, workers), goals)
        words_left.append(sum(len(board.fitting) for board in position.unsolved))
    return position
