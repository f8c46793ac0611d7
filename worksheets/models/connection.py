"""Requests to an OpenAI-compatible server: its address, its key, time-outs and retries."""

import ipaddress
import os
import re
import ssl
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import unquote

import httpx
import truststore
from pydantic import BaseModel, ValidationError

from worksheets.errors import EdumathError

KEY_VARIABLE = "EDUMATH_API_KEY"
# A busy server says nothing while a request waits its turn.
TIMEOUT = httpx.Timeout(180, connect=10)
# Seconds before each further try, unless the server asks for more.
PAUSES = (1.0, 2.0, 4.0)
_LONGEST_PAUSE = 60
_MOST_CHARACTERS = 20_000_000

T = TypeVar("T")
# Yields an empty piece now and then, at which the caller may stop, and returns a result.
Waiting = Generator[str, None, T]


class RefusedError(EdumathError):
    """The server will not do this, however often it is asked."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class _PassingFaultError(Exception):
    def __init__(self, what_happened: str, wait: float = 0) -> None:
        super().__init__(what_happened)
        self.wait = wait


class Token(BaseModel):
    token: str
    logprob: float | None = None
    top_logprobs: list["Token"] | None = None


class _Logprobs(BaseModel):
    content: list[Token] | None = None


class _Text(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    delta: _Text | None = None
    message: _Text | None = None
    logprobs: _Logprobs | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel):
    choices: list[_Choice]


class _Listed(BaseModel):
    id: str


class _Listing(BaseModel):
    data: list[_Listed]


class Reply(BaseModel):
    text: str = ""
    # The likeliest first tokens, if they were asked for and the server gives them.
    first_tokens: list[Token] = []


def is_address(text: str) -> bool:
    return bool(re.match(r"https?://", text.strip(), re.IGNORECASE))


def finished(waiting: Waiting[T]) -> T:
    while True:
        try:
            next(waiting)
        except StopIteration as end:
            return end.value


class Connection:
    """Safe to share between threads. `model` is what follows a # in the address."""

    def __init__(self, address: str) -> None:
        url = _parsed(address)
        self.model = unquote(url.fragment)
        path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self.url = url.copy_with(path=path, fragment=None)
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch("[!-~]*", self._key):
            raise EdumathError(f"{KEY_VARIABLE} has a space or an odd character in it. Copy the key again.")
        self._client = self._new_client()

    def close(self) -> None:
        self._client.close()

    def models(self) -> list[str]:
        """Empty if the server lists none."""
        try:
            return finished(self._tried("GET", "models", None, _listing))
        except RefusedError as refusal:
            if refusal.status in (404, 405):
                return []
            raise

    def complete(self, request: dict[str, Any], *, may_be_empty: bool = False) -> Waiting[Reply]:
        """Only a whole reply is returned, so a cut-off one can be asked for again."""

        def read(response: httpx.Response) -> Waiting[Reply]:
            reply = yield from _reply(response)
            if not (reply.text.strip() or may_be_empty):
                raise _PassingFaultError("sent an empty reply (if its model thinks first, turn that off)")
            return reply

        named = {"model": self.model} if self.model else {}
        return self._tried("POST", "chat/completions", named | request, read)

    def _new_client(self) -> httpx.Client:
        return httpx.Client(
            base_url=self.url,
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=TIMEOUT,
            verify=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            # A school's proxy cannot reach this computer, and has no business with what stays on it.
            trust_env=not _is_loopback(self.url.host),
        )

    def _tried(
        self, method: str, path: str, body: Any, read: Callable[[httpx.Response], Waiting[T]]
    ) -> Waiting[T]:
        if self._client.is_closed:
            self._client = self._new_client()
        for pause in (*PAUSES, None):
            try:
                with self._client.stream(method, path, json=body) as response:
                    self._raise_for_status(response)
                    return (yield from read(response))
            except (_PassingFaultError, httpx.HTTPError, ValidationError) as error:
                fault = _as_fault(error)
            if pause is not None:
                until = time.monotonic() + min(max(pause, fault.wait), _LONGEST_PAUSE)
                while (left := until - time.monotonic()) > 0:
                    yield ""
                    time.sleep(min(left, 0.2))
        raise EdumathError(f"The model server at {self.url} {fault}. It was tried {len(PAUSES) + 1} times.")

    def _raise_for_status(self, response: httpx.Response) -> None:
        status = response.status_code
        if response.is_success:
            return
        if status in (408, 429) or response.is_server_error:
            wait = response.headers.get("Retry-After", "")
            what = "is too busy" if status in (429, 503) else "failed"
            raise _PassingFaultError(f"{what} (status {status})", float(wait) if wait.isdecimal() else 0)
        # What a server says about a key may quote part of it.
        if status in (401, 403):
            why = f"Check the key in {KEY_VARIABLE}." if self._key else f"Put its key in {KEY_VARIABLE}."
        elif status == 404 or response.is_redirect:
            why = "Check the address, which usually ends in /v1, and any model's name after a #."
        else:
            said = " ".join(next(response.iter_text(20_000), "").split())
            why = (said.replace(self._key, "(the key)") if self._key else said)[:300]
        raise RefusedError(f"The model server at {self.url} refused (status {status}). {why}", status)


def _parsed(address: str) -> httpx.URL:
    """No message repeats the address, since a faulty one may hold a key."""
    with suppress(httpx.InvalidURL):
        url = httpx.URL(address.strip())
        if url.userinfo or url.query:
            raise EdumathError(
                f"A model server's address may have no password and no ? part. Put a key in {KEY_VARIABLE}."
            )
        if url.host and (url.port or 0) < 2**16:
            return url
    raise EdumathError("That is not a model server's address. One looks like http://127.0.0.1:8080/v1.")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _as_fault(error: Exception) -> _PassingFaultError:
    match error:
        case _PassingFaultError():
            return error
        case httpx.ConnectError() | httpx.ConnectTimeout() | httpx.ProxyError():
            return _PassingFaultError(f"could not be reached ({error})")
        case httpx.TimeoutException():
            return _PassingFaultError("took too long to answer")
        case ValidationError():
            return _PassingFaultError("sent a reply that is cut off, or not in OpenAI's form")
    return _PassingFaultError("cut its reply off")


def _lines(response: httpx.Response) -> Iterator[str]:
    # Not iter_lines, which also breaks at characters that JSON allows inside a text.
    size, rest = 0, ""
    for text in response.iter_text():
        size += len(text)
        if size > _MOST_CHARACTERS:
            raise _PassingFaultError("sent a reply that does not end")
        *lines, rest = (rest + text).split("\n")
        yield from lines
    yield rest


def _listing(response: httpx.Response) -> Waiting[list[str]]:
    yield ""
    return [model.id for model in _Listing.model_validate_json("".join(_lines(response))).data]


def _reply(response: httpx.Response) -> Waiting[Reply]:
    is_streamed = "event-stream" in response.headers.get("Content-Type", "")
    events = (line.removeprefix("data:").strip() for line in _lines(response) if line.startswith("data:"))
    reply = Reply()
    for event in events if is_streamed else ["".join(_lines(response))]:
        if event == "[DONE]":
            return reply
        for choice in _Chunk.model_validate_json(event).choices[:1]:
            reply.text += (choice.delta or choice.message or _Text()).content or ""
            if choice.logprobs and choice.logprobs.content and not reply.first_tokens:
                reply.first_tokens = choice.logprobs.content[0].top_logprobs or []
            if choice.finish_reason or not is_streamed:
                return reply
        yield ""
    raise _PassingFaultError("cut its reply off" if reply.text else "sent an empty reply")
