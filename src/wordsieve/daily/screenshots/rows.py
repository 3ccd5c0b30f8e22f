"""The rows of a grid that were played, with the feedback and the glyph of each tile."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordsieve.daily.entries import GUESSES
from wordsieve.daily.screenshots.grid import Grid
from wordsieve.daily.screenshots.tiles import (
    SAME,
    UNKNOWN,
    Tile,
    distance,
    hue_of,
    meanings,
    median,
    read_tile,
    uncovered,
)
from wordsieve.support.arrays import Array
from wordsieve.wordle.feedback import GREY

_MOST_ROWS = 40
_TINY = 26  # pixels: with smaller tiles, the rows that are not seen whole may be out of step
_VIVID = 55  # chroma


class PlayedRow(NamedTuple):
    feedback: str  # with UNKNOWN for a colour that is in doubt
    glyphs: list[Array | None]


def played_rows(pixels: Array, grid: Grid) -> list[PlayedRow] | None:
    """From the top, less the empty rows and one that is typed but not yet sent.

    None if nothing played is seen, and yet this is not plainly a whole empty board.
    """
    rows = _all_rows(pixels, grid)
    count = max((number for number, row in enumerate(rows, start=1) if _is_used(row)), default=0)
    fills = [tile.fill for row in rows[:count] for tile in row if tile.is_even]
    played = [[uncovered(tile, fills) for tile in row] for row in rows[:count]]
    tiles = [tile for row in played for tile in row]
    colours = iter(meanings([tile.fill for tile in tiles if tile.is_even]))
    feedback = ["".join(next(colours) if t.is_even else UNKNOWN for t in row) for row in played]
    if feedback and set(feedback[-1]) <= {GREY, UNKNOWN}:
        greys = _greys(tiles[: -grid.columns], "".join(feedback))
        blanks = [_background(pixels, grid), *(tile.fill for row in rows[count:] for tile in row)]
        was_sent = _was_sent(played[-1], greys, blanks)
        feedback[-1:] = {True: feedback[-1:], False: [], None: [UNKNOWN * grid.columns]}[was_sent]
    if not feedback:
        is_clear = all(tile.is_even for row in rows[count:] for tile in row)
        is_alike = all(_is_filled_like(row, rows[-1][0]) for row in rows)
        return [] if is_clear and is_alike and len(rows) >= GUESSES else None
    greys = _greys(tiles, "".join(feedback))
    if greys and np.ptp(np.mean(greys, axis=1)) > 1.5 * SAME:  # the picture has lost its colours
        feedback = [row.replace(GREY, UNKNOWN) for row in feedback]
    if grid.height < _TINY and len(rows) < GUESSES:  # a row may have been lost in the blur
        feedback = [UNKNOWN * grid.columns] * len(feedback)
    return [
        PlayedRow(f, [tile.glyph for tile in row]) for f, row in zip(feedback, played, strict=False)
    ]


def _greys(tiles: Sequence[Tile], feedback: str) -> list[Array]:
    return [tile.fill for tile, colour in zip(tiles, feedback, strict=False) if colour == GREY]


def _is_filled_like(row: list[Tile], other: Tile) -> bool:
    return all(distance(tile.fill, other.fill) < SAME for tile in row)


def _is_used(row: list[Tile]) -> bool:
    """Empty tiles may be tinted, but then faintly and all alike."""
    is_plain = _is_filled_like(row, row[0])
    has_colour = any(
        np.ptp(tile.fill) > _VIVID or (hue_of(tile.fill) != "grey" and not is_plain) for tile in row
    )
    return has_colour or any(tile.glyph is not None for tile in row)


def _was_sent(row: list[Tile], greys: list[Array], blanks: list[Array]) -> bool | None:
    """For a last row with no sure colour: whether it is like the earlier greys, or empty tiles.

    None if that is in doubt.
    """
    fill = np.median([tile.fill for tile in row], axis=0)
    is_blank = any(distance(fill, blank) < SAME for blank in blanks)
    is_grey = distance(fill, np.median(greys, axis=0)) < SAME if greys else not is_blank
    if hue_of(fill) != "grey" and not (is_grey or is_blank):  # coloured, but not seen clearly
        return None
    if is_grey and is_blank:
        return None if row[-1].glyph is not None else False
    return is_grey


def _all_rows(pixels: Array, grid: Grid) -> list[list[Tile]]:
    """Those seen whole, those between them, and any beyond that are blurred, cut or covered."""
    pitch, tops, is_tiny = grid.row_pitch, list(grid.tops[:1]), grid.height < _TINY
    for top in grid.tops[1:_MOST_ROWS]:
        tops += np.linspace(tops[-1], top, max(round((top - tops[-1]) / pitch), 1) + 1)[1:].tolist()

    def row_at(top: float) -> list[Tile]:
        return [read_tile(grid.tile(pixels, top, column)) for column in range(grid.columns)]

    def is_bare(row: list[Tile]) -> bool:
        return all(distance(tile.fill, _background(pixels, grid)) < SAME / 2 for tile in row)

    def is_row(top: float, *, above: bool) -> bool:
        """While the board is short of rows, a few letters are enough: none may be lost unseen.

        Beyond that, the tiles must stand apart as the board's do, and a keyboard's don't. Above,
        one end is enough, as a message may cover the middle.
        """
        row = row_at(top)
        parted = _parted(pixels, grid, top, row)
        letters = sum(t.glyph is not None or (is_tiny and not t.is_even) for t in row)
        is_lettered = len(rows) < GUESSES and letters > (0 if is_tiny else grid.columns / 2)
        if above and is_bare(row) and not any(is_bare([tile]) for tile in rows[0]):
            return False  # text that stands on the page itself
        return is_lettered or (parted[0] or parted[-1] if above else all(parted))

    rows, top = list(map(row_at, tops)), tops[0]
    while (top := top - pitch) > 3 - grid.height and len(rows) < _MOST_ROWS:
        # What was played stands above the empty rows, so one of those is not yet the top.
        is_short = len(rows) < GUESSES and not any(map(_is_used, rows))
        if not (is_short or is_row(top, above=True)):
            break
        rows.insert(0, row_at(top))
    top = tops[-1]
    while (top := top + pitch) < len(pixels) - 3 and len(rows) < _MOST_ROWS:
        if not (_is_used(rows[-1]) and is_row(top, above=False)):
            break
        rows.append(row_at(top))
    return rows


def _parted(pixels: Array, grid: Grid, top: float, row: list[Tile]) -> list[bool]:
    """For each tile of the row, whether it is filled and has a gap beside it."""
    gaps, background, parted = _gaps(grid), _background(pixels, grid), []
    for column, tile in enumerate(row):
        others = median(gaps.tile(pixels, top, min(column, grid.columns - 2))), background
        parted.append(tile.is_even and all(distance(tile.fill, other) >= SAME for other in others))
    return parted


def _gaps(grid: Grid) -> Grid:
    """A grid whose tiles are the lines down the middle of the gaps."""
    return grid._replace(left=grid.left + (grid.width + grid.pitch) / 2 - 0.5, width=1.001)


def _background(pixels: Array, grid: Grid) -> Array:
    """Between the tiles, or beside the board if the gaps are too narrow to show it."""
    gap, top = grid.pitch - grid.width, grid.tops[0]
    if gap < 7 and grid.left > gap + 3:
        return median(grid._replace(left=grid.left - gap - 3, width=2).tile(pixels, top, 0))
    return median(_gaps(grid).tile(pixels, top, min(1, grid.columns - 2)))
