"""Requests to an OpenAI-compatible server, with time-outs and retries.

They run on an event loop of their own, because only there can one that hangs be broken off.
"""

import asyncio
import ssl
from asyncio import sleep
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from threading import Event, Thread
from typing import Any, TypeVar

import httpx
import truststore
from pydantic import ValidationError

from worksheets.errors import EdumathError
from worksheets.models.address import KEY_VARIABLE, is_loopback
from worksheets.models.replies import Reply, UnfinishedError, read_models

# A busy server says nothing while a request waits its turn.
TIMEOUT = httpx.Timeout(180, connect=10)
# For a server that keeps a request alive with a trickle, and never ends it.
LONGEST_TRY = 900
# Seconds before each further try, unless the server asks for more.
PAUSES = (1.0, 2.0, 4.0)
SECONDS_BETWEEN_LOOKS = 0.05
_LONGEST_PAUSE = 60
_SECONDS_TO_LIST = 5
# A shorter key is a word such as "none", which a story may use.
_SHORTEST_SECRET = 8
_TELLING_PART = 4

T = TypeVar("T")
_stop: ContextVar[Event | None] = ContextVar("stop", default=None)


class ServerError(EdumathError):
    """`status` is that of a refusal, which asking again would not change."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class _PassingFaultError(Exception):
    def __init__(self, what_happened: str, wait: float = 0) -> None:
        super().__init__(what_happened)
        self.wait = wait


@contextmanager
def stoppable(stop: Event | None) -> Iterator[None]:
    """Inside it, this thread's waits for a server end in InterruptedError once `stop` is set."""
    before = _stop.set(stop)
    try:
        yield
    finally:
        _stop.reset(before)


def start(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Cancelling the future hangs up, which also tells the server to stop writing."""
    return asyncio.run_coroutine_threadsafe(work, _loop())


def finish(work: Coroutine[Any, Any, T]) -> T:
    future, stop = start(work), _stop.get()
    try:
        while not wait([future], SECONDS_BETWEEN_LOOKS).done:
            if stop and stop.is_set():
                raise InterruptedError
        return future.result()
    finally:
        future.cancel()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="model server", daemon=True).start()
    return loop


class Connection:
    """`key_place` and `way_out` are for messages. An impatient connection tries everything once."""

    def __init__(
        self,
        address: str,
        key: str = "",
        *,
        key_place: str = f"in {KEY_VARIABLE}",
        way_out: str = "",
        is_patient: bool = True,
    ) -> None:
        self.address = address
        self._key, self._key_place, self._way_out, self._is_patient = key, key_place, way_out, is_patient
        self._client: httpx.AsyncClient | None = None
        # Made now, since several threads that each asked for it first would each get their own.
        _loop()

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.aclose()

    async def models(self) -> list[str]:
        """Empty if the server lists none."""
        seconds = LONGEST_TRY if self._is_patient else _SECONDS_TO_LIST
        try:
            names = await self._tried("models", None, read_models, seconds)
        except ServerError as error:
            if error.status in (404, 405):
                return []
            raise
        return [self.without_key(name) for name in names]

    async def complete(self, request: dict[str, Any], reply: Reply, *, may_be_empty: bool = False) -> Reply:
        """`reply` fills as the text arrives, and starts again if a cut-off one has to be asked for again."""

        async def read(response: httpx.Response) -> Reply:
            reply.text = ""
            await reply.read(response)
            if not (reply.text.strip() or may_be_empty):
                raise _PassingFaultError("sent an empty reply (if its model thinks first, turn that off)")
            return reply

        return await self._tried("chat/completions", request, read, LONGEST_TRY)

    def without_key(self, text: str) -> str:
        return text.replace(self._key, "(the key)") if len(self._key) >= _SHORTEST_SECRET else text

    async def _tried(
        self, path: str, body: Any, read: Callable[[httpx.Response], Awaitable[T]], seconds: float
    ) -> T:
        pauses = PAUSES if self._is_patient else ()
        for pause in (*pauses, None):
            try:
                asked = self._open_client().stream("POST" if body else "GET", path, json=body)
                async with asyncio.timeout(seconds), asked as response:
                    await self._raise_for_status(response)
                    return await read(response)
            except (_PassingFaultError, UnfinishedError, httpx.HTTPError, OSError, ValidationError) as error:
                fault = _as_fault(error)
            if pause is not None:
                await sleep(min(max(pause, fault.wait), _LONGEST_PAUSE))
        # Raised out here, so that it does not carry the first error, which may quote the reply.
        raise self._error(f"{fault}.{f' It was tried {len(pauses) + 1} times.' if pauses else ''}")

    def _open_client(self) -> httpx.AsyncClient:
        try:
            self._client = self._client or httpx.AsyncClient(
                base_url=self.address,
                headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
                timeout=TIMEOUT,
                verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
                # A school's proxy cannot reach this computer, and has no business with what stays on it.
                trust_env=not is_loopback(httpx.URL(self.address).host),
            )
        except (ImportError, ValueError, httpx.InvalidURL):
            raise self._error("could not be reached, because this computer's proxy cannot be used.") from None
        return self._client

    async def _raise_for_status(self, response: httpx.Response) -> None:
        status = response.status_code
        if response.is_success:
            return
        if status in (408, 429) or response.is_server_error:
            wait = response.headers.get("Retry-After", "")
            what = "is too busy, or still starting" if status in (429, 503) else "failed"
            raise _PassingFaultError(f"{what} (status {status})", float(wait) if wait.isdecimal() else 0)
        if status in (401, 403) and self._key:
            why = f"did not accept the key (status {status}). Check the key {self._key_place}."
        elif status in (401, 403):
            why = f"needs a key (status {status}). Put it {self._key_place}."
        elif status in (404, 405) or response.is_redirect:
            why = f"has no such model or page (status {status}). Check the address. It usually ends in /v1."
        else:
            said = " ".join((await anext(response.aiter_text(20_000), "")).split())[:300]
            why = f"refused (status {status}). {'' if self._quotes_the_key(said) else said}".strip()
        raise self._error(why, status)

    def _quotes_the_key(self, text: str) -> bool:
        """Servers also quote it cut short, masked in the middle, or escaped."""
        places = range(max(1, len(self._key) - _TELLING_PART + 1))
        return bool(self._key) and any(self._key[at : at + _TELLING_PART] in text for at in places)

    def _error(self, what_happened: str, status: int | None = None) -> ServerError:
        message = f"The model server at {self.address} {what_happened} {self._way_out}"
        return ServerError(message.strip(), status)


def _as_fault(error: Exception) -> _PassingFaultError:
    """In our own words, since a library's may quote what the server sent."""
    match error:
        case _PassingFaultError():
            return error
        case httpx.ConnectError() if "certificate" in str(error).lower():
            what = "has a security certificate that this computer does not trust"
        case httpx.ConnectError() if "SSL" in str(error):
            what = "could not make a secure connection. Its address may begin with http, not https"
        case httpx.ConnectError() | httpx.ConnectTimeout() | httpx.ProxyError():
            what = "could not be reached. It may be off, or this computer may not be on its network"
        case httpx.TimeoutException() | TimeoutError():
            what = "took too long to answer. It may be busy, or this computer may not be on its network"
        case ValidationError():
            what = "sent a reply that is cut off, or is not a model server's (a sign-in page, perhaps)"
        case _:
            what = "cut its reply off"
    return _PassingFaultError(what)
