"""`--screenshot`, for `solve` and `review`."""

import contextlib

from wordsieve import Clue, Game, daily
from wordsieve.cli.display import show, tiles
from wordsieve.cli.options import input_option
from wordsieve.cli.output import print_json
from wordsieve.errors import NoAnswer

screenshot_option = input_option("--screenshot", "A picture of the board; - for standard input.")


def clues_in(picture: str, game: Game, as_json: bool) -> list[Clue]:
    """Show the rows that were read. A row in doubt then ends the command."""
    read = daily.read_screenshot(picture, game)
    # Rich exits at a closed pipe, but there may still be a game to save.
    with contextlib.suppress(BrokenPipeError, SystemExit):
        show("Read from the picture:" if read.rows else "The board in the picture has no row yet.")
        for number, clue in enumerate(read.rows, start=1):
            show(f"{number:>2}", tiles(clue) if clue else " in doubt")
        show()
    try:
        return read.clues
    except NoAnswer as error:
        if as_json:
            print_json(read.to_dict() | {"error": str(error)})
        raise
