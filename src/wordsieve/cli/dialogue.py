"""`solve` as a dialogue, a clue at a time."""

import wordsieve
from wordsieve import Position, WordsieveError
from wordsieve.cli.advice import notice_surprises, show_advice
from wordsieve.cli.display import ask, show, tiles
from wordsieve.cli.output import notice
from wordsieve.wordle.feedback import split_clue


def converse(position: Position, player: "wordsieve.Player", top: int) -> None:
    show("Type each guess with its colours, such as crane:bbyby. Ctrl-D leaves.\n")
    show_advice(position, player.advise(position, top))
    while (line := ask(f"guess {len(position.clues) + 1}> ")) is not None:
        try:
            position = position.after(*split_clue(":".join(line.split())))
        except WordsieveError as error:
            notice(str(error))
            continue
        show(tiles(position.clues[-1]))
        notice_surprises(position, 1)
        if position.is_solved:
            show(f"Solved: {position.candidates[0]}.")
            return
        show_advice(position, player.advise(position, top))
