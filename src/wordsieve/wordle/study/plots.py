"""Pictures of results, with Matplotlib from the extra `plot`."""

import importlib.util
import io
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordsieve.errors import BadFile, missing_extra, quoted
from wordsieve.support.files import FileName, check_writable, write_atomically
from wordsieve.support.wording import counted
from wordsieve.wordle.study.analysis import Explanation, Letters

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#555555"
_STYLE: Any = {
    "text.parse_math": False,  # a word with $ in it stays a word
    "svg.hashsalt": "wordsieve",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
}
_LABELLED_BUCKETS, _MOST_LETTERS = 40, 40


def check_plot_file(path: FileName) -> None:
    if Path(path).suffix.lower() not in (".png", ".svg"):
        raise BadFile(f"Cannot write {quoted(path)}: a plot's name ends in .png or .svg.")
    if not importlib.util.find_spec("matplotlib"):
        raise missing_extra("A plot", "plot")
    check_writable(path)


def save_plot(result: Explanation | Letters | Mapping[str, Any], path: FileName) -> None:
    """Draw bucket sizes, a heat map of letters, or evaluations by name, as .png or .svg."""
    check_plot_file(path)
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    kind, image = Path(path).suffix.lower()[1:], io.BytesIO()
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        axes = Figure((9, 4.5), layout="constrained").subplots()
        if isinstance(result, Explanation):
            _draw_buckets(axes, result)
        elif isinstance(result, Letters):
            _draw_letters(axes, result)
        else:
            _draw_distributions(axes, result)
        figure: Any = axes.figure
        figure.savefig(image, format=kind, dpi=150, metadata={"Date": None})
    write_atomically(path, image.getvalue())


def _draw_distributions(axes: Any, results: Mapping[str, Any]) -> None:
    width, counts = 0.8 / len(results), set()
    for number, (name, result) in enumerate(results.items()):
        games = result.distribution
        counts.update(games)
        bars = axes.bar(
            [guesses + (number + 0.5) * width - 0.4 for guesses in games],
            games.values(),
            width,
            color=_COLOURS[number % len(_COLOURS)],
            label=f"{name}: {result.average_guesses:.3f} on average, {len(result.lost):,} lost",
        )
        axes.bar_label(bars, fontsize=8, padding=2, rotation=90 * (len(results) > 3))
    if 0 < (limit := result.game.max_guesses) < max(counts):
        axes.axvline(limit + 0.5, ymax=0.55, color="grey", linestyle=":", label="the limit")
    axes.set_xticks(range(min(counts), max(counts) + 1))
    axes.margins(y=0.1)
    axes.set(xlabel="guesses", ylabel="games", title=f"Guesses in {counted(result.games, 'game')}")
    axes.legend(frameon=False)


def _draw_buckets(axes: Any, explained: Explanation) -> None:
    sizes = [len(bucket.words) for bucket in explained.buckets]
    if len(sizes) <= _LABELLED_BUCKETS:
        feedback = [bucket.feedback for bucket in explained.buckets]
        axes.bar_label(axes.bar(feedback, sizes, color=_COLOURS[0]), fontsize=8)
        axes.tick_params("x", rotation=90, labelfontfamily="monospace")
    else:
        axes.stairs(sizes, fill=True, color=_COLOURS[0])
    axes.yaxis.get_major_locator().set_params(integer=True)
    figures = f"{counted(len(sizes), 'bucket')}, {explained.entropy:.2f} bits"
    title = f"{', '.join(explained.guesses)}: {figures}"
    axes.set(xlabel="buckets, largest first", ylabel="candidates", title=title)


def _draw_letters(axes: Any, table: Letters) -> None:
    letters = [each for each in table.letters if each.words][:_MOST_LETTERS]
    shares = [[100 * e.positions[p] for e in letters] for p in range(len(letters[0].positions))]
    axes.figure.set_size_inches(max(0.36 * len(letters) + 1.5, 6), 0.36 * len(shares) + 1.3)
    image = axes.imshow(shares, cmap="Blues", aspect="auto", vmin=0)
    for place, row in enumerate(shares):
        for column, share in enumerate(row):
            ink = "white" if image.norm(share) > 0.6 else "black"
            label = f"{share:.0f}" if share >= 0.5 else "·" * bool(share)
            axes.text(column, place, label, ha="center", va="center", color=ink, fontsize=8)
    axes.set_xticks(range(len(letters)), [each.letter for each in letters])
    axes.set_yticks(range(len(shares)), range(1, len(shares) + 1))
    axes.set(xlabel="letters, commonest first", ylabel="place", title="Letters by place, in %")
