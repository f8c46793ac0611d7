"""The `LanguageModel` that the two back ends on this computer share."""

import codecs
import random
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from jinja2 import TemplateError

from worksheets.errors import EdumathError
from worksheets.models.decoding import BRANCHES_AT_ONCE, cut_at_stop, sample, weigh
from worksheets.models.engine import Engine, Tokens, shared_length
from worksheets.models.interface import Message

MAX_OPTION_TOKENS = 64


class ChatModel:
    """Loads its weights on first use, and again if it is used after `close`."""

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
        with self._turn() as engine:
            opening, prefill = self._render(engine, messages)
            # Words carry their leading space, so a prompt that ends in one derails the model.
            owed_space = prefill.endswith(" ")
            prompt = self._tokenize(engine, opening, prefill.removesuffix(" "))
            room = engine.context_size - len(prompt)
        while self._read_ahead(prompt):
            yield ""
        rng = random.Random(seed)
        # A token may end in the middle of a character.
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        reply: Tokens = ()
        while len(reply) < min(max_tokens, room):
            with self._turn() as engine:
                token = sample(engine.next_logits(prompt, reply), temperature, rng)
                piece = engine.piece(token)
            if piece is None:
                return
            yield decoder.decode(piece.removeprefix(b" ") if owed_space and not reply else piece)
            reply += (token,)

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
        if len(tokens) > engine.context_size - BRANCHES_AT_ONCE * MAX_OPTION_TOKENS:
            raise EdumathError(f"That is more text than {self.name} can read at once. Please shorten it.")
        return tokens


def _as_plain_text(text: str, engine: Engine) -> str:
    """Split whatever spells one of the model's markers, so that typed text cannot end its own turn."""
    for marker in engine.special_texts:
        # Some vocabularies also list runs of white space, which are ordinary text.
        if marker in text and len(marker) > 2 and marker.strip():
            text = text.replace(marker, f"{marker[0]} {marker[1:]}")
    return text.encode(errors="replace").decode()
