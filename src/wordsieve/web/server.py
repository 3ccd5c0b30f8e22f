"""Listening on an address, and serving the application there."""

import errno
import mimetypes
import socket

import uvicorn

from wordsieve.errors import BadOption, quoted
from wordsieve.web.access import Access
from wordsieve.web.app import create_app


def listen(bind: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        listener = socket.create_server((bind, port), family=family)
    except (OSError, OverflowError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadOption(f"Port {port} is in use: choose another with --port.") from None
        raise BadOption(f"Cannot listen on port {port} of {quoted(bind)}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply waits 40 ms
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def lan_address_of(listener: socket.socket) -> str:
    """Where a phone on the same network finds the server."""
    host, port = listener.getsockname()[:2]
    if host not in ("0.0.0.0", "::"):
        return address_of(listener)
    try:
        return _url(_own_address(listener.family), port)
    except OSError:
        network = "IPv6 network" if host == "::" else "network"
        raise BadOption(f"This computer is on no {network} that a phone could share.") from None


def _own_address(family: socket.AddressFamily) -> str:
    """The system names it when a datagram socket is given a route. Nothing is sent."""
    # These are reserved for examples, so they take the default route.
    far_away = "2001:db8::1" if family == socket.AF_INET6 else "192.0.2.1"
    with socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((far_away, 9))
        return str(probe.getsockname()[0])


def make_server(access: Access) -> uvicorn.Server:
    mimetypes.add_type("application/manifest+json", ".webmanifest")
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, which stops modules
    config = uvicorn.Config(
        create_app(access),
        proxy_headers=False,  # a visitor may not name its own address
        log_level="error",
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)
