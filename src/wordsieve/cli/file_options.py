"""The options that say how files of words are read."""

from dataclasses import dataclass
from typing import Any

import click

from wordsieve.cli.options import list_option


@dataclass
class FileOptions:
    column: tuple[str, ...]
    weights: str | None
    encoding: str | None

    def reading(self, *, is_main: bool) -> dict[str, Any]:
        """Arguments for a reader. Only the main file must have the columns that are named."""
        column, weights = (self.column, self.weights) if is_main else ((*self.column, ""), None)
        return {"column": column, "encoding": self.encoding} | (
            {"weights": weights} if weights else {}
        )


file_options = (
    list_option("--column", "NAME", "The column or array that holds a file's words."),
    click.option("--weights", metavar="NAME", help="The column that holds their weights."),
    click.option("--encoding", metavar="NAME", help="Of your files, such as cp1251."),
)
