"""The formats that are plain text: WhatsApp's and Discord's exports, and what people paste."""

import re
from collections.abc import Iterator, Sequence

from wordsieve.daily import days
from wordsieve.daily.chats.results import SQUARES, Message
from wordsieve.errors import BadFile, quoted

NO_NAME = "(no name)"
_LONGEST_NAME = 80
_TIME = r"\d\d?[:.h]\d\d(?:[:.]\d\d)?"
_DATE = r"\d{1,4}[^\d:,]{1,2}\w{1,9}[^\d:,]{1,4}\d{1,4}"  # in any order, script and calendar
_IN_BRACKETS = rf"\[(?=[^\]]{{0,45}}{_TIME})(?P<stamp>[^\]]{{4,60}})\]"
_STAMP = rf"(?P<stamp>{_DATE})\D{{1,24}}?{_TIME}"
_NAME = rf"(?P<name>.{{1,{_LONGEST_NAME}}}?)"
_SPEAKER = rf"(?:{_NAME}:(?: |$))?"  # a line without one is the app's own
_CLOCK = (
    rf"(?P<stamp>(?i:today|yesterday|{_DATE})\D{{0,5}})?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?"
)

# How a message starts. A chat keeps to one of them, so a message that was pasted into another
# starts none.
_STARTS = [
    re.compile(pattern)
    for pattern in (
        rf"{_STAMP}[^-–\d:]{{0,24}} [-–] {_SPEAKER}",  # WhatsApp on Android
        rf"{_IN_BRACKETS} (?:- )?{_NAME}:(?: |$)",  # on an iPhone, or copied
        rf"{_STAMP}(?: ?(?i:[ap]\.? ?m\.?))?:? {_NAME}:(?: |$)",  # as it used to be
        rf"{_IN_BRACKETS} (?P<name>[^:]{{1,{_LONGEST_NAME}}}?)(?: \(pinned\))?$",  # Discord
        rf"{_NAME}(?: APP)?(?: [-–—]|,)? \[?{_CLOCK}\]?$",  # copied from Discord, Slack or Telegram
    )
]
_ENCLOSED = re.compile(r"(?m)^(?=\{(?:Embed|Forwarded Message)\}$)")  # in DiscordChatExporter's
_NOT_WORDS = re.compile(rf"[{SQUARES}].*|[GYB]{{5}}|https?://\S+|[-=_*]+|")


def text_messages(text: str) -> list[Message]:
    text = re.sub(r"\nAPP\n ?(?=—)", " APP ", text)  # Discord copies its badge as a line
    lines = [" ".join(line.split()) for line in text.splitlines()]
    first = next(
        (n for n, line in enumerate(lines) if "/6" in line and days.HEADING.search(line)),
        len(lines),
    )
    for line in lines[: first + 1]:
        for start in _STARTS:
            if (found := start.match(line[:200])) and (found["name"] or start is _STARTS[0]):
                return list(_stamped(lines, start))
    return list(_pasted(lines))


def _stamped(lines: Sequence[str], start: re.Pattern[str]) -> Iterator[Message]:
    starts = [(n, found) for n, line in enumerate(lines) if (found := start.match(line[:200]))]
    ends = [number for number, _ in starts[1:]] + [len(lines)]
    for (number, found), end in zip(starts, ends, strict=True):
        text = "\n".join([lines[number][found.end() :], *lines[number + 1 : end]])
        if name := (found["name"] or "").removeprefix("~").strip():
            day = re.search(_DATE, re.sub(rf"^{_TIME}\D*, ", "", found["stamp"] or ""))
            yield Message(name, _ENCLOSED.sub(">>> ", text), day[0] if day else "")


def _pasted(lines: Sequence[str]) -> Iterator[Message]:
    """Names stand before a colon, before the heading, or on the line above: as the first does."""
    numbered = [(n, line) for n, line in enumerate(lines, start=1) if line]
    starts = [n for n, (_, line) in enumerate(numbered) if days.HEADING.search(line)]
    name, style, names = NO_NAME, "", set()
    for previous, place, following in zip(
        [-1, *starts], starts, [*starts[1:], len(numbered)], strict=False
    ):
        number, line = numbered[place]
        above = [
            text for _, text in numbered[previous + 1 : place] if not _NOT_WORDS.fullmatch(text)
        ]
        lead = days.HEADING.split(line, 1)[0]
        speakers = [
            found for text in (*above, lead) if (found := re.match(f"{_NAME} ?:(?: |$)", text))
        ]
        if speakers:
            way, name = "colon", speakers[-1]["name"]
            line = line[speakers[-1].end() :] if speakers[-1].string is lead else line
        elif lead.strip(" *_#>") and style in ("", "before"):
            way, name, line = "before", lead.rstrip(" -–—,"), line[len(lead) :]
        elif above:
            way, name = "above", above[-1]
        else:
            way = style or "none"
        style = style or way
        is_unsure = way == "above" and above[1:] and above[-2] in names and name not in names
        if way != style or is_unsure or len(name) > _LONGEST_NAME:
            raise BadFile(
                f"Line {number} of the chat has a result, but it is unclear whether {quoted(name)} "
                "is its player: write each player's name and a colon before the heading."
            )
        names.add(name)
        grid = (text for _, text in numbered[place + 1 : following] if _NOT_WORDS.fullmatch(text))
        yield Message(name, "\n".join([line, *grid]))
