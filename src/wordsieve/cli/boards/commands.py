"""The commands' own work, on several boards."""

from collections.abc import Sequence

from wordsieve import BadOption, ContradictoryClues, NoAnswer, boards
from wordsieve.boards.transcript import Transcript
from wordsieve.cli.advice import contradiction_json, contradiction_text
from wordsieve.cli.boards.advice import show_advice, show_boards
from wordsieve.cli.boards.dialogue import Dialogue
from wordsieve.cli.display import converse, on_terminal, show
from wordsieve.cli.output import notice, print_json
from wordsieve.cli.player_options import PlayerOptions
from wordsieve.support.wording import counted
from wordsieve.wordle.coaching import hints
from wordsieve.wordle.feedback import split_clue


def solve(
    game: boards.Game,
    player: PlayerOptions,
    clues: Sequence[str],
    top: int,
    hint: bool,
    as_json: bool,
) -> None:
    solver = player.build(game.rules)
    if not clues and not as_json and on_terminal():
        Dialogue(Transcript(game.rules, (), game.boards), solver, top, hints_only=hint).run()
        return
    if hint:
        raise BadOption("With --boards, --hint is for the dialogue: give no clues.")
    try:
        position = game.replay([split_clue(clue) for clue in clues])
    except ContradictoryClues as error:
        if as_json:
            print_json(contradiction_json(error, spoilers=True) | {"board": error.board})
        raise NoAnswer(contradiction_text(error, spoilers=True)) from None
    from wordsieve.boards.player import Suggestions  # late, as it imports Numba

    notice(*position.notices())
    found = Suggestions(position) if position.is_solved else boards.advise(position, solver, top)
    if as_json:
        print_json(found.to_dict() | player.strategies.reported_seed())
    else:
        show_advice(position, found)


def run(game: boards.Game, player: PlayerOptions, given: Sequence[str], as_json: bool) -> None:
    goals = game.parse_goals(",".join(given).split(","))
    end = boards.run(game, player.build(game.rules), goals)
    result = end.to_dict(goals)
    if as_json:
        print_json(result | player.strategies.reported_seed())
    else:
        show_boards(end)
        guesses = counted(len(end.guesses), "guess")
        show(f"{'Won' if result['won'] else 'Lost'}: {', '.join(goals)} in {guesses}.")


def play(game: boards.Game, seed: int, as_json: bool) -> None:
    host = boards.Host(game, seed=seed)

    def obey(line: str) -> bool:
        if line == "?":
            for number, board in enumerate(host.position.boards, start=1):
                show(f"Board {number}:", "solved." if board.is_solved else " ".join(hints(board)))
        else:
            host.guess(line)
            show_boards(host.position)
        return host.is_over

    limit = game.rules.max_guesses
    show(help := f"Find {game.boards} words{f' in {limit} guesses' * bool(limit)}. ? gives hints.")
    words = {"?", *game.rules.words.legal}
    converse(lambda: f"guess {len(host.position.guesses) + 1}> ", obey, help, words)
    if host.position.is_solved:
        show(f"You won in {counted(len(host.position.guesses), 'guess')}.")
    else:
        show(f"The words were {', '.join(host.goals)}.")
    if as_json:
        print_json(host.position.to_dict(host.goals) | {"seed": seed})
