"""Reading what an OpenAI-compatible server sends back."""

from collections.abc import AsyncIterator

import httpx
from pydantic import BaseModel

_MOST_CHARACTERS = 20_000_000


class UnfinishedError(Exception):
    """The reply stops too soon, or never."""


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


class Reply:
    """It grows as it arrives, and another thread may read it meanwhile."""

    def __init__(self) -> None:
        self.text = ""
        # The likeliest first tokens, if they were asked for and the server gives them.
        self.first_tokens: list[Token] = []

    async def read(self, response: httpx.Response) -> None:
        if "event-stream" not in response.headers.get("Content-Type", ""):
            self._add(await _whole(response))
            return
        async for line in _lines(response):
            if line.startswith("data:"):
                event = line.removeprefix("data:").strip()
                if event == "[DONE]" or self._add(event):
                    return
        if self.text:
            raise UnfinishedError

    def _add(self, chunk: str) -> bool:
        """Whether that was the last chunk."""
        for choice in _Chunk.model_validate_json(chunk).choices[:1]:
            self.text += (choice.delta or choice.message or _Text()).content or ""
            if choice.logprobs and choice.logprobs.content and not self.first_tokens:
                self.first_tokens = choice.logprobs.content[0].top_logprobs or []
            return bool(choice.finish_reason)
        return False


async def read_models(response: httpx.Response) -> list[str]:
    return [model.id for model in _Listing.model_validate_json(await _whole(response)).data]


async def _whole(response: httpx.Response) -> str:
    return "".join([line async for line in _lines(response)])


async def _lines(response: httpx.Response) -> AsyncIterator[str]:
    # Not aiter_lines, which also breaks at characters that JSON allows inside a text.
    size, rest = 0, ""
    async for text in response.aiter_text():
        size += len(text)
        if size > _MOST_CHARACTERS:
            raise UnfinishedError
        *lines, rest = (rest + text).split("\n")
        for line in lines:
            yield line
    yield rest
