"""Past answers from the publisher's address for a date. Nothing else here uses the network."""

import json
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

import httpx

from wordsieve.daily import days
from wordsieve.daily.entries import PastAnswer
from wordsieve.daily.journal import Journal
from wordsieve.errors import BadOption, quoted
from wordsieve.support.results import Result
from wordsieve.words.lists import WordLists

ADDRESS = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
_GAP = 0.2  # seconds between a reply and the next request, so five a second at most
_TIME_OUT = 10.0
_PAUSES, _LONGEST_PAUSE = (2, 8, 30), 120  # after each 429 for one day, unless the server says
_FAULTS_IN_A_ROW = 5
_REPLY_BYTES = 64 << 10


@dataclass(frozen=True)
class Update(Result):
    added: int
    missing: int  # days that still have no answer
    error: str | None  # what went wrong last


class _BadDay(Exception):
    """One day's reply is of no use, but the next may be."""


class _Unreachable(Exception):
    """No other day would fare better."""


def update_past(
    journal: Journal,
    since: date = days.FIRST_DAY,
    *,
    progress: Callable[[int, int, str], None] = lambda done, total, remark: None,
) -> Update:
    """Fetch each day that the journal lacks, up to yesterday. Each is stored as it arrives."""
    address, known = _address(), {each.day for each in journal.answers()}
    first = max(since, days.FIRST_DAY)
    wanted = (first + timedelta(n) for n in range((date.today() - first).days))
    missing = [day for day in wanted if day not in known]
    added, faults, error = 0, 0, None
    is_local = httpx.URL(address).host in ("127.0.0.1", "::1", "localhost")  # so needs no proxy
    with httpx.Client(timeout=_TIME_OUT, trust_env=not is_local) as client:
        for done, day in enumerate(missing):
            progress(done, len(missing), str(day))
            try:
                reply = _fetch(client, address.replace("{date}", str(day)))
                added, faults = added + journal.add(PastAnswer(_answer_in(reply, day), day)), 0
            except (_BadDay, _Unreachable) as fault:
                faults, error = faults + 1, f"For {day}, {fault}."
                if faults == _FAULTS_IN_A_ROW or isinstance(fault, _Unreachable):
                    break
    known = {each.day for each in journal.answers()}
    return Update(added, len(set(missing) - known), error)


def _address() -> str:
    address = os.environ.get("WORDSIEVE_PAST_URL") or ADDRESS
    try:
        is_web = httpx.URL(address).scheme in ("http", "https")
    except httpx.InvalidURL:
        is_web = False
    if not is_web or "{date}" not in address:
        raise BadOption(f"WORDSIEVE_PAST_URL is no web address with {{date}}: {quoted(address)}.")
    return address


def _fetch(client: httpx.Client, address: str) -> bytes:
    """Redirects are not followed, since one could lead to today's answer."""
    for usual_pause in (*_PAUSES, None):
        time.sleep(_GAP)
        try:
            with client.stream("GET", address) as response:
                if response.status_code == httpx.codes.OK:
                    return _body(response)
        except httpx.TimeoutException:
            raise _Unreachable("the server did not answer in time") from None
        except (httpx.HTTPError, UnicodeError) as error:
            raise _Unreachable(f"the request failed with {quoted(error)}") from None
        if response.status_code != httpx.codes.TOO_MANY_REQUESTS:
            raise _BadDay(f"the server answered with status {response.status_code}")
        asked = response.headers.get("Retry-After", "")[:9]
        if (
            not usual_pause
            or (pause := int(asked) if asked.isdecimal() else usual_pause) > _LONGEST_PAUSE
        ):
            break
        time.sleep(pause)
    raise _Unreachable("the server asks for a longer pause")


def _body(response: httpx.Response) -> bytes:
    body, deadline = b"", time.monotonic() + _TIME_OUT
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > _REPLY_BYTES or time.monotonic() > deadline:
            raise _BadDay("the reply did not end")
    return body


def _answer_in(reply: bytes, day: date) -> str:
    try:
        data = json.loads(reply)
        word, printed = WordLists.bundled("nyt").find(data["solution"].strip()), data["print_date"]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise _BadDay("the reply was not an answer with its date") from None
    if printed != str(day):
        raise _BadDay("the reply was for another day")
    if not word:
        raise _BadDay("the reply held no legal word")
    return word
