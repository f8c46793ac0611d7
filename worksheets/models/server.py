"""The `LanguageModel` behind an OpenAI-compatible address."""

import asyncio
import math
import random
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Any

from worksheets.models import connection
from worksheets.models.connection import SECONDS_BETWEEN_LOOKS, Connection, ServerError, finish
from worksheets.models.decoding import cut_at_stop
from worksheets.models.interface import Message
from worksheets.models.replies import Reply, Token

VOTES = 5
_TOP_TOKENS = 20
_MOST_WEIGHINGS = 12
# A start that has less than this share of the best option's probability is not followed further.
_NEGLIGIBLE = 0.01
# What the unread rest of an option is taken to cost.
_UNREAD = 0.3
# A server that continues a reply says 7. One that begins a new reply cannot get there in so few tokens.
_COUNTING: list[Message] = [
    {"role": "user", "content": "Count from 1 to 10."},
    {"role": "assistant", "content": "1, 2, 3, 4, 5, 6,"},
]
_BAD_REQUEST = (400, 422)


@dataclass(eq=False)
class _Writing:
    reply: Reply
    done: Future[Reply]
    # How much of the text the caller has been shown.
    seen: str = ""


class ServerModel:
    """Threads may use it at once. What the server can do is found out at its first use."""

    # As many as llama.cpp's server works on by default. A server that takes fewer makes the rest wait.
    at_once = 4

    def __init__(self, server: Connection, model: str = "") -> None:
        self._server = server
        self._named = {"model": model} if model else {}
        self.name = short_name(model)
        self._continues: bool | None = None
        self._finding_out = asyncio.Lock()

    def stream(
        self,
        messages: Sequence[Message],
        *,
        max_tokens: int,
        temperature: float = 0.0,
        seed: int = 0,
        stop: Sequence[str] = (),
    ) -> Iterator[str]:
        """Empty pieces while the reply arrives, and its lines once it is known to be whole."""

        def is_over(text: str) -> bool:
            return any(each in text for each in stop)

        many = self.write_many(
            messages, [seed], max_tokens=max_tokens, temperature=temperature, is_over=is_over
        )
        with closing(many) as replies:
            for text in replies:
                yield from [""] if text is None else cut_at_stop(text.splitlines(keepends=True), stop)

    def write_many(
        self,
        messages: Sequence[Message],
        seeds: Iterable[int],
        *,
        max_tokens: int,
        temperature: float,
        is_over: Callable[[str], bool],
    ) -> Generator[str | None, None, None]:
        """In the order in which they end."""
        if max_tokens < 1:
            return
        turns, start = _split(messages)
        waiting, at_work = iter(seeds), list[_Writing]()

        def begin(seed: int) -> _Writing:
            reply = Reply()
            work = self._write(reply, turns, start, max_tokens, temperature, seed)
            return _Writing(reply, connection.start(work))

        try:
            while at_work := at_work + list(map(begin, islice(waiting, self.at_once - len(at_work)))):
                yield None
                wait([each.done for each in at_work], SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED)
                for writing in list(at_work):
                    if (text := self._ended(writing, start, is_over)) is not None:
                        writing.done.cancel()
                        at_work.remove(writing)
                        yield text
        finally:
            for writing in at_work:
                writing.done.cancel()

    def memorize(self, opening: Sequence[Message]) -> Iterator[None]:
        """A server keeps what it has read, or not, as it sees fit."""
        return iter(())

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        """From log-probabilities, or else the shares of a few votes. Even, if the model names no option.

        See `stoppable`.
        """
        if len(options) < 2:
            return [1.0] * len(options)
        turns, start = _split(messages)
        weights = self._weighed(turns, start, options) if finish(self._continues_a_reply()) else []
        if not any(weights):
            weights = self._voted(turns, start, options)
        total = sum(weights)
        return [weight / total if total else 1 / len(options) for weight in weights]

    def close(self) -> None:
        finish(self._server.close())

    def _ended(self, writing: _Writing, start: str, is_over: Callable[[str], bool]) -> str | None:
        """The text, once it is whole or `is_over`, which is asked at the end of every line."""
        is_whole = writing.done.done()
        sent = self._server.without_key((writing.done.result() if is_whole else writing.reply).text)
        text = _after(start, sent) if self._continues else _after_a_repeat(start, sent)
        if not is_whole and start.startswith(sent):
            return None
        shown = len(writing.seen) if text.startswith(writing.seen) else 0
        writing.seen = text
        for end in range(shown + 1, len(text) + 1):
            if (text[end - 1] == "\n" or end == len(text)) and is_over(text[:end]):
                return text[:end]
        return text if is_whole else None

    async def _write(
        self, reply: Reply, turns: list[Message], start: str, max_tokens: int, temperature: float, seed: int
    ) -> Reply:
        continues = bool(start) and await self._continues_a_reply()
        if start and not continues:
            turns = _told(turns, f"Your reply has begun like this. Write only what comes next.\n\n{start}")
        request = _request(turns, start if continues else "", max_tokens, temperature, seed)
        request |= self._named | {"stream": True}
        return await self._server.complete(request, reply, may_be_empty=continues)

    async def _continues_a_reply(self) -> bool:
        async with self._finding_out:
            if self._continues is None:
                turns, start = _split(_COUNTING)
                reply = await self._unless_refused(_request(turns, start, 4))
                self._continues = _after(start, reply.text).strip().startswith("7")
            return self._continues

    async def _unless_refused(self, request: dict[str, Any]) -> Reply:
        """For what only some servers can do. The reply is empty from the others."""
        try:
            return await self._server.complete(self._named | request, Reply(), may_be_empty=True)
        except ServerError as error:
            if error.status not in _BAD_REQUEST:
                raise
        return Reply()

    def _next_tokens(self, turns: list[Message], start: str) -> list[Token]:
        request = _request(turns, start, 1, temperature=1) | {"logprobs": True, "top_logprobs": _TOP_TOKENS}
        return finish(self._unless_refused(request)).first_tokens

    def _weighed(self, turns: list[Message], start: str, options: Sequence[str]) -> list[float]:
        """Follows the options token by token, the likeliest start first. A server tells only its top few."""
        weights = [0.0] * len(options)
        frontier = {"": 1.0}
        for _ in range(_MOST_WEIGHINGS):
            begun = max(frontier, key=frontier.__getitem__, default=None)
            if begun is None or frontier[begun] < _NEGLIGIBLE * max(weights):
                break
            chance = frontier.pop(begun)
            for token in self._next_tokens(turns, start + begun):
                # A token with no text ends the reply, as a line break ends an option.
                text = begun + (token.token or "\n")
                reached = 0 if token.logprob is None else chance * math.exp(min(token.logprob, 0))
                for place, option in enumerate(options):
                    weights[place] += reached * (text.startswith(option) and not begun.startswith(option))
                if text.strip() and any(option.startswith(text) and option != text for option in options):
                    frontier[text] = frontier.get(text, 0) + reached
        for begun, chance in frontier.items():
            ahead = [place for place, each in enumerate(options) if each.startswith(begun) and each != begun]
            for place in ahead:
                weights[place] += _UNREAD * chance / len(ahead)
        return weights

    def _voted(self, turns: list[Message], start: str, options: Sequence[str]) -> list[float]:
        votes = [0.0] * len(options)
        lead = f"Your reply has begun like this:\n\n{start}\n\nWhich comes next?" if start else "Which is it?"
        for seed in range(VOTES):
            # Shuffled, because models favor a place in the list.
            order = random.Random(seed).sample(range(len(options)), len(options))
            listed = "\n".join(f"{number}. {options[place].strip()}" for number, place in enumerate(order, 1))
            asked = _told(turns, f"{lead}\n{listed}\nAnswer with its number alone.")
            text = finish(self._server.complete(self._named | _request(asked, "", 12, 1, seed), Reply())).text
            named = [options[place].strip().casefold() for place in order]
            if (number := re.match(r"\W*(\d{1,4})\b", text)) and 1 <= int(number[1]) <= len(order):
                votes[order[int(number[1]) - 1]] += 1
            elif (word := text.strip(" .*\n").casefold()) in named:
                votes[order[named.index(word)]] += 1
        return votes


def short_name(model: str) -> str:
    """llama.cpp may name a model by its file's path, which is no business of a worksheet's."""
    return re.split(r"[/\\]", model)[-1].removesuffix(".gguf") or "server"


def _split(messages: Sequence[Message]) -> tuple[list[Message], str]:
    turns = list(messages)
    start = turns.pop()["content"] if turns[-1]["role"] == "assistant" else ""
    return turns, start


def _told(turns: list[Message], more: str) -> list[Message]:
    return [*turns[:-1], Message(role=turns[-1]["role"], content=f"{turns[-1]['content']}\n\n{more}")]


def _request(
    turns: list[Message], start: str, max_tokens: int, temperature: float = 0, seed: int = 0
) -> dict[str, Any]:
    # Words carry their leading space, so a prompt that ends in one derails the model.
    begun = [Message(role="assistant", content=start.removesuffix(" "))] if start else []
    messages = [
        turn | {"content": turn["content"].encode(errors="replace").decode()} for turn in turns + begun
    ]
    return {"messages": messages, "max_tokens": max_tokens, "temperature": temperature, "seed": seed}


def _after(start: str, text: str) -> str:
    """Some servers send the start of the reply back with the rest."""
    rest = text.removeprefix(start.removesuffix(" "))
    return rest.removeprefix(" ") if start.endswith(" ") else rest


def _after_a_repeat(start: str, text: str) -> str:
    """A model that is told to go on often says the start, or its last line, again."""
    for said in (start.strip(), start.strip().rpartition("\n")[2]):
        if said and text.lstrip().startswith(said):
            return text.lstrip().removeprefix(said)
    return text
