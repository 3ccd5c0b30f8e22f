"""What every request must pass, and what every reply carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.service.routes import ROUTES
from wordsieve.web.access import Access
from wordsieve.web.limits import FILE_BYTES, REQUEST_BYTES

_UPLOADS = {f"/api/{path}" for (_, path), each in ROUTES.items() if "file" in each.__annotations__}
_REPLY_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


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
