"""The formats that give a message's author in a field: JSON and CSV exports, and score sheets."""

import csv
import html
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timezone
from typing import Any

from wordsieve.daily import days
from wordsieve.daily.chats.results import Message
from wordsieve.support.dates import possible_days
from wordsieve.support.spreadsheets import unmarked
from wordsieve.words.today import FIRST_DAY

_NAME = re.compile(r"name|player|user|who")
_SCORE = re.compile(r"score|guesses|tries|attempts|result")
_PUZZLE = re.compile(r"(?:wordle|puzzle|game)(?: ?(?:#|no\.?|number))?|#|no\.?|number")
_DAY = re.compile(r"date|day")


def json_messages(text: str) -> list[Message] | None:
    """Of DiscordChatExporter, Telegram Desktop or Slack. None if the text is not JSON."""
    if not re.match(r'\s*(?:\{\s*"|\[\s*[{\]])', text):
        return None
    data = json.loads(text)
    if isinstance(data, list):
        return _named(map(_slack, data))
    posts = data["messages"]
    return _named((_discord if "author" in each else _telegram)(each) for each in posts)


def _named(posts: Iterable[tuple[object, Message]]) -> list[Message]:
    """An account goes by its latest name. Two with the same name stay apart."""
    posts = [(account or message.author, message) for account, message in posts]
    names = {account: str(account) for account, _ in posts}
    names |= {account: message.author for account, message in posts if message.author}
    seen: Counter[str] = Counter()
    for account, name in names.items():
        seen[name] += 1
        names[account] = f"{name} ({seen[name]})" if seen[name] > 1 else name
    return [message._replace(author=names[account]) for account, message in posts if account]


def _discord(post: Any) -> tuple[object, Message]:
    def name_of(user: Any) -> str:
        return str(user.get("nickname") or user["name"])

    text, names = post["content"], {each["id"]: name_of(each) for each in post.get("mentions", ())}
    text = re.sub(r"<@!?(\d+)>", lambda found: f"@{names.get(found[1], found[1])}", text)
    text += _as_quotation((post.get("forwardedMessage") or {}).get("content", ""))
    return post["author"].get("id"), Message(name_of(post["author"]), text, post["timestamp"][:10])


def _telegram(post: Any) -> tuple[object, Message]:
    def words(part: Any) -> str:
        if isinstance(part, str):
            return part
        return _as_quotation(part["text"]) if part["type"] == "blockquote" else str(part["text"])

    parts, name = post.get("text", ""), post.get("from") or ""
    text = parts if isinstance(parts, str) else "".join(map(words, parts))
    if post.get("forwarded_from", name) != name:
        text = _as_quotation(text)
    return post.get("from_id"), Message(name, text, post["date"][:10])


def _slack(post: Any) -> tuple[object, Message]:
    profile = post.get("user_profile", {})
    name = profile.get("real_name") or profile.get("display_name") or post.get("username", "")
    text = re.sub(r":\w*square\w*:", "🟩", html.unescape(post.get("text", "")))
    day = datetime.fromtimestamp(float(post["ts"]), timezone.utc).date()
    return post.get("user"), Message(name, re.sub(r":[a-z][\w+-]*:", "•", text), str(day))


def _as_quotation(text: str) -> str:
    return "".join(f"\n> {line}" for line in text.splitlines()) + "\n"


def csv_messages(text: str) -> list[Message] | None:
    """Of DiscordChatExporter, or a sheet of scores. None if the first line is no such header."""
    top = text.lstrip().partition("\n")[0][:10_000]
    mark = max(",;\t", key=top.count)
    written = [cell.strip() for cell in next(csv.reader([top], delimiter=mark), [])]
    header = [cell.lower() for cell in written]
    name, score, puzzle, day = (
        next((cell for cell in header if kind.fullmatch(cell)), "")
        for kind in (_NAME, _SCORE, _PUZZLE, _DAY)
    )
    if len(header) < 2 or not (puzzle or day):
        return None
    _, *cells = csv.reader(io.StringIO(text.lstrip()), delimiter=mark)
    rows = [dict(zip(header, (unmarked(c.strip()) for c in row), strict=False)) for row in cells]
    if "author" in header and "content" in header:
        return _named(
            (row.get("authorid"), Message(row["author"], row["content"], row[day][:10]))
            for row in rows
            if row
        )
    if name and score:
        scores = [[(row.get(name, ""), row.get(score, ""))] for row in rows]
    elif not (name or score):  # each player has a column
        players = [cell for cell in written if cell and cell.lower() not in (puzzle, day)]
        scores = [[(each, row.get(each.lower(), "")) for each in players] for row in rows]
    else:
        raise ValueError
    return list(_sheet(scores, [r.get(puzzle, "") for r in rows], [r.get(day, "") for r in rows]))


def _sheet(
    scores: Sequence[Sequence[tuple[str, str]]], puzzles: Sequence[str], dates: Sequence[str]
) -> Iterator[Message]:
    """Each score becomes the heading that its player would have posted."""
    possible = possible_days(dates, FIRST_DAY, date.today())
    for row, puzzle, text, day in zip(scores, puzzles, dates, possible, strict=True):
        number = puzzle or (days.puzzle_of(min(day)) if len(day) == 1 else "?")
        for player, score in row:
            if score.strip("-"):
                heading = f"Wordle {number if player else '?'} {score.partition('/')[0]}/6"
                yield Message(player, heading, text)
