"""Keeps other websites, and every Gradio route that the app does not use, away from a teacher's data.

Gradio checks neither Host nor Origin, and its file route will fetch any URL that it is given.
"""

import re
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

FILE_ROUTE = "/gradio_api/file="

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_PAGE_ROUTES = re.compile(
    r"/(|config|theme\.css|favicon\.ico|manifest\.json|(assets|fonts|static|svelte)/.+"
    r"|gradio_api/(startup-events|info|app_id|queue/join|queue/data|heartbeat/\w+))"
)
_RESPONSE_HEADERS = {
    # Gradio's page needs inline scripts and eval. What matters here is that no other host is named.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """ASGI middleware. `exports` is the one folder whose files may be downloaded."""

    def __init__(self, app: ASGIApp, exports: Path) -> None:
        self._app = app
        self._exports = exports.resolve()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        await (refusal or self._app)(scope, receive, send_with_policy)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers, path = Headers(scope=scope), scope["path"]
        if not _LOOPBACK_HOST.fullmatch(headers.get("host", "")):
            return PlainTextResponse("EDUMATH answers only at 127.0.0.1 or localhost.", 403)
        if _is_cross_site(headers) and not _follows_a_link(scope, headers):
            return PlainTextResponse("EDUMATH does not take requests from other websites.", 403)
        if not (_PAGE_ROUTES.fullmatch(path) or self._is_export(path)):
            return PlainTextResponse("There is no such page in EDUMATH.", 404)
        return None

    def _is_export(self, path: str) -> bool:
        if not path.startswith(FILE_ROUTE):
            return False
        # Compared with a listing, so that the file system never sees a name that came from outside.
        return Path(path.removeprefix(FILE_ROUTE)) in set(self._exports.glob("*/*"))


def _is_cross_site(headers: Headers) -> bool:
    own_origin = f"http://{headers['host']}"
    # "same-site" is refused too: that is another program on another port of this computer.
    from_here = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    return not from_here or headers.get("origin", own_origin) != own_origin


def _follows_a_link(scope: Scope, headers: Headers) -> bool:
    """A link to the front page, as on a school's portal, shows the other site nothing."""
    return (
        scope["path"] == "/" and scope.get("method") == "GET" and headers.get("sec-fetch-dest") == "document"
    )
