"""Stopping the work for a client that has left."""

import asyncio

from fastapi import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.support.workers import stopper


class Departures:
    """A route's thread inherits `stopper`, which every wait for a search or a turn calls."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        messages: asyncio.Queue[Message] = asyncio.Queue()

        async def listen() -> None:
            while (message := await receive())["type"] != "http.disconnect":
                messages.put_nowait(message)
            messages.put_nowait(message)

        def check() -> None:
            if listening.done():
                raise HTTPException(499, "The client has left.")

        listening = asyncio.create_task(listen())
        token = stopper.set(check)
        try:
            await self._app(scope, messages.get, send)
        finally:
            stopper.reset(token)
            listening.cancel()
