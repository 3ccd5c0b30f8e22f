"""The studies of openers on the classic lists, and the matrix of all feedback."""

import sys

from timing import WORDSIEVE, measure, report

MATRIX = "import wordsieve as w; w.feedback_matrix(w.Game('classic'))"


def main() -> None:
    for line in ("rank --together 2", "rank --together 3", "evaluate --hardest 20"):
        command = [*WORDSIEVE, *line.split(), "--words", "classic"]
        measure(command)  # compiles what it needs
        report(line, measure(command))
    report("feedback_matrix", measure([sys.executable, "-c", MATRIX], repeats=5))


if __name__ == "__main__":
    main()
