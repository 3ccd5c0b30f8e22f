"""Who may reach the server, who of those may use the journal, and what every reply carries."""

import ipaddress
import re
import secrets
import socket
from collections.abc import Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.errors import BadOption, quoted
from wordsieve.service.routes import ROUTES
from wordsieve.web.limits import FILE_BYTES, REQUEST_BYTES

KEY_HEADER = "x-wordsieve-key"
_PROXY_HEADER = re.compile(r"forwarded|via|x-forwarded-.*|x-real-ip|.*-(?:connecting|client)-ip")
_NAME = re.compile(r"(?:https?://)?(\[[\da-f:]+\]|[\w.-]+)(?::\d+)?/?", re.ASCII)
_UPLOADS = {f"/api/{path}" for (_, path), each in ROUTES.items() if "file" in each.__annotations__}
_REPLY_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class Access:
    """`proxies` are the names under which a proxy offers the server."""

    def __init__(self, bind: str, proxies: Iterable[str] = ()) -> None:
        self.key = secrets.token_urlsafe(16)
        self._names = {"localhost", "127.0.0.1", "[::1]", bind.lower(), f"[{bind.lower()}]"}
        self._any_address = bind in ("0.0.0.0", "::")
        if self._any_address:
            self._names |= {socket.gethostname().lower() + end for end in ("", ".local")}
        self._proxies = set()
        for proxy in proxies:
            if not (name := _name_in(proxy)):
                raise BadOption(f"{quoted(proxy)} is not a host's name, such as games.example.")
            self._proxies.add(name)

    def is_our_host(self, host: str) -> bool:
        name = _name_in(host)
        return name in self._names | self._proxies or bool(self._any_address and _address(name))

    def is_our_origin(self, origin: str, host: str) -> bool:
        return origin.partition("//")[2] == host or _name_in(origin) in self._proxies

    def is_owner(self, scope: Scope) -> bool:
        """A visitor on this computer, or one with the key; never one who came through a proxy.

        A proxy on this computer may leave no trace, so beside one, everybody needs the key.
        """
        headers = Headers(scope=scope)
        names = {_name_in(headers.get(each, "")) for each in ("host", "origin", "referer")}
        is_relayed = scope["http_version"] == "1.0" or any(map(_PROXY_HEADER.fullmatch, headers))
        if is_relayed or names & self._proxies:
            return False
        client = _address((scope.get("client") or [""])[0].removeprefix("::ffff:"))
        is_here = bool(client and (client.is_loopback or str(client) == scope["server"][0]))
        has_key = secrets.compare_digest(headers.get(KEY_HEADER, "").encode(), self.key.encode())
        return has_key or (is_here and not self._proxies)


def _name_in(address: str) -> str:
    found = _NAME.fullmatch(address.lower())
    return found[1] if found else ""


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return None


class Guards:
    """A foreign site can reach a local server through the browser, but not under our own name."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_REPLY_HEADERS)
            await send(message)

        refusal = self._refusal(Headers(scope=scope), scope["path"])
        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers, path: str) -> tuple[int, str] | None:
        host = headers.get("host", "")
        if not self._access.is_our_host(host):
            return 400, "The Host header does not name this server."
        if not self._access.is_our_origin(headers.get("origin", f"//{host}"), host):
            return 403, "Requests from other sites are refused."
        if "transfer-encoding" in headers:
            return 411, "A request must state its Content-Length."
        size = int(headers.get("content-length", 0))
        if path in _UPLOADS and size > FILE_BYTES:
            return 413, f"A file may have {FILE_BYTES >> 20} MB at most."
        if path not in _UPLOADS and size > REQUEST_BYTES:
            return 413, f"A request may have {REQUEST_BYTES:,} bytes at most."
        return None
