"""What every request must pass, and what every reply carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordsieve.web.access import Access, is_owner
from wordsieve.web.limits import REQUEST_BYTES, UPLOAD_BYTES, UPLOADS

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

        if refusal := self._refusal(Headers(scope=scope), scope["path"]):
            reply = JSONResponse({"error": refusal[1]}, refusal[0])
            await reply(scope, receive, send_with_headers)
            return
        token = is_owner.set(self._access.is_owner(scope))
        try:
            await self._app(scope, receive, send_with_headers)
        finally:
            is_owner.reset(token)

    def _refusal(self, headers: Headers, path: str) -> tuple[int, str] | None:
        host = headers.get("host", "")
        if not self._access.is_our_host(host):
            return 400, "The Host header does not name this server."
        if not self._access.is_our_origin(headers.get("origin", f"//{host}"), host):
            return 403, "Requests from other sites are refused."
        if "transfer-encoding" in headers:
            return 411, "A request must state its Content-Length."
        size = int(headers.get("content-length", 0))
        if path in UPLOADS and size > UPLOAD_BYTES:
            return 413, f"A file may have {UPLOAD_BYTES >> 20} MB at most."
        if path not in UPLOADS and size > REQUEST_BYTES:
            return 413, f"A request may have {REQUEST_BYTES:,} bytes at most."
        return None
