"""The HTML in which games and tables draw themselves in Jupyter. All text is escaped."""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice

_COLOURS = {"G": "#2f7d3b;color:#fff", "Y": "#e9c046;color:#000", "B": "#5f6368;color:#fff"}
_TILE = "display:inline-block;width:2em;line-height:2em;margin:1px;text-align:center"
_MOST_ROWS, _WIDEST_CELL = 50, 600


class Html(str):
    """Text that is already markup."""


def tiles(word: str, feedback: str) -> Html:
    """The feedback is spelled out too, for those who see no colour."""
    if len(word) != len(feedback) or set(feedback) - _COLOURS.keys():
        return Html(f"<b>{escape(word)}</b> <code>{escape(feedback)}</code>")
    row = "".join(
        f'<b style="{_TILE};background:{_COLOURS[tile]}">{escape(letter)}</b>'
        for letter, tile in zip(word, feedback, strict=True)
    )
    return Html(f'<span style="text-transform:uppercase">{row}</span> <code>{feedback}</code>')


def table(caption: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    shown = list(islice(rows, _MOST_ROWS + 1))
    caption += f" (the first {_MOST_ROWS} rows)" * (len(shown) > _MOST_ROWS)
    lines = ["".join(f"<th>{escape(name.replace('_', ' '))}</th>" for name in header)]
    lines += ["".join(f"<td>{_cell(cell)}</td>" for cell in row) for row in shown[:_MOST_ROWS]]
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<p>{escape(caption)}</p><table>{body}</table>"


def records(caption: str, rows: Sequence[object]) -> str:
    """A table with a column for each key or attribute."""
    cells = [row if isinstance(row, dict) else vars(row) for row in rows[: _MOST_ROWS + 1]]
    return table(caption, list(cells[0]) if cells else [], (list(row.values()) for row in cells))


def _cell(value: object) -> str:
    if isinstance(value, Html):
        return value
    text = f"{value:,.3f}" if isinstance(value, float) else "" if value is None else str(value)
    return escape(textwrap.shorten(text, _WIDEST_CELL))
