"""Keeps other websites, and every Gradio route that the app does not use, away from a teacher's data.

Gradio checks neither Host nor Origin, and its file route will fetch any URL that it is given.
"""

import re
from collections.abc import Collection
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from edumath_ui.listening import LOOPBACK

FILE_ROUTE = "/gradio_api/file="

_HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:]+)\]|(?P<name>[\w.-]+))(?::\d+)?")
_SHIPPED_FILES = re.compile(r"/(theme\.css|favicon\.ico|manifest\.json|(assets|fonts|static|svelte)/.+)")
_PAGE_ROUTES = re.compile(r"/(|config|gradio_api/(info|app_id|queue/join|queue/data|heartbeat/\w+))")
_RESPONSE_HEADERS = {
    # Gradio's page needs inline scripts and eval. What matters here is that no other host is named.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class OwnSiteOnly:
    """ASGI middleware. `names` are this computer's, besides loopback and the number that was dialled."""

    def __init__(self, app: ASGIApp, names: Collection[str] = ()) -> None:
        self._app = app
        self._names = {LOOPBACK, "localhost", *names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_RESPONSE_HEADERS)
                if scope["path"].startswith("/assets/") and message["status"] == 200:
                    # Their names change with their contents.
                    headers["Cache-Control"] = "max-age=31536000, immutable"
                elif not _SHIPPED_FILES.fullmatch(scope["path"]):
                    headers["Cache-Control"] = "no-store"
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        await (refusal or self._app)(scope, receive, send_with_policy)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = _HOST.fullmatch(headers.get("host", "").lower())
        # A website can point a name of its own at this computer, and would then count as the same site.
        if not host or (host["six"] or host["name"]) not in {*self._names, scope["server"][0]}:
            return PlainTextResponse(
                "EDUMATH answers only at the address that it showed when it started.", 403
            )
        if _is_cross_site(headers) and not _follows_a_link(scope, headers):
            return PlainTextResponse("EDUMATH does not take requests from other websites.", 403)
        return None


class PageAndExportsOnly:
    """ASGI middleware. `exports` is the one folder whose files may be downloaded."""

    def __init__(self, app: ASGIApp, exports: Path) -> None:
        self._app = app
        self._exports = exports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan":
            app = self._answerer(scope["path"])
            # Compressing takes longer than sending does, on one computer or in one building.
            del MutableHeaders(scope=scope)["accept-encoding"]
        await app(scope, receive, send)

    def _answerer(self, path: str) -> ASGIApp:
        if _PAGE_ROUTES.fullmatch(path) or _SHIPPED_FILES.fullmatch(path):
            return self._app
        if path.startswith(FILE_ROUTE):
            # Compared with a listing, so that the file system never sees a name that came from outside.
            for export in self._exports.glob("*/*"):
                if path == FILE_ROUTE + export.relative_to(self._exports).as_posix():
                    return FileResponse(export, filename=export.name)
        return PlainTextResponse("There is no such page in EDUMATH.", 404)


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
