"""The `LanguageModel` that the two back ends on this computer share."""

import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager

from jinja2 import TemplateError

from worksheets.errors import EdumathError
from worksheets.models.decoding import GrowingReply, cut_at_stop, weigh
from worksheets.models.engine import Engine, Tokens, shared_length
from worksheets.models.interface import Message

MAX_OPTION_TOKENS = 64
_KEPT_FOR_THE_REPLY = 384
# Replies that are written side by side share what the prompt leaves of the context.
_USUAL_REPLY_TOKENS = 128


class ChatModel:
    """Loads its weights on first use, and again if it is used after `close`."""

    at_once = 1

    def __init__(self, name: str, load: Callable[[], Engine]) -> None:
        self.name = name
        self._load = load
        self._engine: Engine | None = None
        # Never held across a yield: a stream may resume on another thread, or never.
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
        """Some pieces are empty: they let the caller stop while a long prompt is being read."""
        return cut_at_stop(self._pieces(messages, max_tokens, temperature, seed), stop)

    def write_many(
        self,
        messages: Sequence[Message],
        seeds: Iterable[int],
        *,
        max_tokens: int,
        temperature: float,
        is_over: Callable[[str], bool],
    ) -> Generator[str | None, None, None]:
        """Each pass of the model adds a token to every reply, and one that ends makes way for the next."""
        prompt, owed_space, room = self._prompt(messages)
        while self._read_ahead(prompt):
            yield None
        with self._turn() as engine:
            first_logits = engine.next_logits(prompt)
            places = range(max(min(engine.most_replies, room // _USUAL_REPLY_TOKENS), 1))
        waiting = (GrowingReply(seed, temperature, owed_space=owed_space) for seed in seeds)
        replies: dict[int, GrowingReply] = {}
        while True:
            replies.update(zip([place for place in places if place not in replies], waiting, strict=False))
            if not replies:
                return
            with self._turn() as engine:
                begun = {place: reply.tokens for place, reply in replies.items() if reply.tokens}
                logits = dict(zip(begun, engine.parallel_logits(prompt, begun), strict=True)) if begun else {}
                pieces = {
                    at: reply.go_on(logits.get(at, first_logits), engine) for at, reply in replies.items()
                }
            for place, piece in pieces.items():
                is_crowded = sum(len(reply.tokens) for reply in replies.values()) >= room
                is_longest = len(replies[place].tokens) == max(len(each.tokens) for each in replies.values())
                is_cut_off = len(replies[place].tokens) >= max_tokens or (is_crowded and is_longest)
                if piece is None or is_cut_off or is_over(replies[place].text):
                    yield replies.pop(place).text
            yield None

    def memorize(self, opening: Sequence[Message]) -> Iterator[None]:
        tokens, _, _ = self._prompt(opening)
        while True:
            with self._turn() as engine:
                if not engine.memorize(tokens):
                    return
            yield None

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        if len(options) < 2:
            return [1.0] * len(options)
        with self._turn() as engine:
            opening, prefill = self._render(engine, messages)
            # A token may span the join, so each option is tokenized with what comes before it.
            sequences = [self._tokenize(engine, opening, prefill + option) for option in options]
            prompt = self._tokenize(engine, opening, prefill)
            start = min(shared_length(prompt, sequence) for sequence in sequences)
            if max(map(len, sequences)) - start > MAX_OPTION_TOKENS:
                raise EdumathError("That text is too long for the model to weigh. Please shorten it.")
            return weigh(engine, sequences)

    def close(self) -> None:
        with self._lock:
            if self._engine is not None:
                self._engine.close()
                self._engine = None

    @contextmanager
    def _turn(self) -> Iterator[Engine]:
        with self._lock:
            if self._engine is None:
                self._engine = self._load()
            yield self._engine

    def _pieces(
        self, messages: Sequence[Message], max_tokens: int, temperature: float, seed: int
    ) -> Iterator[str]:
        prompt, owed_space, room = self._prompt(messages)
        while self._read_ahead(prompt):
            yield ""
        reply = GrowingReply(seed, temperature, owed_space=owed_space)
        while len(reply.tokens) < min(max_tokens, room):
            with self._turn() as engine:
                piece = reply.go_on(engine.next_logits(prompt, reply.tokens), engine)
            if piece is None:
                return
            yield piece

    def _prompt(self, messages: Sequence[Message]) -> tuple[Tokens, bool, int]:
        """Its tokens, whether a last space was left to the model, and how many tokens can follow."""
        with self._turn() as engine:
            opening, prefill = self._render(engine, messages)
            # Words carry their leading space, so a prompt that ends in one derails the model.
            prompt = self._tokenize(engine, opening, prefill.removesuffix(" "))
            return prompt, prefill.endswith(" "), engine.context_size - len(prompt)

    def _read_ahead(self, prompt: Tokens) -> bool:
        with self._turn() as engine:
            return engine.read_ahead(prompt)

    def _render(self, engine: Engine, messages: Sequence[Message]) -> tuple[str, str]:
        """The templated conversation, and the start of the reply as the caller gave it."""
        turns = list(messages)
        prefill = turns.pop()["content"] if turns[-1]["role"] == "assistant" else ""
        plain = [
            Message(role=turn["role"], content=_as_plain_text(turn["content"], engine)) for turn in turns
        ]
        try:
            return engine.render(plain), prefill
        except (TemplateError, ValueError) as error:
            raise EdumathError(f"The chat template of {self.name} did not work: {error}") from error

    def _tokenize(self, engine: Engine, opening: str, reply: str) -> Tokens:
        tokens = engine.tokenize(opening + _as_plain_text(reply, engine))
        if len(tokens) > engine.context_size - _KEPT_FOR_THE_REPLY:
            raise EdumathError(f"That is more text than {self.name} can read at once. Please shorten it.")
        return tokens


def _as_plain_text(text: str, engine: Engine) -> str:
    """Split whatever spells one of the model's markers, so that typed text cannot end its own turn."""
    for marker in engine.special_texts:
        # Some vocabularies also list runs of white space, which are ordinary text.
        if marker in text and len(marker) > 2 and marker.strip():
            text = text.replace(marker, f"{marker[0]} {marker[1:]}")
    return text.encode(errors="replace").decode()
