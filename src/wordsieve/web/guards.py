"""What every request must pass, and what every reply carries."""

import ipaddress
import re
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.web.limits import REQUEST_BYTES

_REPLY_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class Guards:
    """A foreign site can reach a local server through the browser, but not under our own name."""

    def __init__(self, app: ASGIApp, bind: str) -> None:
        self._app = app
        self._names = {"localhost", "127.0.0.1", "[::1]", bind.lower(), f"[{bind.lower()}]"}
        self._any_address = bind in ("0.0.0.0", "::")
        if self._any_address:
            self._names |= {socket.gethostname().lower() + end for end in ("", ".local")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_REPLY_HEADERS)
            await send(message)

        if refusal := self._refusal(Headers(scope=scope)):
            reply = JSONResponse({"error": refusal[1]}, refusal[0])
            await reply(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "")
        if not self._is_ours(re.sub(r":\d+$", "", host).lower()):
            return 400, "The Host header does not name this server."
        if headers.get("origin", f"//{host}").partition("//")[2] != host:
            return 403, "Requests from other sites are refused."
        if "transfer-encoding" in headers:
            return 411, "A request must state its Content-Length."
        if int(headers.get("content-length", 0)) > REQUEST_BYTES:
            return 413, f"A request may have {REQUEST_BYTES:,} bytes at most."
        return None

    def _is_ours(self, name: str) -> bool:
        try:
            return name in self._names or bool(
                self._any_address and ipaddress.ip_address(name.strip("[]"))
            )
        except ValueError:
            return False
