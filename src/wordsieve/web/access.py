"""Who may reach the server, and who of those may use the journal."""

import ipaddress
import re
import secrets
import socket
from collections.abc import Iterable

from starlette.datastructures import Headers
from starlette.types import Scope

from wordsieve.errors import BadOption, quoted

KEY_HEADER = "x-wordsieve-key"
_PROXY_HEADER = re.compile(r"forwarded|via|x-forwarded-.*|x-real-ip|.*-(?:connecting|client)-ip")
_NAME = re.compile(r"(?:https?://)?(\[[\da-f:]+\]|[\w.-]+)(?::\d+)?/?", re.ASCII)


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
