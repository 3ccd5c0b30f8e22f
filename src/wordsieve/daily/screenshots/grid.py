"""Finding the board: rows of flat squares of one size, as many in a row as a word has letters.

A keyboard is passed over because its rows are longer.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordsieve.kernels.areas import areas_of
from wordsieve.support.arrays import Array

# Contrasts that end a flat area, from faint tiles to noisy pictures. A JPEG blurs colour the most.
_EDGES_IN_COLOUR, _EDGES_IN_BRIGHTNESS = (10, 30), (12, 24, 44)
_SMALLEST = 9  # pixels across a tile
_MOST_SQUARES = 1500  # the largest; more than these are a pattern or text
_ALIKE = 0.14  # of a tile's height: places and sizes that differ by less are the same


class Grid(NamedTuple):
    """In pixels, for the flat inside of the tiles."""

    left: float
    tops: tuple[float, ...]  # of the rows that were seen whole
    width: float
    height: float
    pitch: float  # from one column to the next
    columns: int

    @property
    def row_pitch(self) -> float:
        usual = self.height + self.pitch - self.width
        if len(self.tops) == 1:
            return usual
        steps = np.diff(self.tops)
        return float(np.median(steps / np.maximum(np.round(steps / usual), 1)))

    def tile(self, pixels: Array, top: float, column: int) -> Array:
        """As much of it as is in the picture."""
        left = self.left + column * self.pitch
        ends = top, top + self.height, left, left + self.width
        up, down, first, last = (max(round(end), 0) for end in ends)
        return pixels[up:down, first:last]


def find_grids(pixels: Array, columns: int) -> list[Grid]:
    """The boards with the largest tiles. Nearly always that is one board, or none."""
    if min(pixels.shape[:2]) < _SMALLEST:
        return []
    channels = np.ascontiguousarray(pixels.transpose(2, 0, 1))
    brightness = (3 * channels[:1] + 6 * channels[1:2] + channels[2:]) // 10
    looks = (_contrast(channels), _EDGES_IN_COLOUR), (_contrast(brightness), _EDGES_IN_BRIGHTNESS)
    found = [
        _stacked(list(_rows(_squares(contrast < edge), columns, pixels.shape[1])))
        for contrast, edges in looks
        for edge in edges
    ]
    size = max((grid.width for grids in found for grid in grids), default=0)
    largest = ([grid for grid in grids if grid.width > 0.8 * size] for grids in found)
    return max(largest, key=lambda grids: sum(len(grid.tops) for grid in grids))


def _contrast(channels: Array) -> Array:
    contrast = np.zeros(channels.shape[1:], np.int16)
    for channel in channels:
        np.maximum(contrast[1:-1], abs(channel[2:] - channel[:-2]), out=contrast[1:-1])
        np.maximum(contrast[:, 1:-1], abs(channel[:, 2:] - channel[:, :-2]), out=contrast[:, 1:-1])
    return contrast


def _squares(is_flat: Array) -> Array:
    """The top, bottom, left and right of each flat area that could be a tile, from the left."""
    _, areas, boxes = (each[1:] for each in areas_of(is_flat))
    kept = np.argsort(-areas, kind="stable")[:_MOST_SQUARES]
    kept = kept[areas[kept] >= _SMALLEST**2 / 3]
    boxes = boxes[kept]
    height, width = boxes[:, 1] - boxes[:, 0], boxes[:, 3] - boxes[:, 2]
    is_square = (height >= _SMALLEST) & (width > 0.55 * height) & (height > 0.55 * width)
    boxes = boxes[is_square & (areas[kept] > 0.25 * height * width)]
    return np.asarray(boxes[np.argsort(boxes[:, 2], kind="stable")])


def _rows(squares: Array, columns: int, picture_width: int) -> Iterator[Grid]:
    """Each run of just that many squares. A crop may have cut into the first or the last."""
    tops, bottoms, lefts, rights = squares.T
    widths, is_cut = rights - lefts, (lefts == 0) | (rights == picture_width)
    seen = np.zeros(len(squares), bool)
    for square in np.flatnonzero(~is_cut):
        if seen[square]:
            continue
        height = bottoms[square] - tops[square]
        slack = _ALIKE * height + 1
        is_level = (abs(tops - tops[square]) < slack) & (abs(bottoms - bottoms[square]) < slack)
        level = np.flatnonzero(is_level & (is_cut | (abs(widths - widths[square]) < slack)))
        seen[level] = True
        gaps = lefts[level[1:]] - rights[level[:-1]]
        apart = np.flatnonzero(gaps > 3 * height)  # a smaller hole is a key that was not seen
        for run in np.split(level, apart + 1):
            steps = lefts[run[1:]] - rights[run[:-1]]
            if len(run) == columns and np.ptp(steps) < slack and steps.max() < 0.5 * height + 4:
                width = float(np.median(widths[run]))
                pitch = (lefts[run[-1]] - rights[run[0]] + width) / (columns - 1)
                top, bottom = np.median(tops[run]), np.median(bottoms[run])
                yield Grid(rights[run[0]] - width, (top,), width, bottom - top, pitch, columns)


def _stacked(rows: list[Grid]) -> list[Grid]:
    """Rows with the same columns are one board."""
    boards: list[list[Grid]] = []
    for row in rows:
        slack = _ALIKE * row.height + 1
        for board in boards:
            if abs(board[0].left - row.left) < slack > 2 * abs(board[0].pitch - row.pitch):
                board.append(row)
                break
        else:
            boards.append([row])
    grids = sorted(map(_merged, boards), key=lambda grid: (-len(grid.tops), -grid.width))
    return [
        grid
        for number, grid in enumerate(grids)
        if not any(_is_part_of(other, grid) for other in grids[:number])
    ]


def _is_part_of(board: Grid, grid: Grid) -> bool:
    """As a row is whose tiles were seen a little smaller."""
    return abs(grid.left - board.left) < board.width / 2 > abs(grid.pitch - board.pitch) * 5


def _merged(rows: list[Grid]) -> Grid:
    """A row that a crop has cut is lower than the others, so it does not give their places."""
    tallest = max(row.height for row in rows)
    rows = [row for row in rows if row.height > (1 - 2 * _ALIKE) * tallest]
    sizes = np.median([(row.left, row.width, row.height, row.pitch) for row in rows], axis=0)
    left, width, height, pitch = sizes.tolist()
    tops = sorted(row.tops[0] + (row.height - height) / 2 for row in rows)
    return Grid(left, tuple(tops), width, height, pitch, rows[0].columns)
