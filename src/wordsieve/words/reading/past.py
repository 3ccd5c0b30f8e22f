"""Lists of used answers: a column of a table, or lines that hold one word and perhaps its day."""

import logging
import re
from collections.abc import Callable
from datetime import date, timedelta

from wordsieve.errors import BadFile, quoted
from wordsieve.support.dates import readings, sure_days
from wordsieve.support.files import FileName
from wordsieve.support.wording import counted
from wordsieve.words.reading.meaning import Names, columns_of, names_of, read_table, word_column
from wordsieve.words.reading.table import Row, Table, fault_at, used_rows
from wordsieve.words.today import FIRST_DAY

log = logging.getLogger(__name__)

_WORD = re.compile(r"(?<![\w'’])(?:[^\W\d_][\u0300-\u036f]*)+(?![\w'’])")
_LABEL = re.compile(  # what may stand beside an answer. March and today are answers too.
    r"(?i)wordle|puzzle|answer|game|day|n[or]|today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?"
    r"|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NUMBER = re.compile(r"(?i)(?:\b(wordle|puzzle) #?|#)(\d,?\d{3}|\d{1,3})\b(?![-/.]\d)")
_IN_MARCH = re.compile(r"(?i)(?:\d\w* )?march(?: \d\w*)?,? 20\d\d\b(?![-/.]\d)")
_COMMENT = re.compile(r"(?:^| )#(?![ \t]*\d|N/A).*|^Total\W+\d+\W*$")
_CELL = re.compile(r"(?:[^\s,;|]|(?<=\d),(?=\d{3}\b))+")
_DATE = re.compile(r"(?i)(?:print.?|puzzle.?)?date")
OWN_HEADER = ["word", "date", "added"]  # of `past list --csv`
Legal = Callable[[str], str | None]  # spells a legal word
Found = list[tuple[str, Row]]
Use = tuple[str, date | None, date | None]  # a word, its day, and when one of ours was saved


def read_uses(
    path: FileName, legal: Legal, column: Names, encoding: str | None, *, saving: bool = False
) -> list[Use]:
    """Unless they are for `saving`, a line may also list many words and nothing else."""
    table = read_table(path, names_of(column), encoding, phrases=False)
    if list(table.header) == OWN_HEADER:
        found = [(row.cell(0), row.cell(1), row.cell(2)) for row in table.rows]
    else:
        answers = _answers(path, table, legal, names_of(column), saving)
        found = [(word, _date_in(table, row, word), "") for word, row in answers]
    if not (kept := [(word, *dates) for text, *dates in found if (word := legal(text))]):
        raise BadFile(f"{quoted(path)} holds no word of this game.")
    if skipped := len(found) - len(kept):
        log.warning("%s: found no legal answer on %s.", quoted(path), counted(skipped, "line"))
    words, *dates = zip(*kept, strict=True)
    days = (sure_days(texts, FIRST_DAY, date.today() + timedelta(1)) for texts in dates)
    return list(zip(words, *days, strict=True))


def _answers(path: FileName, table: Table, legal: Legal, names: list[str], saving: bool) -> Found:
    wordy = columns_of(table, lambda cell: legal(cell) and not _LABEL.fullmatch(cell))
    is_even = len({len(row.cells) for row in table.rows}) == 1 < len(table.rows)
    is_spaced = is_even and not re.search("[,;|\t]", "".join(table.lines))
    is_table = not table.lines or set(names) & set(table.names) or is_even * len(wordy) > is_spaced
    column = word_column(path, table, [*names, "answer", "solution"], wordy) if is_table else None
    rows, why = used_rows(path, table, column)
    if column is None:
        lines = enumerate((_COMMENT.sub("", line) for line in table.lines), start=1)
        rows = [Row(n, cells) for n, line in lines if (cells := _CELL.findall(line))] or rows
        return [(word, row) for row in rows for word in _words_on(path, row, legal, saving) or [""]]
    log.warning("%s: answers from column %s%s.", quoted(path), quoted(table.names[column]), why)
    return [(row.cell(column), row) for row in rows if row.cell(column) or not row.cells[1:]]


def _words_on(path: FileName, row: Row, legal: Legal, saving: bool) -> list[str]:
    if all(map(legal, row.cells)) and not (saving and row.cells[1:]):
        return row.cells
    words = _WORD.findall(_IN_MARCH.sub("", " ".join(row.cells)))
    if len(others := [word for word in words if not _LABEL.fullmatch(word)]) < 2:
        return others or list(filter(legal, words))[-1:]
    is_title = row.line == 1 and row.cells == words and len(set(map(len, words))) > 1
    if not is_title and (answers := " or ".join(list(map(quoted, filter(legal, others)))[:2])):
        fault = f"it is unclear whether {answers} is the answer, among several words"
        raise fault_at(path, row.line, f"{fault}: keep one word on each line, or use a column.")
    return []


def _date_in(table: Table, row: Row, word: str) -> str:
    """The text of its date, or else that of its puzzle's day."""
    named = [row.cell(n) for n, name in enumerate(table.header) if _DATE.fullmatch(name)][:1]
    text = _NUMBER.sub("", " ".join(cells := named or row.cells))
    rest = re.sub(rf"(?i)(.*)\b{re.escape(word)}\b", r"\1", text[:200]).strip()
    numbers = [int(n.replace(",", "")) for name, n in _NUMBER.findall(" ".join(row.cells)) if name]
    by_number = str(FIRST_DAY + timedelta(numbers[0])) if len(numbers) == 1 else ""
    return next(filter(readings, [*cells[:9], rest]), by_number or "".join(named))
