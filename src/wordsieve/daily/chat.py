"""Finding who posted which result in a WhatsApp export, or in results pasted one after another."""

import io
import logging
import re
import unicodedata
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordsieve.daily import days
from wordsieve.daily.entries import LOSS
from wordsieve.daily.group import Group, group_of
from wordsieve.errors import BadFile, quoted
from wordsieve.support import limits
from wordsieve.support.files import FileName, decode, read_text
from wordsieve.support.wording import counted

log = logging.getLogger(__name__)

NO_NAME = "(no name)"
_DIRECTIONS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# A message starts with a date and a time. They are never read, so any order and calendar will do.
_TIME = r"\d[:.h]\d\d"
_MESSAGE = re.compile(
    rf"(?:\[(?=[^\]]{{0,45}}{_TIME})[^\]]{{4,50}}\] ?(?:- )?"  # an iPhone's, or copied
    rf"|\d{{1,4}}[^\d:,]{{1,2}}\w{{1,9}}\b.{{3,30}}?{_TIME}(?::\d\d)?[^-–\d]{{0,12}} [-–] )"
    r"(?:(?P<name>[^:]{1,80}):(?: |$))?"
)
_SPEAKER = re.compile(r"(?P<name>[^\W_][^:\n]{0,40}?) ?:(?: |$)")
_CLOCK = re.compile(
    r"(?i)(?: [-–—] .*|,? \[?(?:today|yesterday|\d[\d/.]{3}).*| \[?)\d+:\d\d.{0,12}$"
)
_NAME = re.compile(r"[^\W\d_][\w'’.-]*(?: [\w'’.-]+){0,2}(?<![.])")


def read_chat(chat: FileName | bytes, *, encoding: str | None = None) -> Group:
    """The players of a chat, given as a file or its bytes. It may be zipped, as WhatsApp does."""
    path = "the chat" if isinstance(chat, bytes) else chat
    if isinstance(chat, bytes):
        data = _unzipped(io.BytesIO(chat), path) if chat.startswith(b"PK\3\4") else chat
        text = decode(data, path, encoding)
    elif str(chat).lower().endswith(".zip"):  # with its pictures, it may be past a file's limit
        text = decode(_unzipped(chat, path), path, encoding)
    else:
        text = read_text(chat, encoding)
    limits.check(text.count("\n"), limits.CHAT_LINES, "lines in a chat")
    results: dict[str, dict[int, int]] = defaultdict(dict)
    changed = []
    for name, heading in _posts(unicodedata.normalize("NFC", _DIRECTIONS.sub("", text))):
        puzzle, score = days.puzzle_in(heading), heading["score"]
        guesses = int(score) if score.isdigit() else LOSS
        if results[name].setdefault(puzzle, guesses) != guesses:
            changed.append((name, puzzle))
        limits.check(len(results), limits.PLAYERS, "players")
    if not results:
        raise BadFile(f"{quoted(path)} holds no result with a heading such as Wordle 1,234 4/6.")
    if nameless := [puzzle for name, puzzle in changed if name == NO_NAME]:
        raise BadFile(
            f"{quoted(path)} has different results for puzzle {nameless[0]:,} and no names: "
            "write each player's name and a colon before the heading."
        )
    if changed:
        example = f"as {quoted(changed[0][0])} did for {changed[0][1]:,}"
        left_out = counted(len(changed), "result")
        log.warning(
            "Where a player posts two scores for a puzzle, %s, the first counts: %s left out.",
            example,
            left_out,
        )
    return group_of(results)


def _unzipped(file: FileName | io.BytesIO, path: FileName) -> bytes:
    try:
        with zipfile.ZipFile(file) as archive:
            texts = [n for n in archive.namelist() if n.endswith(".txt") and "__MACOSX" not in n]
            chats = [name for name in texts if re.search("(?i)_chat|whatsapp", name)] or texts
            if len(chats) == 1:
                return archive.open(chats[0]).read(limits.FILE_BYTES + 1)
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise BadFile(f"Cannot read {quoted(path)} as a zip file.") from None
    raise BadFile(f"{quoted(path)} holds {counted(len(chats), 'text file')}, not one chat.")


def _posts(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Each heading with who posted it."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    starts = list(map(_MESSAGE.match, lines))
    if not any(start and start["name"] for start in starts):
        yield from _pasted(
            [line[s.end() if s else 0 :] for line, s in zip(lines, starts, strict=True)]
        )
        return
    name = NO_NAME
    for line, start in zip(lines, starts, strict=True):
        if start:  # one with no name is WhatsApp's own
            name = (start["name"] or "").removeprefix("~").strip()
        for heading in days.HEADING.finditer(line, start.end() if start else 0) if name else ():
            yield name, heading


def _pasted(lines: Sequence[str]) -> Iterator[tuple[str, re.Match[str]]]:
    """A name stands before a colon, before the heading or just above it, and holds from there."""
    name, above = NO_NAME, ""
    for line in filter(None, lines):
        headings = list(days.HEADING.finditer(line))
        lead = line[: headings[0].start() if headings else None][:200]
        bare = _CLOCK.sub("", lead).rstrip(" -–—,")
        if bare != lead.rstrip(" -–—,") and bare and not headings:  # a name and the time
            name, bare = bare, ""
        elif speaker := _SPEAKER.match(lead):
            name, bare = speaker["name"], ""
        elif headings and _is_name(candidate := bare or above):
            name = candidate
        yield from ((name, heading) for heading in headings)
        above = "" if headings else bare


def _is_name(text: str) -> bool:
    """Small letters at the start of the first or last word are a sign of chatter."""
    words = text.split()
    is_row = bool(re.fullmatch("[GYB]{5}", text))
    return bool(_NAME.fullmatch(text)) and not (words[0].islower() or words[-1].islower() or is_row)
