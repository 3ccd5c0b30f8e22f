"""What runs inside the browser's worker: it passes each of the page's requests to the service."""

import ctypes
import json
import os
from collections.abc import Callable, Collection
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote

from wordsieve.daily.entries import PastAnswer
from wordsieve.daily.past import no_spoilers
from wordsieve.errors import WordsieveError
from wordsieve.kernels import calls
from wordsieve.service.requests import Visit
from wordsieve.service.routes import ROUTES, answer, refusal
from wordsieve.support import cache
from wordsieve.support.results import Data
from wordsieve.support.workers import stopper

_KEPT_GAMES = 100


class _Paused(BaseException):
    """The request cannot go on. Its argument tells the worker why."""


class Engine:
    """`prepared` names the files that the site can fetch.

    The worker keeps the files of the data folder in the browser's storage between requests.
    """

    def __init__(self, prepared: Collection[str]) -> None:
        here, self._prepared = Path(__file__).parent, set(prepared)
        self._games = Path(os.environ["WORDSIEVE_DATA_DIR"], "games.json")
        self._past = list(map(PastAnswer._of, json.loads((here / "past.json").read_bytes())))
        calls.linked.append(ctypes.CDLL(str(here / "kernels.so")))
        cache.listeners.append(self._check_fetched)

    def _check_fetched(self, path: Path) -> None:
        if path.name in self._prepared and not path.exists():
            raise _Paused({"needs": path.name, "at": str(path)})

    def respond(self, method: str, address: str, body: Any, is_wanted: Callable[[], bool]) -> str:
        """JSON with the `reply` or the `refusal`; or that it `needs` a file, or was `stopped`."""

        def check() -> None:
            if not is_wanted():
                raise _Paused({"stopped": True})

        stopper.set(check)
        try:
            return json.dumps({"reply": self._answer(method, address, body.to_bytes())})
        except WordsieveError as error:
            return json.dumps({"refusal": refusal(error)})
        except _Paused as paused:
            return json.dumps(paused.args[0])

    def _answer(self, method: str, address: str, body: bytes) -> object:
        stored: Data = json.loads(self._games.read_bytes()) if self._games.exists() else {}
        today, games, (path, _, query) = date.today(), stored.copy(), address.partition("?")
        visit = Visit(today, games=games, built_in=no_spoilers(self._past, today))
        reply = answer(ROUTES, method, unquote(path), dict(parse_qsl(query)), body, visit)
        if json.dumps(games) != json.dumps(stored):
            self._games.write_text(json.dumps(dict(list(games.items())[-_KEPT_GAMES:])), "utf-8")
        return reply
