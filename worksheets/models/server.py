"""The `LanguageModel` behind an OpenAI-compatible address."""

import math
import random
import re
import threading
from collections.abc import Iterator, Sequence
from typing import Any

from worksheets.errors import EdumathError
from worksheets.models.connection import Connection, RefusedError, Reply, Token, finished
from worksheets.models.decoding import cut_at_stop
from worksheets.models.interface import Message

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


class ServerModel:
    """Threads may use it at once. What the server can do is found out at its first use."""

    def __init__(self, address: str) -> None:
        self._server = Connection(address)
        if not self._server.model:
            self._server.model = _only_one(self._server)
        # llama.cpp may name a model by its file's path, which is no business of a worksheet's.
        self.name = re.split(r"[/\\]", self._server.model)[-1].removesuffix(".gguf") or "server"
        self._continues: bool | None = None
        self._lock = threading.Lock()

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
        if max_tokens < 1:
            return
        turns, start = _split(messages)
        continues = bool(start) and self._continues_a_reply()
        if start and not continues:
            turns = _told(turns, f"Your reply has begun like this. Write only what comes next.\n\n{start}")
        request = _request(turns, start if continues else "", max_tokens, temperature, seed)
        reply = yield from self._server.complete(request | {"stream": True}, may_be_empty=continues)
        text = _after(start, reply.text) if continues else _after_a_repeat(start, reply.text)
        yield from cut_at_stop(text.splitlines(keepends=True), stop)

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        """From log-probabilities, or else the shares of a few votes. Even, if the model names no option."""
        if len(options) < 2:
            return [1.0] * len(options)
        turns, start = _split(messages)
        weights = self._weighed(turns, start, options) if self._continues_a_reply() else []
        if not any(weights):
            weights = self._voted(turns, start, options)
        total = sum(weights)
        return [weight / total if total else 1 / len(options) for weight in weights]

    def close(self) -> None:
        self._server.close()

    def _continues_a_reply(self) -> bool:
        with self._lock:
            if self._continues is None:
                turns, start = _split(_COUNTING)
                reply = self._unless_refused(_request(turns, start, 4))
                self._continues = _after(start, reply.text).strip().startswith("7")
            return self._continues

    def _unless_refused(self, request: dict[str, Any]) -> Reply:
        """For what only some servers can do. The reply is empty from the others."""
        try:
            return finished(self._server.complete(request, may_be_empty=True))
        except RefusedError as refusal:
            if refusal.status not in _BAD_REQUEST:
                raise
        return Reply()

    def _next_tokens(self, turns: list[Message], start: str) -> list[Token]:
        request = _request(turns, start, 1, temperature=1) | {"logprobs": True, "top_logprobs": _TOP_TOKENS}
        return self._unless_refused(request).first_tokens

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
            text = finished(self._server.complete(_request(asked, "", 12, 1, seed))).text
            named = [options[place].strip().casefold() for place in order]
            if (number := re.match(r"\W*(\d{1,4})\b", text)) and 1 <= int(number[1]) <= len(order):
                votes[order[int(number[1]) - 1]] += 1
            elif (word := text.strip(" .*\n").casefold()) in named:
                votes[order[named.index(word)]] += 1
        return votes


def _only_one(server: Connection) -> str:
    names = server.models()
    if len(names) > 1:
        raise EdumathError(
            f"That server has several models. Name one after a #, as in {server.url}#{names[0]}. "
            f"It has: {', '.join(names[:20])}{' and more' * (len(names) > 20)}."
        )
    return names[0] if names else ""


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
