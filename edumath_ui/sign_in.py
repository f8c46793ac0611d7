"""Asks for the password before anything else is served.

Gradio's own sign-in has no limit on attempts, wants a user name, and leaves some routes open.
"""

import math
import secrets
from time import monotonic
from urllib.parse import parse_qs

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from edumath_ui.password import Password
from edumath_ui.templating import plain_page

SIGN_IN, SIGN_OUT = "/sign-in", "/sign-out"
# Wrong passwords within the time. The second limit is for a guesser who keeps changing address.
MOST_FROM_ONE, MOST_FROM_ALL, SECONDS_REMEMBERED = 5, 100, 5 * 60
SECONDS_IDLE = 8 * 60 * 60
_MOST_FORM_BYTES = 4096


class SignIn:
    """ASGI middleware. Every sign-in ends when the app does."""

    def __init__(self, app: ASGIApp, password: Password) -> None:
        self._app = app
        self._password = password
        self._last_seen: dict[str, float] = {}
        self._mistakes: list[tuple[float, str]] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None if scope["type"] == "lifespan" else await self._answer(Request(scope, receive))
        await (answer or self._app)(scope, receive, send)

    async def _answer(self, request: Request) -> Response | None:
        """None lets the request through."""
        path, token = request.scope["path"], request.cookies.get(_cookie_name(request), "")
        if (request.method, path) == ("POST", SIGN_IN):
            return await self._sign_in(request)
        if (request.method, path) == ("POST", SIGN_OUT):
            self._last_seen.pop(token, None)
        if path in (SIGN_IN, SIGN_OUT):
            return RedirectResponse("/", 303)
        if monotonic() - self._last_seen.get(token, -math.inf) < SECONDS_IDLE:
            self._last_seen[token] = monotonic()
            return None
        if path == "/":
            return _form(401)
        return JSONResponse({"detail": "You are signed out. Reload the page to sign in."}, 401)

    async def _sign_in(self, request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_FORM_BYTES:
                return _form(413, "That is too long to be the password.")
        # Nothing is awaited from here on, so guesses that are sent together are counted one by one.
        visitor = request.client.host if request.client else ""
        if minutes := math.ceil(self._seconds_to_wait(visitor) / 60):
            wait = "a minute" if minutes == 1 else f"{minutes} minutes"
            return _form(429, f"There have been too many wrong passwords. Try again in {wait}.")
        if not self._password.matches(parse_qs(body.decode(errors="replace")).get("password", [""])[0]):
            self._mistakes.append((monotonic(), visitor))
            return _form(401, "That is not the password. Check Caps Lock, and try again.")
        token = secrets.token_urlsafe(32)
        self._last_seen[token] = monotonic()
        welcome = RedirectResponse("/", 303)
        welcome.set_cookie(_cookie_name(request), token, httponly=True, samesite="lax")
        return welcome

    def _seconds_to_wait(self, visitor: str) -> float:
        since = monotonic() - SECONDS_REMEMBERED
        self._mistakes = [(when, who) for when, who in self._mistakes if when > since]
        own = [when for when, who in self._mistakes if who == visitor]
        if len(own) >= MOST_FROM_ONE:
            return own[0] - since
        return self._mistakes[0][0] - since if len(self._mistakes) >= MOST_FROM_ALL else 0


def _cookie_name(request: Request) -> str:
    """A browser shares one computer's cookies among all its ports."""
    return f"edumath-{request.scope['server'][1]}"


def _form(status: int, fault: str = "") -> Response:
    return plain_page("sign_in", status, fault=fault, action=SIGN_IN)
